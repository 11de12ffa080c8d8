"""Reads the metrics that come from the store, and so are the same in every process."""

import logging
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from threading import Lock

from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import SQLAlchemyError

from kyas.errors import describe
from kyas.items import Stage
from kyas.providers import usage
from kyas.publishing.db import deliveries
from kyas.store import Store, backlog, jobs
from kyas.store.tables.crawl import IS_LEASED, IS_WAITING, urls
from kyas.store.tables.providers import charges

logger = logging.getLogger(__name__)

FRESH_SECONDS = 5.0
COUNT_INTERVAL = 100  # times as long as the counting took, so a large store is counted more seldom
DAY = 86_400
_STATES = {"failed": backlog.FAILED, "paused": backlog.PAUSED, "waiting": ""}


class StoreMetrics(Collector):
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = Lock()
        self._families: list[Metric] = []
        self._stale_at = 0.0

    def collect(self) -> Iterable[Metric]:
        """Return the latest counts without waiting for another scrape, or none in an outage."""
        if self._store.outages.away:
            return []
        if time.monotonic() >= self._stale_at and self._lock.acquire(blocking=False):
            try:
                self._refresh()
            finally:
                self._lock.release()
        return self._families

    def _refresh(self) -> None:
        started = time.monotonic()
        try:
            with self._store.engine.connect() as db:  # `read` would wait out an outage
                self._families = [*_queues(db), *_spend(db)]
        except SQLAlchemyError as error:
            logger.debug("The queues could not be counted: %s", describe(error))
            self._families, self._stale_at = [], time.monotonic() + FRESH_SECONDS
        else:
            self._stale_at = started + max(
                FRESH_SECONDS, COUNT_INTERVAL * (time.monotonic() - started)
            )


def _queues(db: Connection) -> Iterator[Metric]:
    records = _gauge("queue_records", "Records at a stage", "kyas_job", "stage", "state")
    frontier = _gauge("frontier_urls", "URLs still to fetch", "kyas_job")
    outbox = _gauge("outbox_entries", "Entries for a library", "kyas_job", "library", "state")
    dead = _gauge("dead_letters", "What waits for a person to act", "kyas_job", "queue")
    unfetched: Counter[str] = Counter()
    for state in (IS_WAITING, IS_LEASED):  # apart, for each has an index of its own
        query = select(urls.c.job, func.count()).where(state).group_by(urls.c.job)
        unfetched.update(dict(db.execute(query).all()))
    for job in sorted({*jobs.known(db), *unfetched}):
        frontier.add_metric([job], unfetched[job])
        waiting = _waiting(db, job)
        for stage in Stage:
            for name in _STATES:
                records.add_metric([job, stage, name], waiting[stage, name])
            dead.add_metric([job, stage], waiting[stage, "failed"])
        sent = deliveries.totals(db, job)
        for library, states in sent.items():
            for name, number in states.items():
                outbox.add_metric([job, library, name], number)
        dead.add_metric(
            [job, "outbox"], sum(s[deliveries.DeliveryState.REJECTED] for s in sent.values())
        )
    yield from (records, frontier, outbox, dead)


def _waiting(db: Connection, job: str) -> Counter[tuple[Stage, str]]:
    found: Counter[tuple[Stage, str]] = Counter()
    for row in backlog.waiting(db, job):
        state = next(name for name, mark in _STATES.items() if (row.reason or "").startswith(mark))
        found[row.stage, state] += row.records
    return found


def _spend(db: Connection) -> Iterator[Metric]:
    families = [
        _gauge(f"provider_day_{unit}", f"The {unit} of the last 24 hours", "provider")
        for unit in ("calls", "tokens", "dollars")
    ]
    paused = _gauge("provider_resting", "1 while it is paused after failures", "provider")
    sums = func.count(), func.sum(charges.c.tokens), func.sum(charges.c.cost)
    query = select(charges.c.provider, *sums).where(charges.c.made_at > time.time() - DAY)
    spent = {name: rest for name, *rest in db.execute(query.group_by(charges.c.provider))}
    health = usage.health(db)
    for name in sorted({*spent, *health}):
        for family, amount in zip(families, spent.get(name, (0, 0, 0)), strict=True):
            family.add_metric([name], float(amount or 0))
        paused.add_metric([name], name in health and health[name].retry_at > time.time())
    yield from (*families, paused)


def _gauge(name: str, meaning: str, *labels: str) -> GaugeMetricFamily:
    return GaugeMetricFamily(f"kyas_{name}", meaning, labels=labels)
