"""Stores the values, terms and clusters of records that are linked field by field."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select, update

from kyas.store.engines import upsert
from kyas.store.tables.collections import link_terms, links
from kyas.utils.batches import batched

_CHUNK = 5000  # values in one statement
_MAX_NEIGHBOURS = 500
_UPDATE = update(links).where(links.c.candidate_id == bindparam("which"))


class Linked(NamedTuple):
    id: int
    candidate_id: str
    imported: bool
    fields: dict[str, Any]
    apart: bool
    cluster_id: str
    evidence: str | None


class Encoded(NamedTuple):
    candidate_id: str
    fields: dict[str, Any]
    terms: Iterable[tuple[str, str]]  # each with its holder, which may be unknown


def put(db: Connection, job: str, found: Sequence[Encoded], *, imported: bool) -> None:
    """Store records. A new one is a cluster of its own, and a known one keeps its cluster."""
    insert = upsert(db, links)
    statement = insert.on_conflict_do_update(
        index_elements=["candidate_id"], set_={"fields": insert.excluded.fields}
    ).returning(links.c.candidate_id, links.c.id)
    same = {"job": job, "imported": imported, "apart": False}
    for chunk in batched(found, _CHUNK):
        rows = [
            same | {"candidate_id": name, "cluster_id": name, "fields": fields}
            for name, fields, _ in chunk
        ]
        ids = {row.candidate_id: row.id for row in db.execute(statement, rows)}
        db.execute(delete(link_terms).where(link_terms.c.link_id.in_(ids.values())))
        terms = sorted(
            (_hash(job, term), _hash(job, holder) if holder else 0, ids[record.candidate_id])
            for record in chunk
            for term, holder in record.terms
        )
        if terms:
            slot = "?" if db.dialect.name == "sqlite" else "%s"
            values = f"(term, holder, link_id) VALUES ({slot}, {slot}, {slot})"
            db.exec_driver_sql(f"INSERT INTO link_terms {values}", terms)


def remove(db: Connection, link_id: int) -> None:
    db.execute(delete(link_terms).where(link_terms.c.link_id == link_id))
    db.execute(delete(links).where(links.c.id == link_id))


def get(db: Connection, candidate_id: str) -> Linked | None:
    return next(iter(_load(db, links.c.candidate_id == candidate_id)), None)


def job_of(db: Connection, candidate_id: str) -> str | None:
    job: str | None = db.scalar(select(links.c.job).filter_by(candidate_id=candidate_id))
    return job


def of_job(db: Connection, job: str) -> list[Linked]:
    return _load(db, links.c.job == job)


def around(db: Connection, job: str, cluster_id: str, terms: Iterable[str]) -> list[Linked]:
    """Return a cluster, and the whole clusters of the records that have any of the terms."""
    holding = (
        select(links.c.cluster_id)
        .join(link_terms, link_terms.c.link_id == links.c.id)
        .where(link_terms.c.term.in_([_hash(job, term) for term in terms]))
        .distinct()
        .order_by(links.c.cluster_id)
        .limit(_MAX_NEIGHBOURS)
    )
    clusters = {cluster_id, *db.scalars(holding)}
    return _load(db, links.c.job == job, links.c.cluster_id.in_(clusters))


def holders(db: Connection, job: str, terms: Collection[str]) -> dict[str, int]:
    by_number = {_hash(job, term): term for term in terms}
    count = select(link_terms.c.term, func.count(link_terms.c.holder.distinct()))
    known = count.where(link_terms.c.holder != 0).group_by(link_terms.c.term)
    return {
        by_number[number]: total
        for chunk in batched(by_number, _CHUNK)
        for number, total in db.execute(known.where(link_terms.c.term.in_(chunk)))
    }


def set_columns(db: Connection, changes: Mapping[str, Mapping[str, Any]]) -> None:
    """Set the same columns of several records, given by `candidate_id`."""
    if changes:
        db.execute(_UPDATE, [{"which": key, **values} for key, values in changes.items()])


def _load(db: Connection, *where: ColumnElement[bool]) -> list[Linked]:
    """Return the matching records, the imported ones first and then the oldest."""
    query = select(*(links.c[name] for name in Linked._fields)).where(*where)
    rows = db.execute(query.order_by(links.c.imported.desc(), links.c.id))
    return [Linked(*row) for row in rows]


def _hash(job: str, text: str) -> int:
    return int.from_bytes(blake2b(f"{job}\n{text}".encode(), digest_size=8).digest(), signed=True)
