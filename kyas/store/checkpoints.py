"""Stores what a model learns often enough that a kill costs little of it."""

from __future__ import annotations

import time
from typing import Protocol

from kyas.store import Store, models

FIRST_LESSONS = 10
SECONDS = 30.0


class Learner(Protocol):
    def dump(self) -> bytes: ...

    def restore(self, state: bytes) -> None: ...


class Checkpoint:
    """Restores a model, then saves it after 10, 20, 40... lessons and every 30 seconds."""

    def __init__(self, store: Store, job: str, name: str, model: Learner) -> None:
        self._store = store
        self._key = job, name
        self._model = model
        self._lessons = self._saved = 0
        self._saved_at = time.monotonic()
        with store.read() as db:
            if state := models.load(db, job, name):
                model.restore(state)

    def count_lesson(self) -> None:
        self._lessons += 1
        doubled = self._lessons >= max(FIRST_LESSONS, 2 * self._saved)
        if doubled or time.monotonic() - self._saved_at >= SECONDS:
            self.save()

    def save(self) -> None:
        """A run that has learnt nothing leaves the state to those that have."""
        if self._lessons > self._saved:
            self._saved, self._saved_at = self._lessons, time.monotonic()
            state = self._model.dump()
            self._store.write(lambda db: models.save(db, *self._key, state))
