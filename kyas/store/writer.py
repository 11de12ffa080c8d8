"""Runs all writes of a process in one thread, which commits queued steps as a group."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, TypeVar
from uuid import uuid4

from sqlalchemy import Connection, Engine, delete, select
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import DBAPIError

from kyas.store.engines import begin_writing
from kyas.store.outages import Outages
from kyas.store.tables.processes import receipts

T = TypeVar("T")
Task = tuple[Callable[[Connection], Any], Future[Any]]

GROUP_SIZE = 64

_PUT_RECEIPT = insert(receipts)
_PUT_RECEIPT = _PUT_RECEIPT.on_conflict_do_update(
    index_elements=["writer"], set_={"number": _PUT_RECEIPT.excluded.number}
)


class Writer:
    """Runs steps in order. If one fails, its group is rolled back and each step is rerun alone."""

    def __init__(self, engine: Engine, outages: Outages) -> None:
        self._engine = engine
        self._outages = outages
        self._name = uuid4().hex
        self._numbers = count()
        self._tasks: SimpleQueue[Task | None] = SimpleQueue()
        self._closed = False
        self._thread = Thread(target=self._serve, name="kyas-writer", daemon=True)
        self._thread.start()

    def submit(self, step: Callable[[Connection], T]) -> Future[T]:
        if self._closed:
            raise RuntimeError("the store is closed")
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()  # a write is never cancelled
        self._tasks.put((step, future))
        return future

    def close(self) -> None:
        self._closed = True
        self._tasks.put(None)
        self._thread.join()
        if self._outages.waits and not self._outages.away:
            with suppress(DBAPIError), self._engine.begin() as db:
                db.execute(delete(receipts).where(receipts.c.writer == self._name))

    def _serve(self) -> None:
        while True:
            group = [self._tasks.get()]
            with suppress(Empty):
                while len(group) < GROUP_SIZE:
                    group.append(self._tasks.get_nowait())
            if tasks := [task for task in group if task is not None]:
                self._commit(tasks)
            if None in group:
                return

    def _commit(self, group: list[Task]) -> None:
        try:
            results = self._outages.retry_until_up(self._transaction(group))
        except Exception as error:  # noqa: BLE001 - handed to whoever waits
            if len(group) == 1:
                group[0][1].set_exception(error)
            else:
                for task in group:
                    self._commit([task])
        else:
            for (_, future), result in zip(group, results, strict=True):
                future.set_result(result)

    def _transaction(self, group: list[Task]) -> Callable[[], list[Any]]:
        """Return a function that commits the group once, however often it is retried."""
        receipt = {"writer": self._name, "number": next(self._numbers)}
        results: list[Any] = []

        def attempt() -> list[Any]:
            with self._engine.connect() as db:
                begin_writing(db)
                if results and db.execute(select(receipts).filter_by(**receipt)).first():
                    return results
                results[:] = [step(db) for step, _ in group]
                if self._outages.waits:
                    db.execute(_PUT_RECEIPT, receipt)
                db.commit()
            return results

        return attempt
