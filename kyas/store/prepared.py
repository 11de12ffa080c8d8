"""Statements that run for every URL, where SQLAlchemy's work would be most of the cost."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Dialect, Update

_Binding = tuple[str, Any, Callable[[Any], Any] | None]  # name, default, conversion


class PreparedUpdate:
    """On SQLite it is compiled once for each set of columns, and then goes straight to the
    driver. On PostgreSQL the round trip outweighs that."""

    def __init__(self, statement: Update) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], tuple[str, list[_Binding]]] = {}

    def execute(self, connection: Connection, rows: Sequence[Mapping[str, Any]]) -> int:
        """The rows have the same keys. Returns how many were changed."""
        if not rows:
            return 0
        if connection.dialect.name != "sqlite":
            return connection.execute(self._statement, rows).rowcount
        if (keys := tuple(rows[0])) not in self._compiled:
            self._compiled[keys] = self._compile(connection.dialect, keys)
        sql, bindings = self._compiled[keys]
        values = [
            tuple(
                convert(row.get(name, default)) if convert else row.get(name, default)
                for name, default, convert in bindings
            )
            for row in rows
        ]
        return connection.exec_driver_sql(sql, values).rowcount

    def _compile(self, dialect: Dialect, keys: tuple[str, ...]) -> tuple[str, list[_Binding]]:
        compiled: Any = self._statement.compile(dialect=dialect, column_keys=list(keys))
        binds = [(name, compiled.binds[name]) for name in compiled.positiontup]
        return str(compiled), [
            (name, bind.value, bind.type.dialect_impl(dialect).bind_processor(dialect))
            for name, bind in binds
        ]
