"""Finds the copies of an entry at a shared library, and tells ours from a person's."""

from typing import NamedTuple

from kyas.publishing.db.deliveries import Attempt, Payload
from kyas.publishing.publishers import Post, Publisher, Remote, text_hash
from kyas.store.serialise import from_json


class Choice(NamedTuple):
    kept: Remote | None  # which stands for the entry from now on
    doubles: list[Remote]  # ours and untouched, so they may go
    others: list[Remote]  # which may hold a person's work, so they stay


class Copies:
    """Only reads. `post` is what the entry should be now, if that is known."""

    def __init__(self, publisher: Publisher, payload: Payload, post: Post | None = None) -> None:
        self._publisher = publisher
        self._entry = payload.entry
        self._delivery = payload.delivery
        self._ledger = payload.delivery.ledger
        self._post = post
        self._digests: dict[tuple[str, str], str | None] = {}  # of the known copy, by its contents

    def find(self) -> list[Remote]:
        """Return every copy, the known one first. That is read last, so it is the freshest."""
        delivery = self._delivery
        titles = dict.fromkeys([*(write.title for write in self._writes()), self._entry.title])
        found = {
            copy.id: copy
            for title in titles
            for copy in self._publisher.find_copies(self._entry.entry_id, title)
            if copy.id != delivery.remote_id
        }
        known = None
        if delivery.remote_id is not None:
            known = self._publisher.read(Remote(id=delivery.remote_id, url=delivery.remote_url))
        if known and self.is_unchanged(known):
            self._digests[_contents(known)] = self._ledger.digest
        return [*([known] if known else []), *found.values()]

    def choose(self, copies: list[Remote]) -> Choice:
        """Keep a copy that a person has edited, or else one that is public, or else the first."""
        if len(copies) < 2:
            return Choice(copies[0] if copies else None, [], [])
        ours = [copy for copy in copies if self.digest_of(copy)]
        others = [copy for copy in copies if copy not in ours]
        ours.sort(key=lambda copy: not copy.public)
        # Unless a create was lost, a strange copy may be anything, and ours does not give way.
        expects_double = any(doubt.action == "created" for doubt in self._ledger.doubts)
        if others and (expects_double or not ours or others[0].id == self._delivery.remote_id):
            return Choice(others[0], ours, others[1:])
        return Choice(ours[0], ours[1:], others)

    def is_unchanged(self, remote: Remote) -> bool:
        """Return whether this is the known copy, as our last write left it."""
        return remote.id == self._delivery.remote_id and remote.version == self._ledger.version

    def digest_of(self, remote: Remote) -> str | None:
        """Return the digest of the post that a copy shows, or None if it is a person's work."""
        if self.is_unchanged(remote):
            return self._ledger.digest
        is_known = remote.id == self._delivery.remote_id and self._ledger.version is not None
        if remote.id in self._ledger.withdrawn_ids:  # a person has brought it back
            return None
        if not is_known and _contents(remote) in self._digests:
            return self._digests[_contents(remote)]
        writes = self._writes()
        if self._post:
            writes.append(Attempt.of("updated", self._post))
        if is_known:  # only another post can explain that it has changed
            writes = [
                w for w in writes if w.action == "updated" and w.digest != self._ledger.digest
            ]
        return next((write.digest for write in writes if self.shows(remote, write)), None)

    def shows(self, remote: Remote, write: Attempt) -> bool:
        """Return whether a copy is just what this write would make."""
        if text_hash(remote.title, remote.body) != write.wording:
            return False
        return write.post is None or self._publisher.matches(remote, from_json(Post, write.post))

    def has_late_update(self, remote: Remote) -> bool:
        """Return whether a copy has the words of an update that was given up."""
        wording = text_hash(remote.title, remote.body)
        return any(d.action == "updated" and d.wording == wording for d in self._ledger.doubts)

    def spare_uploads(self) -> list[str]:
        """Return the entry's files that the ledger lacks, unless one of them may be in use."""
        ledger = self._ledger
        if ledger.picture and ledger.picture["name"] not in ledger.uploads:
            return []
        found = self._publisher.find_uploads(self._entry.entry_id)
        return [file for file in found if file not in ledger.uploads.values()]

    def _writes(self) -> list[Attempt]:
        attempt = self._ledger.attempt
        return [*([attempt] if attempt else []), *self._ledger.doubts]


def _contents(remote: Remote) -> tuple[str, str]:
    """Return what twins share. A version alone could be a count of edits."""
    return remote.version, text_hash(remote.title, remote.body)
