"""Says which candidates are private: those with a value from a page of a private host.

The hosts are stored, so the answer needs no site config. `reclassifying` changes them.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from sqlalchemy import Connection, bindparam, select

from kyas.store.prepared import PreparedQuery
from kyas.store.tables.flow import candidates
from kyas.store.tables.privacy import private_hosts
from kyas.utils.batches import batched
from kyas.utils.urls import host_of

_BATCH = 500
_PRIVATE_HOSTS = select(private_hosts.c.host).where(private_hosts.c.private)
_ANY_HOST = PreparedQuery(_PRIVATE_HOSTS.limit(1))
_HOSTS_OF_JOB = PreparedQuery(_PRIVATE_HOSTS.where(private_hosts.c.job == bindparam("job")))
_IS_PRIVATE = PreparedQuery(
    select(candidates.c.private).where(candidates.c.candidate_id == bindparam("which"))
)


def hosts(db: Connection, job: str) -> set[str]:
    """Return the hosts whose pages are private in this job."""
    return {host for (host,) in _HOSTS_OF_JOB.rows(db, {"job": job})}


def comes_from(private: Collection[str], url: str, evidence: Mapping[str, Any]) -> bool:
    """Return whether a candidate's page, or one that filled it in, is on one of these hosts."""
    if not private:
        return False
    urls = [url, *(each.get("source_url") for each in evidence.values())]
    return any(host_of(url) in private for url in urls if url)


def is_private(db: Connection, candidate_id: str) -> bool:
    return bool(_IS_PRIVATE.scalar(db, {"which": candidate_id}))


def among(db: Connection, candidate_ids: Iterable[str]) -> set[str]:
    """Return those of the ids whose candidates are private."""
    if not _ANY_HOST.rows(db, {}):
        return set()
    query = select(candidates.c.candidate_id).where(candidates.c.private)
    return {
        which
        for batch in batched(candidate_ids, _BATCH)
        for which in db.scalars(query.where(candidates.c.candidate_id.in_(batch)))
    }


def any_private(db: Connection) -> bool:
    """Return whether any job has a private candidate."""
    query = select(candidates.c.id).where(candidates.c.private, ~candidates.c.retired)
    return bool(_ANY_HOST.rows(db, {})) and db.scalar(query.limit(1)) is not None
