"""Copies every row of one database into another, of either kind."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    Table,
    Text,
    bindparam,
    cast,
    func,
    select,
    sql,
    update,
)
from sqlalchemy.dialects.postgresql import REGCLASS
from sqlalchemy.exc import DBAPIError

from kyas.errors import InputError, StoreError
from kyas.store.engines import begin_writing
from kyas.store.store import Store
from kyas.store.tables import fulltext, metadata
from kyas.store.tables.blobs import blob_folders
from kyas.store.tables.crawl import runs
from kyas.store.tables.processes import backups, receipts
from kyas.store.tables.search import shelves

Report = Callable[[str, int], None]  # a table, and its number of rows

_BATCH = 2000
_COUNTERS = sql.table("sqlite_sequence", sql.column("name"), sql.column("seq"))
_LOCAL = (backups, receipts, blob_folders)  # which are about a database, and not its project
_TABLES = [table for table in metadata.sorted_tables if table not in _LOCAL]


def is_empty(store: Store) -> bool:
    with store.read() as db:
        return _is_empty(db)


def copy_rows(source: Store, target: Store, report: Report) -> None:
    """Copy one snapshot of the source into an empty target, in one transaction."""
    with source.read() as old, target.read() as new:
        _take_snapshot(old)
        begin_writing(new)
        if not _is_empty(new):
            raise InputError(f"{target.engine.url}: already holds a project; nothing was copied")
        for table in _TABLES:
            try:
                report(table.name, _copy_table(table, old, new))
            except DBAPIError as error:
                cause = " ".join(str(error.orig).split())
                raise StoreError(f"table {table.name}: {cause}; nothing was copied") from error
        for build_id in old.scalars(select(shelves.c.id)).all():
            if fulltext.exists(old, build_id):
                fulltext.copy(old, new, build_id)
        # No process of the source works on the copy.
        new.execute(update(runs).where(runs.c.expires_at.is_not(None)).values(expires_at=0))
        new.commit()


def _is_empty(db: Connection) -> bool:
    return not any(db.scalar(select(1).select_from(table).limit(1)) for table in _TABLES)


def _take_snapshot(db: Connection) -> None:
    is_sqlite = db.dialect.name == "sqlite"
    db.exec_driver_sql("BEGIN" if is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


def _copy_table(table: Table, old: Connection, new: Connection) -> int:
    # JSON goes as text, or SQL's NULL and JSON's null would both arrive as one of them.
    read = [cast(c, Text).label(c.name) if _is_json(c) else c for c in table.c]
    insert = table.insert().values({c: _from_text(c, new) for c in table.c if _is_json(c)})
    query = select(*read).order_by(*table.primary_key).execution_options(yield_per=_BATCH)
    count = 0
    for rows in old.execute(query).mappings().partitions():
        new.execute(insert, [dict(row) for row in rows])
        count += len(rows)
    if table.autoincrement_column is not None:
        _copy_sequence(table, table.autoincrement_column, old, new)
    return count


def _copy_sequence(table: Table, key: Column[Any], old: Connection, new: Connection) -> None:
    last = new.scalar(select(func.max(key))) or 0
    sequence = func.pg_get_serial_sequence(table.name, key.name)
    never_reused = table.dialect_options["sqlite"]["autoincrement"]
    if never_reused:
        given = select(_COUNTERS.c.seq).filter_by(name=table.name)
        if old.dialect.name == "postgresql":
            given = select(func.pg_sequence_last_value(cast(sequence, REGCLASS)))
        last = max(last, old.scalar(given) or 0)
    if last and new.dialect.name == "postgresql":
        new.execute(select(func.setval(sequence, last)))
    elif last and never_reused:
        new.execute(_COUNTERS.delete().filter_by(name=table.name))
        new.execute(_COUNTERS.insert().values(name=table.name, seq=last))


def _is_json(column: Column[Any]) -> bool:
    return isinstance(column.type, JSON)


def _from_text(column: Column[Any], db: Connection) -> Any:
    text = bindparam(column.name, type_=Text)
    return text if db.dialect.name == "sqlite" else cast(text, column.type)
