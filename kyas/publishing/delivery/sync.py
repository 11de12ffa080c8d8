"""Makes one entry at a library match ours, never over a person's work."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Final

from sqlalchemy import Connection

from kyas.publishing.db import deliveries
from kyas.publishing.db.deliveries import Attempt, DeliveryState, Payload
from kyas.publishing.delivery.pictures import Illustrator, post_of
from kyas.publishing.publishers import (
    AccessError,
    Post,
    Publisher,
    RejectedError,
    Remote,
    text_hash,
)
from kyas.store import Store

logger = logging.getLogger(__name__)

CHANGED = "a person has edited it"
GONE = "a person has removed or moved it"
UNSEEN = "the library answered yes but does not show it; look there before sending it again"


class LeaseLostError(Exception):
    """Another process has taken this delivery over."""


class PendingWriteError(Exception):
    """A write has not shown yet, but still may. The delivery is looked at again later."""


class EntrySync:
    """Reads the library before each write, and stores the write as an attempt first.

    So after a lost reply or a kill, the next process can tell what happened."""

    def __init__(
        self, store: Store, publisher: Publisher, illustrator: Illustrator, payload: Payload
    ) -> None:
        self._store = store
        self._publisher = publisher
        self._illustrator = illustrator
        self._payload = payload
        self._delivery = payload.delivery
        self._ledger = payload.delivery.ledger
        self.done: list[str] = []  # created, updated, withdrawn, edited, rejected

    def deliver(self) -> None:
        try:
            state, reason = self._synchronise()
        except RejectedError as error:
            state, reason = DeliveryState.REJECTED, str(error)
        if state in {DeliveryState.EDITED, DeliveryState.REJECTED}:
            self.done.append(state.value)
            if self._delivery.remote_id is None and self._ledger.attempt is None:
                self._delivery.released_at = None
        else:
            self._discard_unused()
        self._delivery.state = state
        self._delivery.seen_at = self._payload.updated_at
        self.release(0, reason)

    def release(self, not_before: float, reason: str | None) -> None:
        self._delivery.not_before = not_before
        self._delivery.reason = reason
        self._save(show=True)

    def _synchronise(self) -> tuple[DeliveryState, str | None]:
        post = None
        done = DeliveryState.WITHDRAWN
        if not self._payload.withdrawn:
            bare = post_of(self._publisher.setup.job, self._payload.entry)
            post = self._illustrator.illustrate(self._payload, bare)
            done = DeliveryState.PUBLISHED
        in_doubt = self._ledger.attempt or self._delivery.state is DeliveryState.EDITED
        if not in_doubt and self._is_current(post):
            return done, None
        remote = self._locate()
        obstacle = None
        if not self._publisher.shared:
            self._ledger.attempt = self._ledger.digest = None
        elif obstacle := self._reconcile(remote) or self._find_obstacle(remote, post):
            return DeliveryState.EDITED, obstacle
        if post is None:
            self._withdraw(remote)
        elif not self._is_current(post):
            obstacle = self._write(remote, self._upload(post))
        return (DeliveryState.EDITED, obstacle) if obstacle else (done, None)

    def _is_current(self, post: Post | None) -> bool:
        return self._ledger.digest == post.digest if post else self._delivery.remote_id is None

    def _locate(self) -> Remote | None:
        delivery = self._delivery
        attempt = self._ledger.attempt
        if delivery.remote_id is not None:
            remote = self._publisher.read(Remote(id=delivery.remote_id, url=delivery.remote_url))
            if remote or not attempt:
                return remote
        entry = self._payload.entry
        return self._publisher.find(entry.entry_id, attempt.title if attempt else entry.title)

    def _reconcile(self, remote: Remote | None, *, just_made: bool = False) -> str | None:
        """Find out what came of an attempt. Return what a person did meanwhile, if anything."""
        attempt = self._ledger.attempt
        if attempt is None:
            return None
        unchanged = remote.version == self._ledger.version if remote else not self._ledger.version
        deadline = attempt.at + self._publisher.options.settle
        if (unchanged or (attempt.answered and not remote)) and time.time() < deadline:
            self.release(deadline, "a write has not shown yet")
            raise PendingWriteError
        if remote is None and attempt.answered:
            raise RejectedError(UNSEEN)
        if remote is None and attempt.action == "withdrawn":
            self._record(None, attempt)
        elif remote and (attempt.answered or not unchanged):
            if not just_made and text_hash(remote.title, remote.body) != attempt.wording:
                return self._leave_alone(remote)
            self._record(remote, attempt)
        self._ledger.attempt = None
        return None

    def _find_obstacle(self, remote: Remote | None, post: Post | None) -> str | None:
        """Return why the entry must be left alone, or None if it may be written."""
        if remote is None:
            return None if self._delivery.remote_id is None else GONE
        if remote.version == self._ledger.version:
            return None
        # Made from another store, or under another spelling of the library's address.
        unknown = self._delivery.remote_id is None
        if unknown and post and text_hash(remote.title, remote.body) == _text_hash(post):
            self._remember(remote, post.digest)
            return None
        return self._leave_alone(remote)

    def _leave_alone(self, remote: Remote) -> str:
        self._delivery.remote_id, self._delivery.remote_url = remote.id, remote.url
        self._ledger.attempt = None
        return CHANGED

    def _upload(self, post: Post) -> Post:
        picture = post.picture
        if picture is None:
            return post
        if picture.name not in self._ledger.uploads:
            data = self._illustrator.data(self._payload, picture)
            try:
                file = self._publisher.upload(post.entry.entry_id, picture, data)
            except RejectedError as error:
                self._illustrator.drop_picture(self._payload, f"the upload was rejected: {error}")
                return replace(post, picture=None)
            self._ledger.uploads[picture.name] = file
        return replace(post, file=self._ledger.uploads[picture.name])

    def _write(self, remote: Remote | None, post: Post) -> str | None:
        action: Final = "updated" if remote else "created"
        attempt = Attempt(action, time.time(), post.entry.title, _text_hash(post), post.digest)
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
        self._delivery.not_before = attempt.at + lease_seconds(self._publisher)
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
        self._delivery.remote_id = remote.id if remote else None
        self._delivery.remote_url = remote.url if remote else None
        self._delivery.indexed = False
        self._ledger.version = remote.version if remote else None
        self._ledger.digest = digest
        self._ledger.attempt = None

    def _discard_unused(self) -> None:
        if self._payload.withdrawn:
            self._illustrator.drop_picture(self._payload, None)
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
                deliveries.copy_state_to_entry(db, self._payload.entry.entry_id)
            return saved

        if not self._store.write(step):
            raise LeaseLostError
        self._delivery.revision += 1


def lease_seconds(publisher: Publisher) -> float:
    """Return how long other senders keep off a delivery. A repeat harms only a shared library."""
    return publisher.options.settle if publisher.shared else 1.0


def _text_hash(post: Post) -> str:
    return text_hash(post.entry.title, post.body)
