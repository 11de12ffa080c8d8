"""Adds a batch of seeds when a frontier runs low."""

import logging
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from sqlalchemy import Connection

from kyas.jobs import Job
from kyas.providers import BadReplyError, ExhaustedError
from kyas.scheduler.crawl_state import CrawlState
from kyas.scheduler.db import frontiers, leases
from kyas.seeds import yields
from kyas.seeds.base import Batch, Source
from kyas.seeds.client import ClosedError, PacedHttp
from kyas.seeds.db import seeds
from kyas.seeds.db.seeds import SeedQuery
from kyas.seeds.pool import EMPTY, SourcePool
from kyas.seeds.schedule import NameQuery, QuerySchedule
from kyas.store import Store
from kyas.utils.urls import host_of

logger = logging.getLogger(__name__)

HOST_SHARE = 20  # of a host's URLs count towards `low`, for its delay lets it give no more soon
MAX_UNANSWERED = 20  # queries in a row without any answer, after which a source sits out the run
RECHECK_SECONDS = 60.0  # a late yield can make the next page of a search worth reading
NAME_RESULTS = 5  # taken from a search for a wanted subject; later ones are seldom about it
# Results bring new names, so a run may search for only so many, and then for one in every so many
# URLs that it takes. That is also how often it does so while the frontier has good links.
FIRST_NAMES = 500
URLS_A_NAME = 25


