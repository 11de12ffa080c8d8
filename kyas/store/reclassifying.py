"""Makes hosts private or public, with everything that is already stored from them."""

import logging
import time
from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, bindparam, func, select, update

from kyas.errors import InputError
from kyas.items import Stage
from kyas.jobs.sites import Site, Sites
from kyas.store import changes, jobs, privacy, records
from kyas.store.engines import put_rows
from kyas.store.tables.collections import links
from kyas.store.tables.events import events
from kyas.store.tables.flow import candidates
from kyas.store.tables.library import contributions, entries, members
from kyas.store.tables.privacy import private_hosts
from kyas.store.tables.search import NOW_PRIVATE, ledger
from kyas.utils.batches import batched

logger = logging.getLogger(__name__)

_BATCH = 500


def apply_sites(db: Connection, job: str, sites: Sites) -> None:
    """Store what site configs say of their hosts. A host without a config stays as it is.

    What was fetched with credentials is still stored after they are removed from the config, so
    such a host is public only while its config says so.
    """
    known = _known(db, job)
    written = set(sites.named_hosts)  # a crawler's stored config never has the credentials
    wanted = {}
    for host, site in sites.by_host.items():
        if site.is_private or site.has_credentials:
            wanted[host] = site.is_private
        elif host in known and (host in written or site.private is False):
            wanted[host] = site.private is None
    _set(db, job, {host: private for host, private in wanted.items() if known.get(host) != private})


def apply_remembered_sites(db: Connection) -> None:
    """Make private what the site configs of earlier crawls call private, after an upgrade."""
    for job in jobs.known(db).values():
        by_host: dict[str, Site] = {}
        for file in job.site_files:
            try:
                by_host |= Sites([file]).by_host
            except InputError as error:
                logger.warning("Whether a site is private is known at its next crawl: %s", error)
        for host, site in by_host.items():
            if site.is_private:
                add_host(db, job.name, host)


def add_host(db: Connection, job: str, host: str) -> None:
    """Make a host private, unless a site config has made it public."""
    if host not in _known(db, job):
        _set(db, job, {host: True})


def _known(db: Connection, job: str) -> dict[str, bool]:
    query = select(private_hosts.c.host, private_hosts.c.private).filter_by(job=job)
    return dict(db.execute(query).all())


def _set(db: Connection, job: str, changed: Mapping[str, bool]) -> None:
    if not changed:
        return
    rows = [{"job": job, "host": host, "private": private} for host, private in changed.items()]
    put_rows(db, private_hosts, rows, "job", "host")
    hidden, released = _misclassified(db, job)
    for ids in batched(hidden, _BATCH):
        _hide(db, ids)
    for ids in batched(released, _BATCH):
        _release(db, ids)


def _misclassified(db: Connection, job: str) -> tuple[list[str], list[str]]:
    """Return the ids of the candidates that must become private, and of those that must not."""
    hosts = privacy.hosts(db, job)
    columns = (candidates.c.url, candidates.c.data["evidence"], candidates.c.private)
    query = select(candidates.c.candidate_id, *columns).filter_by(job=job)
    hidden: list[str] = []
    released: list[str] = []
    for which, url, evidence, was_private in db.execute(query.execution_options(yield_per=_BATCH)):
        if privacy.comes_from(hosts, url, evidence or {}) != was_private:
            (released if was_private else hidden).append(which)
    return hidden, released


def _hide(db: Connection, ids: Sequence[str]) -> None:
    _mark(db, ids, private=True)
    entry_ids = _withdraw_entries(db, ids)
    sent = ledger.c.key.in_([*ids, *entry_ids])
    db.execute(update(ledger).where(sent).values(state=NOW_PRIVATE, problem=None))


def _release(db: Connection, ids: Sequence[str]) -> None:
    _mark(db, ids, private=False)
    # The relay has passed over these points, and sends what has a new number.
    query = select(events.c.time_ns).where(events.c.record_id.in_(ids))
    if points := [{"which": time_ns} for time_ns in db.scalars(query.order_by(events.c.sequence))]:
        last = select(func.max(events.alias().c.sequence)).scalar_subquery()
        point = events.c.time_ns == bindparam("which")
        db.execute(update(events).where(point).values(sequence=last + 1), points)


def _mark(db: Connection, ids: Sequence[str], *, private: bool) -> None:
    """Mark candidates and their records, and queue those that are matched for a new decision."""
    change = update(candidates).where(candidates.c.candidate_id.in_(ids))
    db.execute(change.values(private=private))
    for which in ids:
        records.set_private(db, which, private)
    is_member = select(members.c.id).filter_by(candidate_id=candidates.c.candidate_id).exists()
    is_linked = select(links.c.id).filter_by(candidate_id=candidates.c.candidate_id).exists()
    is_decided = candidates.c.stage.is_(None) | (candidates.c.stage == Stage.PUBLISH)
    again = change.where(is_member | is_linked, is_decided, ~candidates.c.retired)
    db.execute(again.values(stage=Stage.DECIDE, reason=None))


def _withdraw_entries(db: Connection, ids: Sequence[str]) -> Sequence[str]:
    """Withdraw the entries that use these candidates, until they are composed without them."""
    subjects = select(contributions.c.subject_id).where(contributions.c.candidate_id.in_(ids))
    change = update(entries).where(entries.c.subject_id.in_(subjects), ~entries.c.withdrawn)
    change = change.values(withdrawn=True, updated_at=time.time())
    entry_ids = db.scalars(change.returning(entries.c.entry_id)).all()
    for entry_id in entry_ids:
        changes.touch(db, entry_id)
    return entry_ids
