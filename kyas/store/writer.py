"""The one thread of a process that writes, committing whatever has queued up as a group."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine

from kyas.store.engines import begin_writing

T = TypeVar("T")
Task = tuple[Callable[[Connection], Any], Future[Any]]

GROUP_SIZE = 64


class Writer:
    """Steps run in the order given. When one fails its group is undone and each is run again
    alone, so a step must change nothing but the database."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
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
            with self._engine.connect() as connection:
                begin_writing(connection)
                results = [step(connection) for step, _ in group]
                connection.commit()
        except Exception as error:  # noqa: BLE001 - handed to whoever waits
            if len(group) == 1:
                group[0][1].set_exception(error)
            else:
                for task in group:
                    self._commit([task])
        else:
            for (_, future), result in zip(group, results, strict=True):
                future.set_result(result)
