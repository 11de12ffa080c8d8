"""Gives a process its one handle on all stored state."""

import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from kyas.errors import InputError, StoreError
from kyas.store.blob_folders import folders_of
from kyas.store.blobs import Blobs
from kyas.store.engines import is_disk_full, make_engine, outage, read_only_cause
from kyas.store.folders import folder_in_home, make_named_folder
from kyas.store.outages import Outages, Patience
from kyas.store.schema import migrate
from kyas.store.writer import Writer

T = TypeVar("T")


class Store:
    def __init__(
        self,
        home: Path,
        database_url: str | None = None,
        blobs_url: str | None = None,
        *,
        patience: Patience | None = None,
    ) -> None:
        """Open the store. While `patience` returns True, calls wait for a server that is down."""
        self.home = make_named_folder(home, "KYAS_HOME")
        self.engine = make_engine(database_url or f"sqlite:///{self.home / 'kyas.db'}")
        place = self._blobs_place(blobs_url)
        self.read_only = read_only_cause(self.engine.url)  # if so, why
        try:
            migrate(self.engine)
            folders = folders_of(self.engine, place)
        except DBAPIError as error:
            raise InputError(self._explain(error)) from None
        self.blobs = Blobs(place, patience, folders)
        is_sqlite = self.engine.dialect.name == "sqlite"
        self.outages = Outages(str(self.engine.url), outage, None if is_sqlite else patience)
        self._writer = Writer(self.engine, self.outages)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._as_store_errors(), self._connect() as db:
            yield db

    def write(self, step: Callable[[Connection], T]) -> T:
        """Run `step` as a transaction beside which no process writes, and wait for its commit.

        It may be run twice, so it must change nothing but the database."""
        return self.result(self.submit(step))

    def submit(self, step: Callable[[Connection], T]) -> Future[T]:
        """Queue a step as `write` does, without waiting."""
        return self._writer.submit(step)

    def result(self, future: Future[T]) -> T:
        with self._as_store_errors():
            return future.result()

    def close(self) -> None:
        self._writer.close()
        self.engine.dispose()

    def folder(self, name: str) -> Path:
        """Return a private folder in the home, for work that also writes to the database."""
        if self.read_only:
            raise StoreError(self.read_only)
        return folder_in_home(self.home, name)

    def _blobs_place(self, url: str | None) -> Path | str:
        if not url:
            return folder_in_home(self.home, "blobs")
        if "://" not in url:
            make_named_folder(Path(url), "KYAS_BLOBS_URL")
        return url

    def _connect(self) -> Connection:
        if not self.outages.waits:
            return self.engine.connect()
        return self.outages.retry_until_up(lambda: _RetryingConnection(self.engine, self.outages))

    @contextmanager
    def _as_store_errors(self) -> Iterator[None]:
        try:
            yield
        except (OperationalError, InterfaceError, sqlite3.OperationalError) as error:
            raise StoreError(self._explain(error)) from error

    def _explain(self, error: Exception) -> str:
        cause = getattr(error, "orig", error)
        if self.read_only and getattr(cause, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY:
            return self.read_only
        if isinstance(cause, sqlite3.Error) and is_disk_full(self.engine.url):
            return f"{self.engine.url.database}: the disk is full"  # SQLite may say "I/O error"
        return f"{self.engine.url}: {' '.join(str(cause).split())}"


class _RetryingConnection(Connection):
    """Sends a read again after an outage, which is safe as each sees its own snapshot.

    Rows that were being streamed still fail."""

    def __init__(self, engine: Engine, outages: Outages) -> None:
        super().__init__(engine)
        self._outages = outages

    def execute(self, *arguments: Any, **options: Any) -> Any:
        return self._send(super().execute, arguments, options)

    def scalar(self, *arguments: Any, **options: Any) -> Any:
        return self._send(super().scalar, arguments, options)

    def close(self) -> None:
        try:
            super().close()
        except DBAPIError as error:  # closing rolls back, and a reader has nothing to lose by that
            if not outage(error):
                raise

    def _send(self, method: Callable[..., Any], arguments: Any, options: Any) -> Any:
        def attempt() -> Any:
            if self.invalidated:
                self.rollback()
            return method(*arguments, **options)

        return self._outages.retry_until_up(attempt)
