"""The index of subjects, and the search for a candidate's neighbours.

A scan of a whole block is too slow at a million entries, and an approximate index would give each
database its own answer. So B-tree postings pick the subjects of the block that share a name, a
word or most of a list with the query, and their content blocks are then scored exactly.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from sqlalchemy import (
    Connection,
    Float,
    Select,
    bindparam,
    delete,
    insert,
    literal_column,
    select,
    union_all,
    update,
)

from kyas.store.tables.library import postings, subjects
from kyas.store.vectors import Content

NEIGHBOURS = 12
PER_TERM = 40  # a word that more subjects of a block share says little about any of them
_UNKNOWN = -1


@dataclass(frozen=True)
class Vector:
    category_id: int | None
    province_id: int | None
    content: Content
    names: list[int]  # terms that are also looked for outside the block
    words: list[int]


@dataclass(frozen=True)
class Query:
    """A vector with its block. None stands for any category, or any province."""

    vector: Vector
    categories: list[int] | None
    provinces: list[int] | None


@dataclass(frozen=True)
class Subject:
    id: int
    key: str
    revision: int
    profile: dict[str, Any]


_SUBJECTS = select(subjects.c.id, subjects.c.key, subjects.c.revision, subjects.c.profile)
_BY_ID = _SUBJECTS.where(subjects.c.id.in_(bindparam("ids")))
_BY_KEY = select(subjects.c.id).where(
    subjects.c.job == bindparam("job"), subjects.c.key == bindparam("key")
)
_ADD = insert(subjects).returning(subjects.c.key, subjects.c.id)
_TERMS = select(subjects.c.terms).where(subjects.c.id == bindparam("which"))
_CHANGE = (
    update(subjects)
    .where(subjects.c.id == bindparam("which"))
    .values(revision=subjects.c.revision + 1)
)
_UNPOST = delete(postings).where(
    postings.c.term.in_(bindparam("terms")), postings.c.subject_id == bindparam("which")
)


def add(
    connection: Connection, job: str, new: Sequence[tuple[str, Vector, dict[str, Any]]]
) -> list[int]:
    """Index subjects, each given as a free key, a vector and a profile. Returns their ids."""
    rows = [
        {"job": job, "key": key, "revision": 0, "profile": profile, **_columns(vector)}
        for key, vector, profile in new
    ]
    ids = {row.key: row.id for row in connection.execute(_ADD, rows)}
    _post(connection, [(ids[key], vector) for key, vector, _ in new])
    return [ids[key] for key, _, _ in new]


def change(
    connection: Connection, subject_id: int, encoded: tuple[Vector, dict[str, Any]] | None
) -> None:
    """Index a subject anew. With None it is found no more, but keeps its key."""
    which = {"which": subject_id}
    connection.execute(_UNPOST, which | {"terms": connection.scalar(_TERMS, which)})
    if encoded is None:
        connection.execute(_CHANGE, which | {"terms": []})
    else:
        connection.execute(_CHANGE, which | _columns(encoded[0]) | {"profile": encoded[1]})
        _post(connection, [(subject_id, encoded[0])])


def free_key(connection: Connection, job: str, wanted: str) -> str:
    key, number = wanted, 1
    while connection.scalar(_BY_KEY, {"job": job, "key": key}) is not None:
        number += 1
        key = f"{wanted}:{number}"
    return key


def load(connection: Connection, ids: Sequence[int]) -> list[Subject]:
    rows = connection.execute(_BY_ID, {"ids": ids}) if ids else ()
    return sorted((Subject(*row) for row in rows), key=lambda subject: ids.index(subject.id))


def search(connection: Connection, query: Query) -> list[Subject]:
    """The subjects with the highest scores, best first; of equals, the oldest first."""
    vector = query.vector
    if not vector.names:
        return []
    terms = [*vector.names, *vector.words]
    values: dict[str, Any] = {f"term_{n}": term for n, term in enumerate(terms)}
    block = {"category_id": query.categories, "province_id": query.provinces}
    values |= {column: [*ids, _UNKNOWN] for column, ids in block.items() if ids is not None}
    narrowed = tuple(column for column in block if column in values)
    in_database = connection.dialect.name == "postgresql"
    statement = _search(len(vector.names), len(terms), narrowed, in_database)
    if in_database:
        ids = list(connection.scalars(statement, values | {"content": vector.content}))
    elif rows := connection.execute(statement, values).all():
        scores = np.array([row.content for row in rows], np.int32) @ vector.content.astype(np.int32)
        order = np.lexsort(([row.id for row in rows], -scores))
        ids = [rows[n].id for n in order[:NEIGHBOURS]]
    else:
        ids = []
    return load(connection, ids)


@cache
def _search(names: int, terms: int, narrowed: tuple[str, ...], in_database: bool) -> Select[Any]:
    block = [postings.c[column].in_(bindparam(column, expanding=True)) for column in narrowed]
    scans = [(n, block) for n in range(terms)] + [(n, []) for n in range(names if block else 0)]
    found = union_all(
        *(
            select(
                select(postings.c.subject_id)
                .where(postings.c.term == bindparam(f"term_{n}"), *conditions)
                .order_by(*postings.primary_key)
                .limit(literal_column(str(PER_TERM)))
                .subquery()
            )
            for n, conditions in scans
        )
    )
    statement = select(subjects.c.id).where(subjects.c.id.in_(found))
    if not in_database:
        return statement.add_columns(subjects.c.content)
    distance = subjects.c.content.op("<#>", return_type=Float)(bindparam("content"))
    return statement.order_by(distance, subjects.c.id).limit(NEIGHBOURS)


def _columns(vector: Vector) -> dict[str, Any]:
    return {"content": vector.content, "terms": [*vector.names, *vector.words]}


def _post(connection: Connection, vectors: Sequence[tuple[int, Vector]]) -> None:
    rows = [
        {
            "term": term,
            "category_id": _UNKNOWN if vector.category_id is None else vector.category_id,
            "province_id": _UNKNOWN if vector.province_id is None else vector.province_id,
            "subject_id": subject_id,
        }
        for subject_id, vector in vectors
        for term in (*vector.names, *vector.words)
    ]
    if rows:
        connection.execute(insert(postings), rows)
