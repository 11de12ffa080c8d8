"""The keys that retractions block. A candidate is blocked if one of its keys is."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

from sqlalchemy import Connection, bindparam, select

from kyas.documents.pdf import document_url
from kyas.items import Candidate
from kyas.store.engines import upsert
from kyas.store.prepared import PreparedQuery
from kyas.store.tables.curation import bars
from kyas.utils.urls import host_of

_KEYS = select(bars.c.mark).where(bars.c.job == bindparam("job"))
_ANY = PreparedQuery(_KEYS.limit(1))
_AMONG = _KEYS.where(bars.c.mark.in_(bindparam("marks")))


def site_key(host: str) -> str:
    return f"site {host}"


def site_keys(url: str) -> set[str]:
    """Return the keys of a URL's host and each domain above it, with and without the port."""
    host = host_of(url)
    names = (name.split(".") for name in (host, host.rpartition(":")[0] or host))
    return {site_key(".".join(labels[n:])) for labels in names for n in range(len(labels))}


def page_key(url: str) -> str:
    """Return a page's key. A PDF is one page, as another version may be split differently."""
    return f"page {_digest(document_url(url))}"


def url_keys(url: str) -> set[str]:
    return {*site_keys(url), page_key(url)}


def item_keys(candidate: Candidate) -> set[str]:
    """Return the keys of a candidate's id and, since the id can change, of its name on its page."""
    place, name = document_url(candidate.source_url), (candidate.entity_name or "").casefold()
    named = {f"name {_digest(f'{place} {name}')}"} if name else set()
    return {f"id {candidate.candidate_id}", *named}


def add(db: Connection, job: str, retraction_id: int, keys: Iterable[str]) -> None:
    rows = [{"job": job, "mark": key, "retraction_id": retraction_id} for key in keys]
    if rows:
        db.execute(upsert(db, bars).on_conflict_do_nothing(), rows)


def blocked_candidate_ids(db: Connection, job: str, found: Sequence[Candidate]) -> set[str]:
    """Return the ids of the candidates that a retraction blocks."""
    if not found or _ANY.scalar(db, {"job": job}) is None:
        return set()
    return {
        candidate.candidate_id
        for candidate in found
        if db.scalar(_AMONG, {"job": job, "marks": _keys(candidate)})
    }


def blocked_urls(db: Connection, job: str, wanted: Iterable[str]) -> set[str]:
    return {url for url in wanted if db.scalar(_AMONG, {"job": job, "marks": [*url_keys(url)]})}


def _keys(candidate: Candidate) -> list[str]:
    return [*url_keys(candidate.source_url), *item_keys(candidate)]


def _digest(text: str) -> str:
    # A URL may be longer than PostgreSQL's keys.
    return blake2b(text.encode(errors="replace"), digest_size=16).hexdigest()
