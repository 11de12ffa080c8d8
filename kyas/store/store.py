"""One process's handle on all stored state."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from kyas.errors import InputError, StoreError
from kyas.store.blobs import Blobs
from kyas.store.engines import make_engine
from kyas.store.schema import migrate
from kyas.store.writer import Writer

T = TypeVar("T")


class Store:
    def __init__(self, home: Path, database_url: str | None = None) -> None:
        self.home = home.expanduser().resolve()
        try:
            self.home.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = "not a folder" if self.home.is_file() else error.strerror
            raise InputError(f"KYAS_HOME: {home}: {cause}") from None
        self.engine = make_engine(database_url or f"sqlite:///{self.home / 'kyas.db'}")
        try:
            migrate(self.engine)
        except DBAPIError as error:
            raise InputError(self._explain(error)) from None
        self.blobs = Blobs(self.home / "blobs")
        self._writer = Writer(self.engine)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._outages(), self.engine.connect() as connection:
            yield connection

    def write(self, step: Callable[[Connection], T]) -> T:
        """Run `step` as a transaction, and wait for its commit. No other write, in any process,
        runs beside it. It may be run twice, so it must change nothing but the database."""
        return self.result(self.submit(step))

    def submit(self, step: Callable[[Connection], T]) -> Future[T]:
        """Like `write`, without waiting."""
        return self._writer.submit(step)

    def result(self, future: Future[T]) -> T:
        with self._outages():
            return future.result()

    def close(self) -> None:
        self._writer.close()
        self.engine.dispose()

    @contextmanager
    def _outages(self) -> Iterator[None]:
        try:
            yield
        except (OperationalError, InterfaceError, sqlite3.OperationalError) as error:
            raise StoreError(self._explain(error)) from error

    def _explain(self, error: Exception) -> str:
        cause = getattr(error, "orig", error)
        return f"{self.engine.url}: {' '.join(str(cause).split())}"
