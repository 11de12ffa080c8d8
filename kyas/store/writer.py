"""The one thread of a process that writes, committing whatever has queued up as a group."""

from __future__ import annotations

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

_SIGN = insert(receipts)
_SIGN = _SIGN.on_conflict_do_update(
    index_elements=["writer"], set_={"number": _SIGN.excluded.number}
)


class Writer:
    """Steps run in the order given. When one fails its group is undone and each is run again
    alone, so a step must change nothing but the database."""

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
            with suppress(DBAPIError), self._engine.begin() as connection:
                connection.execute(delete(receipts).where(receipts.c.writer == self._name))

    def _serve(self) -> None:
        while True:
            group = [self._tasks.get()]
            try:
                while len(group) < GROUP_SIZE:
                    group.append(self._tasks.get_nowait())
            except Empty:
                pass
            if tasks := [task for task in group if task is not None]:
                self._commit(tasks)
            if None in group:
                return

    def _commit(self, group: list[Task]) -> None:
        try:
            results = self._outages.outlast(self._transaction(group))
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
        """However often it is attempted, it commits once and gives that attempt's results."""
        receipt = {"writer": self._name, "number": next(self._numbers)}
        results: list[Any] = []

        def attempt() -> list[Any]:
            with self._engine.connect() as connection:
                begin_writing(connection)
                if results and connection.execute(select(receipts).filter_by(**receipt)).first():
                    return results
                results[:] = [step(connection) for step, _ in group]
                if self._outages.waits:
                    connection.execute(_SIGN, receipt)
                connection.commit()
            return results

        return attempt
