"""Statements that run for every URL, where SQLAlchemy's work would be most of the cost."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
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


class PreparedUpdate:
    """On SQLite it is compiled once for each set of columns, and then goes straight to the
    driver. On PostgreSQL the round trip outweighs that."""

    def __init__(self, statement: Update | Insert | Delete | TextClause) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], _Compiled] = {}

    def execute(self, connection: Connection, rows: Sequence[Mapping[str, Any]]) -> int:
        """The rows have the same keys. Returns how many were changed."""
        if not rows:
            return 0
        if connection.dialect.name != "sqlite":
            return connection.execute(self._statement, rows).rowcount
        if (compiled := self._compiled.get(keys := tuple(rows[0]))) is None:
            compiled = self._compiled[keys] = _Compiled(self._statement, connection.dialect, keys)
        driver: Any = connection.connection.driver_connection
        return int(driver.executemany(compiled.sql, map(compiled.values, rows)).rowcount)


class PreparedQuery:
    """The same for a query of numbers and texts, which need no decoding."""

    def __init__(self, statement: Select[*tuple[Any, ...]]) -> None:
        self._statement = statement
        self._compiled: _Compiled | None = None

    def rows(self, connection: Connection, values: Mapping[str, Any]) -> Sequence[Sequence[Any]]:
        if connection.dialect.name != "sqlite":
            return connection.execute(self._statement, values).all()
        if (compiled := self._compiled) is None:
            compiled = _Compiled(self._statement, connection.dialect, tuple(values))
            self._compiled = compiled
        driver: Any = connection.connection.driver_connection
        return list(driver.execute(compiled.sql, compiled.values(values)))

    def scalar(self, connection: Connection, values: Mapping[str, Any]) -> Any:
        rows = self.rows(connection, values)
        return rows[0][0] if rows else None


class _Compiled:
    def __init__(self, statement: ClauseElement, dialect: Dialect, keys: tuple[str, ...]) -> None:
        compiled: Any = statement.compile(dialect=dialect, column_keys=list(keys))
        self.sql = str(compiled)
        self._names: list[str] = compiled.positiontup
        binds = {name: compiled.binds[name] for name in self._names}
        self._constants = {name: bind.value for name, bind in binds.items() if name not in keys}
        self._encoders: dict[str, Callable[[Any], Any]] = {
            name: encode
            for name, bind in binds.items()
            if isinstance(
                bind.type, JSON | TypeDecorator
            )  # the driver takes others as they are
            and (encode := bind.type.dialect_impl(dialect).bind_processor(dialect))
        }

    def values(self, row: Mapping[str, Any]) -> list[Any]:
        values = {**row, **self._constants}
        for name, encode in self._encoders.items():
            values[name] = encode(values[name])
        return [values[name] for name in self._names]
