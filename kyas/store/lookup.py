"""What an id that a user gives stands for."""

from __future__ import annotations

from dataclasses import dataclass

from sqlalchemy import Connection, select

from kyas.documents.urls import normalise
from kyas.errors import InputError, NotFoundError
from kyas.store.tables.crawl import jobs
from kyas.store.tables.flow import candidates
from kyas.store.tables.library import decisions, entries, members, subjects


@dataclass(frozen=True)
class Target:
    """A candidate or, without one, a subject and its entry."""

    job: str
    subject_id: int | None
    candidate_id: str | None = None


def find(connection: Connection, reference: str, job: str | None = None) -> list[Target]:
    """By the id of an entry, a candidate or a decision, a subject's key or a page's URL."""
    reference = reference.strip().encode(errors="replace").decode().replace("\0", "")
    names = [job] if job else list(connection.scalars(select(jobs.c.name)))
    decided = select(decisions.c.candidate_id).filter_by(decision_id=reference).scalar_subquery()
    of_candidate = (
        select(candidates.c.job, members.c.subject_id, candidates.c.candidate_id)
        .outerjoin_from(candidates, members)
        .order_by(candidates.c.id)
    )
    at_url = candidates.c.url.in_([reference, normalise(reference) or reference])
    queries = (
        select(entries.c.job, entries.c.subject_id).filter_by(entry_id=reference),
        of_candidate.where(candidates.c.candidate_id == reference),
        of_candidate.where(candidates.c.candidate_id == decided),
        select(subjects.c.job, subjects.c.id).where(
            subjects.c.job.in_(names), subjects.c.key == reference
        ),
        of_candidate.where(candidates.c.job.in_(names), at_url, ~candidates.c.retired),
    )
    for query in queries:
        if found := [Target(*row) for row in connection.execute(query) if job in (None, row.job)]:
            return found
    raise NotFoundError(f"{reference!r}: no entry, candidate or decision has this id, key or URL")


def find_one(connection: Connection, reference: str, job: str | None = None) -> Target:
    first, *more = find(connection, reference, job)
    if more:
        raise InputError(f"{reference!r}: stands for {len(more) + 1} records; give the id of one")
    return first
