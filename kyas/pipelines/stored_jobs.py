"""Finds stored jobs and runs them outside a crawl. Imports are late, to start commands fast."""

from __future__ import annotations

import logging
import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from scrapy.utils.project import get_project_settings

from kyas.errors import InputError, NothingStoredError, suggestion
from kyas.items import Stage
from kyas.utils import process_stats

if TYPE_CHECKING:
    from scrapy.settings import Settings

    from kyas.config import Config
    from kyas.jobs import Job
    from kyas.jobs.sites import Sites
    from kyas.pipelines.stages.session import Session
    from kyas.publishing.delivery.downloads import Politeness
    from kyas.store import Store
    from kyas.store.jobs import KnownJob

logger = logging.getLogger(__name__)


@contextmanager
def open_session(
    store: Store,
    config: Config,
    known: KnownJob,
    command: str,
    settings: Settings | None = None,
    *,
    only: Collection[Stage] = tuple(Stage),
    stopping: Callable[[], bool] = lambda: False,
) -> Iterator[Session]:
    """Open a run of a stored job. At its end, send what is due and print a report."""
    from kyas.jobs.site_checks import check_sites
    from kyas.pipelines.stages.session import Session
    from kyas.publishing.delivery.outbox import Outbox
    from kyas.search.indexing.updater import IndexUpdater
    from kyas.store.runs import Run

    enabled = config.stages
    config = config.only(only)
    job = known.load(config.domains)
    in_pool = command == "work" and config.queues_enabled
    missing = known.missing_sites() if in_pool else []
    if missing:
        raise InputError(f"{missing[0]}: this site config of job {job.name} is not on this machine")
    sites = stored_sites(store, known, config)
    check_sites(sites, job)
    counts: Counter[str] = Counter()
    run = Run(store, job.name, command, config.lease_seconds)
    run.keep_alive(counts.copy)
    reason = "failed"
    try:
        count = process_stats.counting(job.name, lambda name: counts.update([f"kyas/{name}"]))
        outbox = None
        if job.entries and config.publisher and config.publish_enabled:
            outbox = Outbox(
                store, job, config, build_politeness(config, sites, settings, store), count
            )
        updater = IndexUpdater(store, config, [job]) if config.publish_enabled else None
        session = Session(job, store, run.id, config, sites, count, outbox, updater, stopping)
        if not in_pool:  # whose members must not overwrite what a crawl has just stored
            session.remember(known.reference)
        if session.context.pool:
            print(session.context.pool.describe(), file=sys.stderr)
        try:
            yield session
            session.send()
            reason = "finished"
        finally:
            session.close()
            _report(session, counts, enabled)
        if outbox:
            outbox.check()
        if updater:
            updater.check()
    finally:
        run.end(reason, counts)


def _report(session: Session, counts: Counter[str], enabled: Collection[Stage]) -> None:
    from kyas.pipelines.funnel import funnel, waiting_lines
    from kyas.publishing.delivery.report import sent_lines, unsent_lines
    from kyas.publishing.events.report import run_lines
    from kyas.search.indexing.report import update_lines
    from kyas.utils.formatting import tally

    job, store = session.context.job, session.context.store
    done = tally(dict(funnel(job, counts)[1:]))
    lines = list(waiting_lines(session.left_waiting, enabled))
    lines += session.hold_lines
    lines += sent_lines(session.outbox) if session.outbox else []
    lines += run_lines(session.events)
    lines += update_lines(session.updater) if session.updater else []
    named = session.outbox.target if session.outbox else None
    with store.read() as db:
        lines += unsent_lines(db, job.name, but=named)
    print(f"{job.name}: {done or 'nothing new'}", *lines, sep="\n  ", file=sys.stderr)


def update_indices(store: Store, config: Config) -> None:
    """Bring the search indices up to date after a change outside a run."""
    from kyas.search.indexing.report import update_lines
    from kyas.search.indexing.updater import IndexUpdater

    with closing(IndexUpdater(store, config)) as updater:
        updater.step(final=updater.is_idle())
    for line in update_lines(updater):
        print(line, file=sys.stderr)
    updater.check()


def stored_sites(store: Store, known: KnownJob, config: Config) -> Sites:
    """Return a job's site configs, with those of its crawlers."""
    from kyas.factory.db import crawlers

    sites = sites_of(known, config)
    with store.read() as db:
        for crawler in crawlers.every(db, job=known.name):
            sites.add_stored(crawler.site)
    return sites


def sites_of(known: KnownJob, config: Config) -> Sites:
    from kyas.jobs.sites import Sites

    missing = known.missing_sites()
    for file in missing:
        logger.warning("%s: this site config of job %s is gone, and is left out", file, known.name)
    return Sites([*(file for file in known.site_files if file not in missing), *config.sites])


def build_politeness(
    config: Config, sites: Sites, settings: Settings | None, store: Store
) -> Politeness:
    """Return the limits by which images are fetched outside a crawl."""
    from kyas.crawler.environment import check_numbers
    from kyas.publishing.delivery.downloads import Politeness
    from kyas.scheduler.db import turns
    from kyas.scheduler.pacing import Pacing
    from kyas.utils.addresses import NamedHosts
    from kyas.utils.urls import without_port

    settings = settings or get_project_settings()
    check_numbers(settings)
    delays = {h: site.delay for h, site in sites.by_host.items() if site.delay is not None}
    slots = {without_port(host): {"delay": delay} for host, delay in delays.items()}
    slots |= settings.getdict("DOWNLOAD_SLOTS")
    pacing = Pacing(
        settings.getfloat("DOWNLOAD_DELAY"), 1, slots, book_turn=partial(turns.book, store)
    )
    return Politeness(
        settings["USER_AGENT"] if settings.getpriority("USER_AGENT") else config.user_agent,
        NamedHosts([*config.allowed_hosts, *sites.named_hosts]),
        pacing,
        settings.getfloat("DOWNLOAD_TIMEOUT"),
        settings.getint("DOWNLOAD_MAXSIZE"),
    )


def stored_jobs(store: Store, reference: str | None) -> list[KnownJob]:
    """Return all jobs of the store, or the one that `--job` means."""
    from kyas.store import jobs

    name = stored_job_name(store, reference)
    with store.read() as db:
        known = [job for job in jobs.known(db).values() if name in {None, job.name}]
    if reference is None or reference == name:
        return known
    return [replace(job, reference=reference) for job in known]


def jobs_with_entries(store: Store, reference: str | None) -> list[tuple[KnownJob, Job]]:
    """Load those of `stored_jobs` that write entries."""
    loaded = [(known, known.load()) for known in stored_jobs(store, reference)]
    found = [(known, job) for known, job in loaded if job.entries]
    if found:
        return found
    if reference is None:
        raise NothingStoredError("No stored job writes entries.")
    raise InputError(f"job {reference} has stored no entries")


def stored_job_name(store: Store, reference: str | None) -> str | None:
    """Return the stored name of the job that `--job` gives by its name or its file."""
    from kyas.jobs import load_job
    from kyas.pipelines import totals

    if reference is None:
        return None
    with store.read() as db:
        names = totals.owners(db)
    if reference in names:
        return reference
    hint = None if Path(reference).exists() else suggestion(reference, names)
    if hint:
        raise InputError(f"--job {reference}: no such job in the store{hint}")
    return load_job(reference).name
