"""Looks again at entries with a write that may still show, and queues those that have changed."""

import logging
import time

from kyas.errors import describe
from kyas.publishing.db import deliveries
from kyas.publishing.db.deliveries import Delivery, DeliveryState, Ledger, Payload
from kyas.publishing.db.outbox import DAY, Queue
from kyas.publishing.delivery.copies import Copies
from kyas.publishing.publishers import AccessError, Publisher, Remote, fingerprint
from kyas.store import Store

logger = logging.getLogger(__name__)

WATCH_SECONDS = 30 * DAY
_EAGER_SECONDS = 3600  # in which every run looks
_ROUND_SECONDS = 300  # between two rounds of one process
_MAX_FAILURES = 3  # in a round


def next_check(ledger: Ledger) -> float | None:
    """Return when to look again, which is less often as the doubt ages, or None for never."""
    unseen = ledger.attempt.at if ledger.attempt and ledger.attempt.answered else 0
    now = time.time()
    age = now - max(ledger.doubted_at or 0, unseen)
    if age > WATCH_SECONDS:
        return None
    return now + max(0, age - _EAGER_SECONDS) / 4


class Watch:
    """Goes through the watched deliveries in rounds. It writes nothing to the library."""

    def __init__(self, store: Store, queue: Queue, publisher: Publisher) -> None:
        self._store = store
        self._queue = queue
        self._publisher = publisher
        self._last_key = self._failures = 0
        self._resume_at = 0.0

    def next(self) -> Payload | None:
        """Return the next delivery to check, or None once this round is over."""
        if time.time() < self._resume_at:
            return None
        with self._store.read() as db:
            payload = self._queue.first_to_check(db, self._last_key)
        if payload and self._failures < _MAX_FAILURES:
            self._last_key = payload.delivery.id
            return payload
        self._last_key = self._failures = 0
        self._resume_at = time.time() + _ROUND_SECONDS
        return None

    def check(self, payload: Payload) -> None:
        delivery = payload.delivery
        ledger = delivery.ledger
        try:
            surprise = self._surprise(payload)
        except AccessError:
            raise
        except Exception as error:  # noqa: BLE001 - the next round looks again
            logger.warning("%s could not be checked: %s", payload.entry.title, describe(error))
            self._failures += 1
            return
        if surprise and surprise != ledger.surprise:
            delivery.seen_at = None
        else:
            ledger.check_at = next_check(ledger)
        ledger.surprise = surprise
        self._store.write(lambda db: deliveries.save(db, delivery))

    def _surprise(self, payload: Payload) -> str | None:
        """Return a hash of what the library holds, unless that is what the ledger says."""
        copies = Copies(self._publisher, payload)
        found = copies.find()
        is_ours = payload.delivery.state in {DeliveryState.PUBLISHED, DeliveryState.WITHDRAWN}
        files = copies.spare_uploads() if is_ours else []
        if not files and all(_is_expected(copy, copies, payload.delivery) for copy in found):
            return None
        seen = [(copy.id, copy.version, dict(copy.details)) for copy in found]
        return fingerprint(seen, sorted(files))


def _is_expected(copy: Remote, copies: Copies, delivery: Delivery) -> bool:
    if copy.id != delivery.remote_id:
        return False
    if delivery.state is DeliveryState.EDITED:  # unless a late write has undone the edit
        return copies.digest_of(copy) is None and not copies.has_late_update(copy)
    return copies.is_unchanged(copy) and copy.details == delivery.ledger.details
