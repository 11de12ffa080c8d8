"""Finds what an id, a key, a URL or a title from a user refers to."""

from dataclasses import dataclass, field

from sqlalchemy import Connection, select

from kyas.errors import InputError, NotFoundError
from kyas.store.tables.crawl import jobs
from kyas.store.tables.flow import candidates
from kyas.store.tables.library import decisions, entries, members, subjects
from kyas.utils.urls import normalise


@dataclass(frozen=True)
class LookupResult:
    """Names a candidate or, without `candidate_id`, a subject and its entry."""

    job: str
    subject_id: int | None
    candidate_id: str | None = None
    entry_id: str | None = field(default=None, compare=False)  # of one found by its title


def find(db: Connection, reference: str, job: str | None = None) -> list[LookupResult]:
    """Look up an entry's id or title, a candidate's or decision's id, a subject's key or a URL."""
    reference = reference.strip().encode(errors="replace").decode().replace("\0", "")
    names = [job] if job else list(db.scalars(select(jobs.c.name)))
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
        found = [LookupResult(*row) for row in db.execute(query) if job in (None, row.job)]
        if found:
            return found
    return [_by_title(db, reference, names)]


def _by_title(db: Connection, title: str, names: list[str]) -> LookupResult:
    """Find the one entry with this title. Namesakes are different subjects, so it fails on two."""
    query = select(entries.c.entry_id, entries.c.job, entries.c.subject_id).where(
        entries.c.job.in_(names),
        entries.c.merged_into.is_(None),
        entries.c.data["title"].as_string() == title,
    )
    rows = db.execute(query.order_by(entries.c.id)).all()
    if not rows:
        raise NotFoundError(
            f"{title!r}: no entry, candidate or decision has this id, key, URL or title"
        )
    if len(rows) > 1:
        ids = ", ".join(row.entry_id for row in rows[:10])
        raise InputError(f"{title!r}: {len(rows)} entries have this title; give one's id ({ids})")
    return LookupResult(rows[0].job, rows[0].subject_id, entry_id=rows[0].entry_id)


def find_one(db: Connection, reference: str, job: str | None = None) -> LookupResult:
    first, *more = find(db, reference, job)
    if more:
        raise InputError(f"{reference!r}: stands for {len(more) + 1} records; give the id of one")
    return first
