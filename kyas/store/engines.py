"""Opens SQLite or PostgreSQL, and hides what differs between them."""

import json
import os
import shutil
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic_core import PydanticSerializationError, to_json
from sqlalchemy import URL, Connection, Engine, NullPool, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from kyas.errors import InputError, StoreError
from kyas.store.folders import make_file
from kyas.store.prepared import PreparedUpdate

BUSY_SECONDS = 120
_MIN_FREE = 1024 * 1024
_SMALL_CACHE = 3 * 1024 * 1024
# The page size stays 4 KiB. 1 KiB leases a URL faster (175 µs against 254 µs), but is unmeasured
# on the other tables.
_PRAGMAS = (
    "foreign_keys=ON",
    "synchronous=NORMAL",
    "cache_size=-32000",
    "wal_autocheckpoint=10000",  # a page that is written often is then copied seldom
)
# With these a server that vanishes is noticed within a minute.
_CONNECTION = {
    "connect_timeout": 10,
    "keepalives_idle": 20,
    "keepalives_interval": 10,
    "keepalives_count": 3,
}
_WRITE_LOCK = int.from_bytes(b"kyas")


def make_engine(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise InputError(
            "KYAS_DATABASE_URL: not a database URL such as postgresql://user@host/name"
        ) from None
    if url.get_backend_name() == "sqlite":
        return _sqlite_engine(url)
    if url.get_backend_name() in {"postgresql", "postgres"}:
        return _postgresql_engine(url)
    raise InputError(f"KYAS_DATABASE_URL: {url.drivername} is neither sqlite nor postgresql")


def limit_sqlite_memory() -> None:
    """Give all connections of this process one small cache, for work that reads rows once."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute(f"PRAGMA soft_heap_limit={_SMALL_CACHE}")


def read_only_cause(url: URL) -> str | None:
    """Return a message if this user may not write a SQLite file, or the folder of its log."""
    if url.get_backend_name() != "sqlite":
        return None
    file = Path(url.database or "").resolve()
    for path in (file.parent, file, *(Path(f"{file}-{part}") for part in ("wal", "shm"))):
        if not os.access(path, os.W_OK) and path.exists():
            return f"{path}: read-only for this user, so nothing can be stored"
    return None


def is_disk_full(url: URL) -> bool:
    """Return whether a SQLite file's disk has no room to speak of."""
    folder = Path(url.database or "").parent
    return folder.is_dir() and shutil.disk_usage(folder).free < _MIN_FREE


def _sqlite_engine(url: URL) -> Engine:
    if url.database in {None, "", ":memory:"}:
        raise InputError("KYAS_DATABASE_URL: SQLite needs a file, as in sqlite:///kyas.db")
    file = Path(url.database or "")
    if not file.parent.is_dir():
        raise InputError(f"KYAS_DATABASE_URL: no such folder: {file.parent}")
    if file.exists() and not os.access(file, os.R_OK):
        raise InputError(f"{file}: Permission denied")
    if cause := read_only_cause(url):
        if not file.exists():
            raise InputError(cause)
        reader = partial(_connect_read_only, file.resolve())
        engine = create_engine(url, creator=reader, poolclass=NullPool)
    else:
        engine = create_engine(
            url, connect_args={"timeout": BUSY_SECONDS}, max_overflow=-1, json_serializer=_as_json
        )
        # SQLite gives its log the file's mode.
        event.listen(engine, "do_connect", lambda *_: make_file(file.resolve()))

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # `begin_writing` opens transactions
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _connect_read_only(file: Path) -> sqlite3.Connection:
    """Open a file without making its log. A log that is there shows a writer, and is read too."""
    mode = "mode=ro" if Path(f"{file}-wal").exists() else "immutable=1"
    return sqlite3.connect(
        f"{file.as_uri()}?{mode}", timeout=BUSY_SECONDS, check_same_thread=False, uri=True
    )


def _as_json(value: object) -> str:
    try:
        return to_json(value).decode()
    except PydanticSerializationError:  # half of a surrogate pair, which only an escape can hold
        return json.dumps(value)


def _postgresql_engine(url: URL) -> Engine:
    password = url.query.get("password")
    if isinstance(password, str):  # where messages would show it
        url = url.set(password=password).difference_update_query(["password"])
    try:
        import pgvector.sqlalchemy  # noqa: F401 - so that its absence is reported here

        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={k: v for k, v in _CONNECTION.items() if k not in url.query},
            max_overflow=-1,
        )
    except ImportError:
        raise InputError(
            "KYAS_DATABASE_URL: PostgreSQL needs the extra `postgres`: pip install '.[postgres]'"
        ) from None


def begin_writing(connection: Connection) -> None:
    """Open a transaction that no other writer, in any process, runs beside."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_WRITE_LOCK})")


def outage(error: Exception) -> str | None:
    """Return the cause if PostgreSQL is down or out of connections. A full disk is no outage."""
    if isinstance(error, StoreError) and isinstance(error.__cause__, DBAPIError):
        error = error.__cause__
    if not isinstance(error, DBAPIError):
        return None
    state = getattr(error.orig, "sqlstate", None) or "08"  # none, when connecting fails
    temporary = isinstance(error, OperationalError) and state.startswith(("08", "57P", "53300"))
    return str(error.orig).partition("\n")[0] if temporary or error.connection_invalidated else None


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """Return an INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]


def put_rows(
    connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]], *key: str
) -> None:
    """Insert rows, replacing those that have the same values in the `key` columns."""
    if rows:
        columns = tuple(name for name in rows[0] if name not in key)
        _replacing(connection.dialect.name, table, key, columns).execute(connection, rows)


@cache
def _replacing(
    dialect: str, table: Table, key: tuple[str, ...], columns: tuple[str, ...]
) -> PreparedUpdate:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    changes = {name: insert.excluded[name] for name in columns}
    return PreparedUpdate(insert.on_conflict_do_update(index_elements=key, set_=changes))
