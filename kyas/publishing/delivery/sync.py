"""Makes one entry at a library match ours, never over a person's work."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from kyas.publishing.db.deliveries import Attempt, DeliveryState, Payload
from kyas.publishing.delivery.copies import Copies
from kyas.publishing.delivery.lease import Lease
from kyas.publishing.delivery.pictures import Illustrator, post_of
from kyas.publishing.delivery.watch import next_check
from kyas.publishing.publishers import AccessError, Post, Publisher, RejectedError, Remote

logger = logging.getLogger(__name__)

CHANGED = "a person has edited it"
GONE = "a person has removed or moved it"
UNSEEN = "the library answered yes but does not show it; look there before sending it again"
STILL_SHOWN = "the library answered yes but still shows it"


class PendingWriteError(Exception):
    """A write has not shown yet, but still may. The delivery is looked at again later."""


class _LeftAloneError(Exception):
    """A person has changed the entry."""


class EntrySync:
    """Reads the library before each write, and stores the write as an attempt first.

    So after a lost reply or a kill, the next process can tell what happened. An attempt that has
    not shown after `settle` is repeated, and kept as a doubt by which a late copy is recognised."""

    def __init__(
        self, lease: Lease, publisher: Publisher, illustrator: Illustrator, payload: Payload
    ) -> None:
        self._lease = lease
        self._publisher = publisher
        self._illustrator = illustrator
        self._payload = payload
        self._delivery = payload.delivery
        self._ledger = payload.delivery.ledger
        self._copies = Copies(publisher, payload)
        self._others: list[Remote] = []  # further copies, which must stay
        self.done: list[str] = []  # created, updated, withdrawn, deduplicated, edited, rejected

    def deliver(self) -> None:
        state = DeliveryState.WITHDRAWN if self._payload.withdrawn else DeliveryState.PUBLISHED
        reasons = []
        try:
            self._synchronise()
        except (_LeftAloneError, RejectedError) as error:
            is_rejected = isinstance(error, RejectedError)
            state = DeliveryState.REJECTED if is_rejected else DeliveryState.EDITED
            reasons.append(str(error))
            self.done.append(state.value)
            if self._delivery.remote_id is None and self._ledger.attempt is None:
                self._delivery.released_at = None
        reasons += [f"a copy that may be a person's stays: {o.url or o.id}" for o in self._others]
        self._delivery.state = state
        self._delivery.seen_at = self._payload.updated_at
        self._ledger.check_at = next_check(self._ledger) if self._publisher.shared else None
        self._lease.release(0, "; ".join(reasons) or None)

    def _synchronise(self) -> None:
        post = None
        if not self._payload.withdrawn:
            bare = post_of(self._publisher.setup.job, self._payload.entry)
            post = self._illustrator.illustrate(self._payload, bare)
        self._copies = Copies(self._publisher, self._payload, post)
        is_doubted = self._ledger.doubted_at is not None
        in_doubt = is_doubted or self._ledger.attempt or self._delivery.reason
        if not in_doubt and self._is_current(post):
            self._discard_unused(search=False)
            return
        remote = self._examine()
        if post is None:
            self._withdraw(remote)
        elif not self._is_current(post):
            self._write(remote, post)
        self._discard_unused(search=is_doubted or post is None)

    def _is_current(self, post: Post | None) -> bool:
        return self._ledger.digest == post.digest if post else self._delivery.remote_id is None

    def _examine(self) -> Remote | None:
        """Return the entry's one copy, if any. Raise if it must not be written."""
        remote = self._locate()
        if self._publisher.shared:
            self._reconcile(remote)
            self._check_untouched(remote)
        else:
            self._ledger.attempt = self._ledger.digest = None
        return remote

    def _locate(self) -> Remote | None:
        """Find the entry, and withdraw our own doubles of it."""
        copies = self._copies.find()
        attempt = self._ledger.attempt
        is_gone = all(copy.id != self._delivery.remote_id for copy in copies)
        if attempt and attempt.action == "withdrawn" and is_gone and self._publisher.shared:
            self._record(None, attempt)
        remote, doubles, self._others = self._copies.choose(copies)
        for double in doubles:
            if self._remove(double):
                raise RejectedError(f"its double was to be withdrawn, and {STILL_SHOWN}")
            self.done.append("deduplicated")
        return remote

    def _reconcile(self, remote: Remote | None, *, just_made: bool = False) -> None:
        """Find out what came of an attempt. One that has not shown becomes a doubt."""
        attempt = self._ledger.attempt
        if attempt is None:
            return
        unchanged = self._copies.is_unchanged(remote) if remote else not self._ledger.version
        deadline = attempt.at + self._publisher.options.settle
        if (unchanged or (attempt.answered and not remote)) and time.time() < deadline:
            self._lease.release(deadline, "a write has not shown yet")
            raise PendingWriteError
        if remote and (attempt.answered or not unchanged):
            # The library may have tidied what it was just sent, unless this is a late copy.
            is_tidied = just_made and not self._ledger.doubts
            if is_tidied or self._copies.shows(remote, attempt):
                self._record(remote, attempt)
                return
        if attempt.answered and (remote is None or (unchanged and not self._payload.withdrawn)):
            raise RejectedError(UNSEEN)
        self._ledger.doubt(attempt)

    def _check_untouched(self, remote: Remote | None) -> None:
        """Raise if a person has changed the entry. Accept what another write of ours has made."""
        if remote is None:
            if self._delivery.remote_id is not None:
                raise _LeftAloneError(GONE)
            return
        # A write of ours may have shown late, or come from before a backup was restored.
        if self._copies.has_late_update(remote):
            self._protect_edit(remote)
        digest = self._copies.digest_of(remote)
        if digest is None:
            raise self._leave_alone(remote)
        self._remember(remote, digest)

    def _protect_edit(self, remote: Remote) -> None:
        """Bring back an edit that our update has just overwritten, and raise if there was one."""
        if remote.id != self._delivery.remote_id or not self._ledger.details:
            return
        if self._publisher.restore_edit(self._ledger.details, remote):
            self._ledger.attempt = None
            self._ledger.doubts = [d for d in self._ledger.doubts if d.action == "created"]
            raise self._leave_alone(remote)

    def _leave_alone(self, remote: Remote) -> _LeftAloneError:
        if remote.id != self._delivery.remote_id:
            self._remember(None, None)
            self._delivery.remote_id = remote.id
        self._delivery.remote_url = remote.url
        return _LeftAloneError(CHANGED)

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
            except AccessError:
                raise
            except Exception:  # the file may still arrive
                self._ledger.doubted_at = time.time()
                raise
            self._ledger.uploads[picture.name] = file
        return replace(post, file=self._ledger.uploads[picture.name])

    def _write(self, remote: Remote | None, post: Post) -> None:
        is_slow = post.picture and post.picture.name not in self._ledger.uploads
        post = self._upload(post)
        if remote and is_slow and self._publisher.shared:  # a person had time to edit
            remote = self._publisher.read(remote)
            self._check_untouched(remote)
        self._ledger.details = dict(remote.details) if remote else {}
        attempt = Attempt.of("updated" if remote else "created", post)
        with self._attempting(attempt):
            made = self._publisher.update(remote, post) if remote else self._publisher.create(post)
        if made:
            self._record(made, attempt)
            return
        self._ledger.attempt = replace(attempt, at=time.time(), answered=True)
        self._lease.save()
        made = self._locate()
        self._reconcile(made, just_made=True)
        self._check_untouched(made)
        if not self._is_current(post):  # a late copy has shown in its place
            self._lease.release(0, "a write has not shown yet")
            raise PendingWriteError

    def _withdraw(self, remote: Remote | None) -> None:
        """Withdraw the entry, and each double that a search shows only once that is gone."""
        while remote:
            attempt = Attempt("withdrawn", time.time(), remote.title or self._payload.entry.title)
            with self._attempting(attempt):
                left = self._remove(remote)
            if left and left.version != remote.version:
                self._ledger.attempt = None
                raise self._leave_alone(left)
            if left:
                raise RejectedError(STILL_SHOWN)
            self._record(None, attempt)
            remote = self._examine() if self._publisher.shared else None
        self._remember(None, None)

    def _remove(self, remote: Remote) -> Remote | None:
        """Withdraw a copy. Return it if the library still shows it."""
        self._publisher.withdraw(remote)
        left = self._publisher.read(remote) if self._publisher.shared else None
        if left is None and remote.id not in self._ledger.withdrawn_ids:
            self._ledger.withdrawn_ids.append(remote.id)
        return left

    @contextmanager
    def _attempting(self, attempt: Attempt) -> Iterator[None]:
        self._ledger.attempt = attempt
        self._lease.save()
        try:
            yield
        except (RejectedError, AccessError):
            self._ledger.attempt = None
            raise
        except Exception:  # the library may still be at work on it
            self._ledger.attempt = replace(attempt, at=time.time())
            raise

    def _record(self, remote: Remote | None, attempt: Attempt) -> None:
        if remote and attempt.action == "updated":
            self._protect_edit(remote)
        self._remember(remote, attempt.digest or None)
        self.done.append(attempt.action)

    def _remember(self, remote: Remote | None, digest: str | None) -> None:
        self._delivery.remote_id = remote.id if remote else None
        self._delivery.remote_url = remote.url if remote else None
        self._delivery.indexed = False
        self._ledger.version = remote.version if remote else None
        self._ledger.details = dict(remote.details) if remote else {}
        self._ledger.digest = digest
        self._ledger.attempt = None

    def _discard_unused(self, *, search: bool) -> None:
        """Remove the uploads that no copy uses. `search` also finds those whose reply was lost."""
        if self._others:
            return
        if self._payload.withdrawn:
            self._illustrator.drop_picture(self._payload, None)
        for file in self._copies.spare_uploads() if search else ():
            self._discard(file)
        kept = (self._ledger.picture or {}).get("name")
        for name in self._ledger.uploads.keys() - {kept}:
            self._discard(self._ledger.uploads[name])
            del self._ledger.uploads[name]

    def _discard(self, file: str) -> None:
        try:
            self._publisher.discard(file)
        except RejectedError as error:
            logger.warning("The picture %s stays at the library: %s", file, error)