class Seeder:
    """Asks the seed sources. It belongs to one thread, though any may close it."""

    def __init__(
        self,
        job: Job,
        store: Store,
        crawl_state: CrawlState,
        sources: Mapping[str, Source],
        web: PacedHttp,
        count: Callable[[str], None],
    ) -> None:
        self._job = job
        self._count = count
        self._store = store
        self._crawl_state = crawl_state
        self._sources = sources
        self._schedule = QuerySchedule(job, sources)
        self._pool = SourcePool(job, sources, web, store)
        self._paused_until: dict[str, float] = {}
        self._ran_out_at: dict[str, float] = {}
        self._unanswered: Counter[str] = Counter()
        self._fruitless: dict[str, set[str]] = {name: set() for name in sources}
        self._names_asked = 0
        with self._store.read() as db:
            self._spent_at_start = self._spent_at_name = leases.spent(db, crawl_state.frontier.id)
        self.problems: dict[str, str] = {}  # by source

    def add_seeds(self, *, idle: bool) -> bool:
        """Ask one source for a page of seeds if there is room, and return whether one was asked."""
        with self._store.read() as db:
            spent = leases.spent(db, self._crawl_state.frontier.id)
            chosen = self._choose(db, spent, idle=idle)
            if chosen is None and idle:
                self._schedule.wanted.expire()  # the last pages may have left a subject wanted
                chosen = self._choose(db, spent, idle=idle)
        if chosen is None:
            return False
        name, query = chosen
        if isinstance(query, NameQuery):
            self._names_asked += 1
            self._spent_at_name = spent
        try:
            batch = self._pool.read(name, query.text, query.cursor or {})
        except ClosedError:
            return False
        except ExhaustedError as error:
            self._paused_until[name] = error.until or float("inf")
            self.problems[name] = error.reason
        except BadReplyError as error:
            self._fruitless[name].add(query.text)
            self._count_unanswered(name)
            self._report(name, f"{query.text}: {error}".removeprefix(": "))
        else:
            self._store_batch(name, query, batch)
            self._note_answer(name, query, batch)
        return True

    def close(self) -> None:
        self._pool.close()

    def _choose(self, db: Connection, spent: int, *, idle: bool) -> tuple[str, SeedQuery] | None:
        if not leases.has_room(db, self._crawl_state.frontier.id, self._crawl_state.budget):
            return None
        schedule = self._schedule
        names_left = FIRST_NAMES + (spent - self._spent_at_start) // URLS_A_NAME - self._names_asked
        next_query = schedule.next_query if names_left > 0 else schedule.own_query
        is_name_due = names_left > 0 and spent >= self._spent_at_name + URLS_A_NAME
        beaten = 0.0  # the frontier has enough that is better than this
        for name, promise in self._ranked(db, idle=idle):
            if not idle and (promise <= beaten or not self._is_low(db, promise)):
                beaten = max(beaten, promise)
                query = (
                    schedule.name_query(db, name, self._fruitless[name]) if is_name_due else None
                )
                if query:
                    return name, query
                continue
            if query := next_query(db, name, self._fruitless[name]):
                return name, query
            self._ran_out_at[name] = time.time()
            if not (name in self.problems or seeds.totals(db, self._schedule.keys[name]).offered):
                self._report(name, EMPTY)
        if is_name_due:
            self._spent_at_name = spent  # or all names would be looked through every second
        return None

    def _ranked(self, db: Connection, *, idle: bool) -> Iterator[tuple[str, float]]:
        """Yield the sources that may be asked now, best first, each with its expected yield."""
        now = time.time()
        keys = self._schedule.keys
        awake = [
            name
            for name in self._sources
            if now >= self._paused_until.get(name, 0)
            and (idle or now >= self._ran_out_at.get(name, 0) + RECHECK_SECONDS)
        ]
        recent = {name: seeds.history(db, keys[name], yields.RECENT) for name in awake}
        counts = {name: seeds.totals(db, key).batches for name, key in keys.items()}
        appeal = {n: yields.source_score(recent[n], counts[n], sum(counts.values())) for n in awake}
        least = 0.0
        for name in sorted(awake, key=lambda name: -appeal[name]):
            if appeal[name] < least:
                return
            if yields.is_due(recent[name], now, idle=idle):
                yield name, yields.expected_yield(recent[name])
            elif yields.is_due(recent[name], now, idle=True):
                # While its batch is being fetched, a source not half as good must wait too.
                least = max(least, appeal[name] / 2)

    def _is_low(self, db: Connection, promise: float) -> bool:
        """Return whether too few waiting URLs beat a source; the open web never runs out."""
        state = self._crawl_state
        return not leases.has_better(
            db, state.frontier.id, state.budget, promise, self._job.seeding.low, per_host=HOST_SHARE
        )

    def _store_batch(self, name: str, query: SeedQuery, batch: Batch) -> None:
        crawl_state = self._crawl_state
        titles = {s.url: s.title for s in batch.seeds if crawl_state.scope.follows(s.url)}
        lead = [f"{name}: {query.text}" if query.text else name]
        cursor = None if batch.cursor == query.cursor else batch.cursor
        branches = batch.branches
        if isinstance(query, NameQuery):
            useful = [url for url in titles if query.subject.can_use(url)]
            titles = {url: titles[url] for url in useful[:NAME_RESULTS]}
            cursor, branches = None, {}

        def step(db: Connection) -> int:
            batch_id = seeds.advance(db, self._schedule.keys[name], query, cursor, branches)
            if batch_id is None:
                return 0
            size = crawl_state.enqueuer.seed_batch(db, titles, batch_id, lead)
            seeds.set_batch_size(db, batch_id, len(titles), size)
            if self._sources[name].named_by_user:
                frontiers.mark_seeded(db, crawl_state.frontier, {host_of(url) for url in titles})
            return size

        size = self._store.write(step)
        logger.info("%d seeds from %s", size, lead[0])
        self._count("seeds/tranches")
        for _ in range(size):
            self._count("seeds/added")

    def _note_answer(self, name: str, query: SeedQuery, batch: Batch) -> None:
        if not self._fruitless[name]:
            self.problems.pop(name, None)
        if batch.seeds:
            self._unanswered[name] = 0
        elif isinstance(query, NameQuery):
            return  # a rare name finds nothing, however well the source works
        elif self._sources[name].searches:
            if self._count_unanswered(name):
                self._report(name, f"no answer to {MAX_UNANSWERED} queries in a row")
        elif query.text and not (query.led_by or batch.cursor or batch.branches):
            self._fruitless[name].add(query.text)
            self._report(name, f"nothing under {', '.join(sorted(self._fruitless[name]))}")

    def _count_unanswered(self, name: str) -> bool:
        """Count a query without an answer, and return whether the source is given up."""
        self._unanswered[name] += 1
        if self._unanswered[name] >= MAX_UNANSWERED:
            self._paused_until[name] = float("inf")
        return self._unanswered[name] >= MAX_UNANSWERED

    def _report(self, name: str, problem: str) -> None:
        level = logging.INFO if name in self.problems else logging.WARNING
        logger.log(level, "Seed source %s: %s", name, problem)
        self.problems[name] = problem
