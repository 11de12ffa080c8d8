"""Bringing one entry at a library into line with ours, and never over a person's work."""

from __future__ import annotations

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy import Connection

from kyas.publishing.db import deliveries
from kyas.publishing.db.deliveries import Attempt, DeliveryState, Payload
from kyas.publishing.delivery.illustration import Illustrator, post_of
from kyas.publishing.publishers import AccessError, Post, Publisher, RejectedError, Remote
from kyas.publishing.publishers.posts import wording
from kyas.store import Store

logger = logging.getLogger(__name__)

CHANGED = "a person has edited it"
GONE = "a person has removed or moved it"
UNSEEN = "the library answered yes but does not show it; look there before sending it again"


class OvertakenError(Exception):
    """Another process has taken this delivery over."""


class UnsettledError(Exception):
    """A write has not shown yet, and still may. The delivery is stored to be looked at later."""


class EntrySync:
    """Each write is stored as an attempt before it is made, and the library is read before each
    write. So whoever comes next, after a lost reply or a kill, can tell what happened."""

    def __init__(
        self, store: Store, publisher: Publisher, illustrator: Illustrator, payload: Payload
    ) -> None:
        self._store = store
        self._publisher = publisher
        self._illustrator = illustrator
        self._payload = payload
        self._delivery, self._ledger = payload.delivery, payload.delivery.ledger
        self.done: list[str] = []  # created, updated, withdrawn, edited, rejected

    def deliver(self) -> None:
        try:
            state, reason = self._bring_into_line()
        except RejectedError as error:
            state, reason = DeliveryState.REJECTED, str(error)
        if state in {DeliveryState.EDITED, DeliveryState.REJECTED}:
            self.done.append(state.value)
            if self._delivery.remote_id is None and self._ledger.attempt is None:
                self._delivery.released_at = None
        else:
            self._discard_spent()
        self._delivery.state, self._delivery.seen_at = state, self._payload.updated_at
        self.put_back(0, reason)

    def put_back(self, not_before: float, reason: str | None) -> None:
        self._delivery.not_before, self._delivery.reason = not_before, reason
        self._save(show=True)

    def _bring_into_line(self) -> tuple[DeliveryState, str | None]:
        delivery, ledger, post = self._delivery, self._ledger, None
        if not self._payload.withdrawn:
            bare = post_of(self._publisher.setup.job, self._payload.entry)
            post = self._illustrator.illustrate(self._payload, bare)
        if (
            not ledger.attempt
            and delivery.state is not DeliveryState.EDITED
            and self._is_current(post)
        ):
            return (DeliveryState.PUBLISHED if post else DeliveryState.WITHDRAWN), None
        remote = self._locate()
        if not self._publisher.shared:
            ledger.attempt = ledger.digest = None
        elif obstacle := self._reconcile(remote) or self._guard(remote, post):
            return DeliveryState.EDITED, obstacle
        if post is None:
            self._withdraw(remote)
        elif not self._is_current(post) and (obstacle := self._write(remote, self._upload(post))):
            return DeliveryState.EDITED, obstacle
        return (DeliveryState.PUBLISHED if post else DeliveryState.WITHDRAWN), None

    def _is_current(self, post: Post | None) -> bool:
        return self._ledger.digest == post.digest if post else self._delivery.remote_id is None

    def _locate(self) -> Remote | None:
        delivery, attempt, entry = self._delivery, self._ledger.attempt, self._payload.entry
        if delivery.remote_id is not None:
            remote = self._publisher.read(Remote(id=delivery.remote_id, url=delivery.remote_url))
            if remote or not attempt:
                return remote
        return self._publisher.find(entry.entry_id, attempt.title if attempt else entry.title)

    def _reconcile(self, remote: Remote | None, *, just_made: bool = False) -> str | None:
        """Learn what came of an attempt. Returns what a person did meanwhile, if anything."""
        if (attempt := self._ledger.attempt) is None:
            return None
        unchanged = remote.version == self._ledger.version if remote else not self._ledger.version
        settled_at = attempt.at + self._publisher.options.settle
        if (unchanged or (attempt.answered and not remote)) and time.time() < settled_at:
            self.put_back(settled_at, "a write has not shown yet")
            raise UnsettledError
        if remote is None and attempt.answered:
            raise RejectedError(UNSEEN)
        if remote is None and attempt.action == "withdrawn":
            self._record(None, attempt)
        elif remote and (attempt.answered or not unchanged):
            if not just_made and wording(remote.title, remote.body) != attempt.wording:
                return self._leave(remote)
            self._record(remote, attempt)
        self._ledger.attempt = None
        return None

    def _guard(self, remote: Remote | None, post: Post | None) -> str | None:
        """Why the entry must be left alone."""
        if remote is None:
            return None if self._delivery.remote_id is None else GONE
        if remote.version == self._ledger.version:
            return None
        # Made from another store, or under another spelling of the library's address.
        unknown = self._delivery.remote_id is None
        if unknown and post and wording(remote.title, remote.body) == _wording(post):
            self._remember(remote, post.digest)
            return None
        return self._leave(remote)

    def _leave(self, remote: Remote) -> str:
        self._delivery.remote_id, self._delivery.remote_url = remote.id, remote.url
        self._ledger.attempt = None
        return CHANGED

    def _upload(self, post: Post) -> Post:
        if (picture := post.picture) is None:
            return post
        if picture.name not in self._ledger.uploads:
            data = self._illustrator.data(self._payload, picture)
            try:
                file = self._publisher.upload(post.entry.entry_id, picture, data)
            except RejectedError as error:
                self._illustrator.give_up(self._payload, f"the upload was rejected: {error}")
                return replace(post, picture=None)
            self._ledger.uploads[picture.name] = file
        return replace(post, file=self._ledger.uploads[picture.name])

    def _write(self, remote: Remote | None, post: Post) -> str | None:
        attempt = Attempt(
            action="updated" if remote else "created",
            at=time.time(),
            title=post.entry.title,
            wording=_wording(post),
            digest=post.digest,
        )
        with self._attempting(attempt):
            made = self._publisher.update(remote, post) if remote else self._publisher.create(post)
        if made:
            self._record(made, attempt)
            return None
        self._ledger.attempt = replace(attempt, at=time.time(), answered=True)
        self._save()
        return self._reconcile(self._locate(), just_made=True)

    def _withdraw(self, remote: Remote | None) -> None:
        if remote is None:
            self._remember(None, None)
            return
        attempt = Attempt("withdrawn", time.time(), remote.title or self._payload.entry.title)
        with self._attempting(attempt):
            self._publisher.withdraw(remote)
        if self._publisher.shared and self._publisher.read(remote):
            raise RejectedError("the library answered yes but still shows it")
        self._record(None, attempt)

    @contextmanager
    def _attempting(self, attempt: Attempt) -> Iterator[None]:
        self._ledger.attempt = attempt
        self._delivery.not_before = attempt.at + lease(self._publisher)
        self._save()
        try:
            yield
        except (RejectedError, AccessError):
            self._ledger.attempt = None
            raise
        except Exception:  # the library may still be at work on it
            self._ledger.attempt = replace(attempt, at=time.time())
            raise

    def _record(self, remote: Remote | None, attempt: Attempt) -> None:
        self._remember(remote, attempt.digest or None)
        self.done.append(attempt.action)

    def _remember(self, remote: Remote | None, digest: str | None) -> None:
        delivery, ledger = self._delivery, self._ledger
        delivery.remote_id, delivery.remote_url = (remote.id, remote.url) if remote else (None,) * 2
        ledger.version, ledger.digest = remote.version if remote else None, digest
        ledger.attempt, delivery.indexed = None, False

    def _discard_spent(self) -> None:
        if self._payload.withdrawn:
            self._illustrator.give_up(self._payload, None)
        kept = (self._ledger.picture or {}).get("name")
        for name in self._ledger.uploads.keys() - {kept}:
            try:
                self._publisher.discard(self._ledger.uploads[name])
            except RejectedError as error:
                logger.warning("The picture %s stays at the library: %s", name, error)
            del self._ledger.uploads[name]

    def _save(self, *, show: bool = False) -> None:
        def step(db: Connection) -> bool:
            saved = deliveries.save(db, self._delivery)
            if saved and show:
                deliveries.show(db, self._payload.entry.entry_id)
            return saved

        if not self._store.write(step):
            raise OvertakenError
        self._delivery.revision += 1


def lease(publisher: Publisher) -> float:
    """How long other senders keep off a delivery. Only a shared library is harmed by a repeat."""
    return publisher.options.settle if publisher.shared else 1.0


def _wording(post: Post) -> str:
    return wording(post.entry.title, post.body)
