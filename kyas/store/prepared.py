"""Speeds up statements that run for every URL, where SQLAlchemy would be most of the cost."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import (
    JSON,
    ClauseElement,
    Connection,
    Delete,
    Dialect,
    Insert,
    Select,
    TextClause,
    TypeDecorator,
    Update,
)

_ENCODED = (JSON, TypeDecorator)  # the driver takes our other types as they are


class PreparedUpdate:
    """Compiled once and sent straight to SQLite's driver. PostgreSQL would gain too little."""

    def __init__(self, statement: Update | Insert | Delete | TextClause) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    def execute(self, db: Connection, rows: Sequence[Mapping[str, Any]]) -> int:
        """Run for rows that have the same keys, and return how many were changed."""
        if not rows:
            return 0
        if db.dialect.name != "sqlite":
            return db.execute(self._statement, rows).rowcount
        keys = tuple(rows[0])
        compiled = self._compiled.get(keys)
        if compiled is None:
            compiled = self._compiled[keys] = _Compiled(self._statement, db.dialect, keys)
        driver: Any = db.connection.driver_connection
        return int(driver.executemany(compiled.sql, map(compiled.values, rows)).rowcount)


class PreparedQuery:
    """Like `PreparedUpdate`, for a query of numbers, texts and JSON."""

    def __init__(self, statement: Select[*tuple[Any, ...]]) -> None:
        self._statement = statement
        self._compiled: _Compiled | None = None
        self._is_json = [isinstance(column.type, JSON) for column in statement.selected_columns]

    def rows(self, db: Connection, values: Mapping[str, Any]) -> Sequence[Sequence[Any]]:
        if db.dialect.name != "sqlite":
            return db.execute(self._statement, values).all()
        if self._compiled is None:
            self._compiled = _Compiled(self._statement, db.dialect, tuple(values))
        driver: Any = db.connection.driver_connection
        rows = list(driver.execute(self._compiled.sql, self._compiled.values(values)))
        return [*map(self._decoded, rows)] if any(self._is_json) else rows

    def scalar(self, db: Connection, values: Mapping[str, Any]) -> Any:
        rows = self.rows(db, values)
        return rows[0][0] if rows else None

    def _decoded(self, row: Sequence[Any]) -> list[Any]:
        pairs = zip(row, self._is_json, strict=True)
        return [json.loads(v) if is_json and isinstance(v, str) else v for v, is_json in pairs]


class _Compiled:
    def __init__(self, statement: ClauseElement, dialect: Dialect, keys: tuple[str, ...]) -> None:
        compiled: Any = statement.compile(dialect=dialect, column_keys=list(keys))
        self.sql = str(compiled)
        self._names: list[str] = compiled.positiontup
        binds = {name: compiled.binds[name] for name in self._names}
        self._constants = {name: bind.value for name, bind in binds.items() if name not in keys}
        encoders = {
            name: bind.type.dialect_impl(dialect).bind_processor(dialect)
            for name, bind in binds.items()
            if isinstance(bind.type, _ENCODED)
        }
        self._encoders = {name: encode for name, encode in encoders.items() if encode}

    def values(self, row: Mapping[str, Any]) -> list[Any]:
        values = {**row, **self._constants}
        for name, encode in self._encoders.items():
            values[name] = encode(values[name])
        return [values[name] for name in self._names]
