"""What retractions keep out. A candidate is barred if one of its marks is."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import blake2b

from sqlalchemy import Connection, bindparam, select

from kyas.documents.pdf import document_url
from kyas.items import Candidate
from kyas.store.engines import upsert
from kyas.store.prepared import PreparedQuery
from kyas.store.tables.curation import bars
from kyas.utils.urls import host_of

_OF_JOB = select(bars.c.mark).where(bars.c.job == bindparam("job"))
_ANY = PreparedQuery(_OF_JOB.limit(1))
_AMONG = _OF_JOB.where(bars.c.mark.in_(bindparam("marks")))


def site_mark(host: str) -> str:
    return f"site {host}"


def site_marks(url: str) -> set[str]:
    """Of its host and each domain above it, with and without the port."""
    host = host_of(url)
    names = (name.split(".") for name in (host, host.rpartition(":")[0] or host))
    return {site_mark(".".join(labels[n:])) for labels in names for n in range(len(labels))}


def page_mark(url: str) -> str:
    """A PDF is one page, since another version of it may be split otherwise."""
    return f"page {_digest(document_url(url))}"


def item_marks(candidate: Candidate) -> set[str]:
    """Its id can change with its page or the job, so it is known by its name there too."""
    place, name = document_url(candidate.source_url), (candidate.entity_name or "").casefold()
    named = {f"name {_digest(f'{place} {name}')}"} if name else set()
    return {f"id {candidate.candidate_id}", *named}


def add(connection: Connection, job: str, retraction_id: int, marks: Iterable[str]) -> None:
    rows = [{"job": job, "mark": mark, "retraction_id": retraction_id} for mark in marks]
    if rows:
        connection.execute(upsert(connection, bars).on_conflict_do_nothing(), rows)


def barred(connection: Connection, job: str, found: Sequence[Candidate]) -> set[str]:
    """The ids of those that are."""
    if not found or _ANY.scalar(connection, {"job": job}) is None:
        return set()
    return {
        candidate.candidate_id
        for candidate in found
        if connection.scalar(_AMONG, {"job": job, "marks": _marks(candidate)})
    }


def _marks(candidate: Candidate) -> list[str]:
    url = candidate.source_url
    return [*site_marks(url), page_mark(url), *item_marks(candidate)]


def _digest(text: str) -> str:
    """A URL may be longer than PostgreSQL's keys."""
    return blake2b(text.encode(errors="replace"), digest_size=16).hexdigest()
