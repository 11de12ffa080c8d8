"""Stores the imported records, with which candidates are compared."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, func, select

from kyas.documents.sentences import split_sentences
from kyas.items import Candidate
from kyas.store.engines import put_rows
from kyas.store.tables.collections import baseline, links
from kyas.store.tables.library import subjects

_ADAPTER = TypeAdapter(Candidate)
_EXPORTED = ("entity_name", "aliases", "category_id", "province_id", "origin", "attributes")
_OF_SUBJECT = (
    select(baseline.c.profile, baseline.c.data)
    .where(baseline.c.subject_id == bindparam("subject"))
    .order_by(baseline.c.id)
    .limit(bindparam("limit"))
)


class ImportedVersion(NamedTuple):
    content_hash: str
    subject_id: int | None
    name: str


def versions(db: Connection, job: str) -> dict[str, ImportedVersion]:
    """Return the stored version of each imported record, by its `candidate_id`."""
    held = baseline.c
    name = held.data["entity_name"].as_string()
    query = select(held.candidate_id, held.content_hash, held.subject_id, name).filter_by(job=job)
    return {key: ImportedVersion(*version) for key, *version in db.execute(query)}


def names(db: Connection, job: str) -> list[str]:
    name = baseline.c.data["entity_name"].as_string()
    return list(db.scalars(select(name).where(baseline.c.job == job, name.is_not(None))))


def subject_keys(db: Connection, job: str) -> set[str]:
    return set(db.scalars(select(subjects.c.key).where(subjects.c.job == job)))


def put(
    db: Connection,
    job: str,
    found: Sequence[tuple[Candidate, int | None, dict[str, Any] | None]],
) -> None:
    """Store records, each with its subject and profile, in place of their earlier versions."""
    rows = [
        {
            "candidate_id": record.candidate_id,
            "job": job,
            "content_hash": record.content_hash,
            "subject_id": subject_id,
            "profile": profile,
            "data": _ADAPTER.dump_python(record, mode="json", exclude_defaults=True),
        }
        for record, subject_id, profile in found
    ]
    put_rows(db, baseline, rows, "candidate_id")


def of_subject(
    db: Connection, subject_id: int, limit: int
) -> list[tuple[Candidate, dict[str, Any]]]:
    """Return a subject's imported records, each with its profile."""
    rows = db.execute(_OF_SUBJECT, {"subject": subject_id, "limit": limit})
    return [(_record(row.data), row.profile) for row in rows]


def export(db: Connection, job: str | None) -> Iterator[dict[str, Any]]:
    key = func.coalesce(subjects.c.key, links.c.cluster_id)
    query = (
        select(baseline.c.job, baseline.c.data, key)
        .outerjoin(subjects)
        .outerjoin(links, links.c.candidate_id == baseline.c.candidate_id)
        .order_by(baseline.c.id)
    )
    if job is not None:
        query = query.where(baseline.c.job == job)
    for owner, data, subject in db.execute(query.execution_options(yield_per=500)):
        record = _record(data)
        yield {
            "objectID": record.candidate_id,
            "baseline_id": record.baseline_id,
            "job": owner,
            "canonical_entity_key": subject,
            "title": record.source.title,
            **{name: getattr(record, name) for name in _EXPORTED},
            "facts": [fact.claim for fact in record.facts],
        }


def _record(data: dict[str, Any]) -> Candidate:
    """Load a record. Its sentences are split only now, as most never meet a candidate."""
    record = _ADAPTER.validate_python(data)
    record.facts = [
        replace(passage, claim=sentence)
        for passage in record.facts
        for sentence in split_sentences(passage.claim)
    ]
    return record
