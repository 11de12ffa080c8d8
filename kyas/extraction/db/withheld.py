"""Keeps what a candidate gained from retracted pages out of it, until that is undone."""

from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import Connection, delete, insert, select

from kyas.extraction import gained
from kyas.extraction.db import blocklist
from kyas.extraction.db.candidates import from_row
from kyas.items import Candidate, Evidence
from kyas.store.serialise import from_json, to_json
from kyas.store.tables.flow import candidates, visits
from kyas.store.tables.history import withheld_values


def merged(db: Connection, candidate: Candidate) -> Candidate:
    """Return a copy with its withheld values, where it has no others."""
    row = db.execute(select(withheld_values).filter_by(candidate_id=candidate.candidate_id)).first()
    if row is None:
        return candidate
    missing = {k: value for k, value in row.attributes.items() if k not in candidate.attributes}
    evidence = {name: from_json(Evidence, row.evidence[name]) for name in missing}
    return replace(
        candidate, attributes=candidate.attributes | missing, evidence=candidate.evidence | evidence
    )


def withhold(db: Connection, job: str, candidate: Candidate) -> Candidate:
    """Store a candidate's blocked values in place of any before, and return it without them."""
    which = candidate.candidate_id
    db.execute(delete(withheld_values).filter_by(candidate_id=which))
    blocked = blocklist.blocked_urls(db, job, set(gained.sources(candidate).values()))
    names = gained.names_from(candidate, blocked)
    if names:
        attributes = {name: candidate.attributes[name] for name in names}
        evidence = {name: to_json(candidate.evidence[name]) for name in names}
        row = {"candidate_id": which, "attributes": attributes, "evidence": evidence}
        db.execute(insert(withheld_values), row)
    return gained.without(candidate, names)


def enriched(db: Connection, job: str) -> Iterator[Candidate]:
    """Yield the candidates that may have gained values, including retracted ones."""
    query = select(candidates).where(
        candidates.c.job == job,
        ~candidates.c.retired | candidates.c.retracted,
        candidates.c.candidate_id.in_(select(visits.c.candidate_id)),
    )
    query = query.order_by(candidates.c.id).execution_options(yield_per=200)
    return map(from_row, db.execute(query))


def has_gained_from(candidate: Candidate, keys: set[str]) -> bool:
    """Return whether these keys of a blocklist cover a page that gave a candidate a value."""
    return any(keys & blocklist.url_keys(url) for url in gained.sources(candidate).values())


def holders(db: Connection, job: str) -> list[str]:
    """Return the ids of the candidates that have withheld values."""
    query = select(withheld_values.c.candidate_id).join(candidates).where(candidates.c.job == job)
    return list(db.scalars(query))
