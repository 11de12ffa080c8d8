"""Indexes subjects, and finds a candidate's neighbours.

Scanning a block (a category and province) is too slow at a million entries, and an approximate
index answers differently on each database. So B-tree postings pick the block's subjects that share
a name, a word or most of a list with the query, and their vectors are scored exactly."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Connection, Executable, bindparam, delete, insert, select, sql, text, update

from kyas.store.tables.library import DIMENSIONS, postings, subjects
from kyas.store.vectors import Content

NEIGHBOURS = 12
PER_TERM = 40  # a word that more subjects of a block share says little about any of them
_UNKNOWN = -1


@dataclass(frozen=True)
class Vector:
    category_id: int | None
    province_id: int | None
    content: Content
    terms: list[int]  # under which it is found


@dataclass(frozen=True)
class NeighbourQuery:
    """What to look for, and in which block. None stands for any category, or any province."""

    content: Content
    terms: list[int]
    names: list[int]  # terms that are also looked for outside the block
    categories: list[int] | None
    provinces: list[int] | None


class IndexHit(NamedTuple):
    subject_id: int
    revision: int


@dataclass(frozen=True)
class IndexedSubject:
    id: int
    key: str
    revision: int
    profile: dict[str, Any]


_SUBJECTS = select(subjects.c.id, subjects.c.key, subjects.c.revision, subjects.c.profile)
_BY_ID = _SUBJECTS.where(subjects.c.id.in_(bindparam("ids")))
_REVISIONS = _BY_ID.with_only_columns(subjects.c.id, subjects.c.revision)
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
_ADD_POSTINGS = "INSERT INTO postings (term, category_id, province_id, subject_id)"
_REMOVE_POSTINGS = delete(postings).where(
    postings.c.term.in_(bindparam("terms")), postings.c.subject_id == bindparam("which")
)


def add(db: Connection, job: str, new: Sequence[tuple[str, Vector, dict[str, Any]]]) -> list[int]:
    """Index subjects, each given as a free key, a vector and a profile. Returns their ids."""
    rows = [
        {"job": job, "key": key, "revision": 0, "profile": profile, **_columns(vector)}
        for key, vector, profile in new
    ]
    ids = {row.key: row.id for row in db.execute(_ADD, rows)}
    _add_postings(db, [(ids[key], vector) for key, vector, _ in new])
    return [ids[key] for key, _, _ in new]


def change(db: Connection, subject_id: int, encoded: tuple[Vector, dict[str, Any]] | None) -> None:
    """Reindex a subject. With None it can no longer be found, but keeps its key."""
    which = {"which": subject_id}
    db.execute(_REMOVE_POSTINGS, which | {"terms": db.scalar(_TERMS, which)})
    if encoded is None:
        db.execute(_CHANGE, which | {"terms": []})
    else:
        db.execute(_CHANGE, which | _columns(encoded[0]) | {"profile": encoded[1]})
        _add_postings(db, [(subject_id, encoded[0])])


def id_of(db: Connection, job: str, key: str) -> int | None:
    found: int | None = db.scalar(_BY_KEY, {"job": job, "key": key})
    return found


def free_key(db: Connection, job: str, wanted: str) -> str:
    key, number = wanted, 1
    while id_of(db, job, key) is not None:
        number += 1
        key = f"{wanted}:{number}"
    return key


def load(db: Connection, ids: Sequence[int]) -> list[IndexedSubject]:
    rows = db.execute(_BY_ID, {"ids": ids}) if ids else ()
    return sorted((IndexedSubject(*row) for row in rows), key=lambda subject: ids.index(subject.id))


def revisions(db: Connection, ids: Sequence[int]) -> dict[int, int]:
    return dict(db.execute(_REVISIONS, {"ids": ids}).all()) if ids else {}


def search(db: Connection, query: NeighbourQuery) -> list[IndexHit]:
    """Return the subjects with the highest scores, best first and then oldest first."""
    block = {"category_id": query.categories, "province_id": query.provinces}
    narrowed = {column: [*ids, _UNKNOWN] for column, ids in block.items() if ids is not None}
    values = {"terms": query.terms, "names": query.names, **narrowed}
    if db.dialect.name == "postgresql":
        hits = db.execute(_postgresql_search(*narrowed), values | {"content": query.content})
        return [IndexHit(*row) for row in hits]
    arrays = {name: json.dumps(numbers) for name, numbers in values.items()}
    rows = db.execute(_sqlite_search(*narrowed), arrays).all()
    contents = np.frombuffer(b"".join(row.content for row in rows), np.int8)
    scores = contents.reshape(-1, DIMENSIONS).astype(np.int32) @ query.content.astype(np.int32)
    return [IndexHit(*rows[n][:2]) for n in np.argsort(-scores, kind="stable")[:NEIGHBOURS]]


def _scan(conditions: Sequence[str]) -> str:
    return f"""
        SELECT subject_id FROM postings WHERE {" AND ".join(["term = wanted.value", *conditions])}
        ORDER BY category_id, province_id, subject_id LIMIT {PER_TERM}"""


@cache
def _sqlite_search(*narrowed: str) -> Executable:
    block = [f"{column} IN (SELECT value FROM json_each(:{column}))" for column in narrowed]
    found = "SELECT s.id FROM json_each({}) AS wanted CROSS JOIN subjects AS s ON s.id IN ({})"
    return text(f"""
        SELECT id, revision, content FROM subjects WHERE id IN (
            {found.format(":terms", _scan(block))} UNION {found.format(":names", _scan([]))}
        ) ORDER BY id""")


@cache
def _postgresql_search(*narrowed: str) -> Executable:
    from pgvector.sqlalchemy import HALFVEC  # only in the `postgres` extra

    block = [f"{column} = ANY(CAST(:{column} AS integer[]))" for column in narrowed]
    found = "SELECT subject_id FROM unnest(CAST({} AS bigint[])) wanted(value), LATERAL ({}) p"
    ids = f"{found.format(':terms', _scan(block))} UNION {found.format(':names', _scan([]))}"
    distance = sql.column("content", HALFVEC).max_inner_product(bindparam("content", type_=HALFVEC))
    query = select(subjects.c.id, subjects.c.revision).where(text(f"id = ANY(ARRAY({ids}))"))
    return query.order_by(distance, subjects.c.id).limit(NEIGHBOURS)


def _columns(vector: Vector) -> dict[str, Any]:
    return {"content": vector.content, "terms": vector.terms}


def _add_postings(db: Connection, vectors: Sequence[tuple[int, Vector]]) -> None:
    """Insert through the driver, since SQLAlchemy would take longer than the database."""
    rows = sorted(
        (term, _or_unknown(vector.category_id), _or_unknown(vector.province_id), subject_id)
        for subject_id, vector in vectors
        for term in vector.terms
    )
    if not rows:
        return
    if db.dialect.name == "postgresql":
        arrays = "%s::bigint[], %s::integer[], %s::integer[], %s::bigint[]"
        columns = tuple(map(list, zip(*rows, strict=True)))
        db.exec_driver_sql(f"{_ADD_POSTINGS} SELECT * FROM unnest({arrays})", [columns])
    else:
        db.exec_driver_sql(f"{_ADD_POSTINGS} VALUES (?, ?, ?, ?)", rows)


def _or_unknown(number: int | None) -> int:
    return _UNKNOWN if number is None else number
