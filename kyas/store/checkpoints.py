"""Saves a model that learns during a crawl, often enough that a kill costs little."""

import time
from typing import Protocol

from sqlalchemy import Connection, select

from kyas.store import Store
from kyas.store.engines import put_rows
from kyas.store.tables.crawl import models

FIRST_SAVE = 10
SECONDS = 30.0


class Learner(Protocol):
    def dump(self) -> bytes: ...

    def restore(self, state: bytes) -> None: ...


class Checkpoint:
    """Restores a model, then saves it after 10, 20, 40... updates and every 30 seconds."""

    def __init__(self, store: Store, job: str, name: str, model: Learner) -> None:
        self._store = store
        self._key = job, name
        self._model = model
        self._updates = self._saved = 0
        self._saved_at = time.monotonic()
        with store.read() as db:
            if state := load(db, job, name):
                model.restore(state)

    def count_update(self) -> None:
        self._updates += 1
        doubled = self._updates >= max(FIRST_SAVE, 2 * self._saved)
        if doubled or time.monotonic() - self._saved_at >= SECONDS:
            self.save()

    def save(self) -> None:
        """Save the model if it has learnt, so that an idle run overwrites no other's state."""
        if self._updates > self._saved:
            self._saved = self._updates
            self._saved_at = time.monotonic()
            state = self._model.dump()
            self._store.write(lambda db: save(db, *self._key, state))


def load(db: Connection, job: str, name: str) -> bytes | None:
    query = select(models.c.state).where(models.c.job == job, models.c.name == name)
    state: bytes | None = db.scalar(query)
    return state


def save(db: Connection, job: str, name: str, state: bytes) -> None:
    put_rows(db, models, [{"job": job, "name": name, "state": state}], "job", "name")
