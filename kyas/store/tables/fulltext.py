"""The full-text table of an embedded index, which finds the numbers of a term's records."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from sqlalchemy import Connection, bindparam, inspect, text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_GRADES = "abcdefghijklmnopqrstuvwxyz"

_SQLITE = {
    "create": [
        "CREATE VIRTUAL TABLE {table} USING fts5(tokens, detail=none, columnsize=0, "
        """tokenize="ascii tokenchars '_'")""",
        "CREATE VIRTUAL TABLE {table}_terms USING fts5vocab({table}, row)",
    ],
    "drop": ["DROP TABLE IF EXISTS {table}_terms", "DROP TABLE IF EXISTS {table}"],
    "add": ["INSERT INTO {table} (rowid, tokens) VALUES (:number, :tokens)"],
    "remove": ["DELETE FROM {table} WHERE rowid IN :numbers"],
    "all": ["SELECT rowid, tokens FROM {table}"],
    "find": [
        "SELECT term, (SELECT group_concat(rowid, ' ') FROM {table} WHERE {table} MATCH term) "
        "FROM {table}_terms WHERE term >= :stem || 'a' AND term <= :stem || 'z'"
    ],
}
_POSTGRESQL = {
    "create": [
        "CREATE TABLE {table} (number bigint PRIMARY KEY, tokens tsvector NOT NULL) "
        "WITH (toast_tuple_target = 128)",
        # A list of pending entries would be scanned again for each grade of each word.
        "CREATE INDEX ON {table} USING gin (tokens) WITH (fastupdate = off)",
    ],
    "drop": ["DROP TABLE IF EXISTS {table}"],
    "add": [
        "INSERT INTO {table} VALUES (:number, array_to_tsvector(string_to_array(:tokens, ' ')))"
    ],
    "remove": ["DELETE FROM {table} WHERE number IN :numbers"],
    "all": ["SELECT number, array_to_string(tsvector_to_array(tokens), ' ') FROM {table}"],
    "find": [
        "SELECT grade, (SELECT string_agg(number::text, ' ') FROM {table} "
        "WHERE tokens @@ quote_literal(:stem || grade)::tsquery) "
        f"FROM unnest(ARRAY{list(_GRADES)}) AS grade"
    ],
}


def tokens(language: str, grades: Mapping[str, float]) -> str:
    """A term holds only letters, marks and digits."""
    graded = (f"{language}_{term}_{_GRADES[min(int(n), 25)]}" for term, n in grades.items())
    return " ".join(graded)


def exists(connection: Connection, shelf_id: int) -> bool:
    return inspect(connection).has_table(_table(shelf_id))


def create(connection: Connection, shelf_id: int) -> None:
    for statement in _sql(connection, shelf_id, "drop") + _sql(connection, shelf_id, "create"):
        connection.execute(text(statement))


def drop(connection: Connection, shelf_id: int) -> None:
    for statement in _sql(connection, shelf_id, "drop"):
        connection.execute(text(statement))


def add(connection: Connection, shelf_id: int, rows: Mapping[int, str]) -> None:
    [statement] = _sql(connection, shelf_id, "add")
    connection.execute(text(statement), [{"number": n, "tokens": t} for n, t in rows.items()])


def remove(connection: Connection, shelf_id: int, numbers: Sequence[int]) -> None:
    [statement] = _sql(connection, shelf_id, "remove")
    connection.execute(text(statement).bindparams(bindparam("numbers", numbers, expanding=True)))


def copy(old: Connection, new: Connection, shelf_id: int) -> None:
    """Into another database, of either kind."""
    create(new, shelf_id)
    [statement] = _sql(old, shelf_id, "all")
    for rows in old.execute(text(statement).execution_options(yield_per=500)).partitions(500):
        add(new, shelf_id, {row[0]: row[1] for row in rows})


def find(
    connection: Connection, shelf_id: int, language: str, term: str
) -> Iterator[tuple[int, NDArray[np.intp]]]:
    """Each grade that the term has, with the records in which it has it."""
    import numpy as np

    [statement] = _sql(connection, shelf_id, "find")
    for token, numbers in connection.execute(
        text(statement), {"stem": f"{language}_{term}_"}
    ).all():
        if numbers:
            yield _GRADES.index(token[-1]), np.fromstring(numbers, np.intp, sep=" ")


def _sql(connection: Connection, shelf_id: int, what: str) -> list[str]:
    statements = _SQLITE if connection.dialect.name == "sqlite" else _POSTGRESQL
    return [statement.format(table=_table(shelf_id)) for statement in statements[what]]


def _table(shelf_id: int) -> str:
    return f"search_text_{shelf_id:d}"
