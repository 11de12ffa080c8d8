"""Keeps the full-text table of an embedded index, which finds the records that have a term."""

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
    """Return a record's tokens. A term must hold only letters, marks and digits."""
    graded = (f"{language}_{term}_{_GRADES[min(int(n), 25)]}" for term, n in grades.items())
    return " ".join(graded)


def exists(db: Connection, build_id: int) -> bool:
    return inspect(db).has_table(_table(build_id))


def create(db: Connection, build_id: int) -> None:
    for statement in _sql(db, build_id, "drop") + _sql(db, build_id, "create"):
        db.execute(text(statement))


def drop(db: Connection, build_id: int) -> None:
    for statement in _sql(db, build_id, "drop"):
        db.execute(text(statement))


def add(db: Connection, build_id: int, rows: Mapping[int, str]) -> None:
    [statement] = _sql(db, build_id, "add")
    db.execute(text(statement), [{"number": n, "tokens": t} for n, t in rows.items()])


def remove(db: Connection, build_id: int, numbers: Sequence[int]) -> None:
    [statement] = _sql(db, build_id, "remove")
    db.execute(text(statement).bindparams(bindparam("numbers", numbers, expanding=True)))


def copy(old: Connection, new: Connection, build_id: int) -> None:
    """Copy the table into another database, of either kind."""
    create(new, build_id)
    [statement] = _sql(old, build_id, "all")
    for rows in old.execute(text(statement).execution_options(yield_per=500)).partitions(500):
        add(new, build_id, {row[0]: row[1] for row in rows})


def find(
    db: Connection, build_id: int, language: str, term: str
) -> Iterator[tuple[int, NDArray[np.intp]]]:
    """Yield each grade of a term, with the numbers of the records that have it."""
    import numpy as np

    [statement] = _sql(db, build_id, "find")
    rows = db.execute(text(statement), {"stem": f"{language}_{term}_"})
    for token, numbers in rows.all():
        if numbers:
            yield _GRADES.index(token[-1]), np.fromstring(numbers, np.intp, sep=" ")


def _sql(db: Connection, build_id: int, what: str) -> list[str]:
    statements = _SQLITE if db.dialect.name == "sqlite" else _POSTGRESQL
    return [statement.format(table=_table(build_id)) for statement in statements[what]]


def _table(build_id: int) -> str:
    return f"search_text_{build_id:d}"
