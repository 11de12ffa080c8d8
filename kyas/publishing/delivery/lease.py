"""Keeps other senders off a delivery for as long as this one works on it."""

import time
from threading import Event, Thread
from typing import Self

from sqlalchemy import Connection

from kyas.publishing.db import deliveries
from kyas.publishing.db.deliveries import Payload
from kyas.publishing.publishers import Publisher
from kyas.store import Store

_RENEWALS = 5  # in the length of a lease


class LeaseLostError(Exception):
    """Another process has taken this delivery over."""


def lease_seconds(publisher: Publisher) -> float:
    """Return how long a lease lasts after its latest renewal.

    That is `settle` beyond the next renewal, so a killed sender's write has had time to show.
    A repeat harms only a shared library."""
    return publisher.options.settle * _RENEWALS / (_RENEWALS - 1) if publisher.shared else 1.0


class Lease:
    """Saves a delivery. While it is entered, a thread renews it, however long a request takes."""

    def __init__(self, store: Store, payload: Payload, seconds: float) -> None:
        self._store = store
        self._delivery = payload.delivery
        self._entry_id = payload.entry.entry_id
        self._seconds = seconds
        self._ended = Event()
        self._keeper = Thread(target=self._keep, name="kyas-delivery", daemon=True)

    def __enter__(self) -> Self:
        self._keeper.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._ended.set()
        self._keeper.join()

    def save(self) -> None:
        self._delivery.not_before = time.time() + self._seconds
        self._save(show=False)

    def release(self, not_before: float, reason: str | None) -> None:
        self._ended.set()
        self._delivery.not_before = not_before
        self._delivery.reason = reason
        self._save(show=True)

    def _keep(self) -> None:
        while not self._ended.wait(self._seconds / _RENEWALS):
            self._store.submit(self._renew)

    def _renew(self, db: Connection) -> None:
        if not self._ended.is_set():
            deliveries.renew(db, self._delivery, time.time() + self._seconds)

    def _save(self, *, show: bool) -> None:
        def step(db: Connection) -> bool:
            saved = deliveries.save(db, self._delivery)
            if saved and show:
                deliveries.copy_state_to_entry(db, self._entry_id)
            return saved

        if not self._store.write(step):
            raise LeaseLostError
        self._delivery.revision += 1
