"""What the components of one crawler share."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar

from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.exceptions import CloseSpider, NotConfigured
from sqlalchemy import Connection

from kyas import vitals
from kyas.config import Config
from kyas.errors import InputError, StoreError
from kyas.frontier.addresses import NamedHosts
from kyas.frontier.pacing import Pacing
from kyas.items import Stage
from kyas.jobs import Job, load_job
from kyas.jobs.sites import Sites
from kyas.stages.session import Session
from kyas.store import Store, launches, turns
from kyas.store.holds import Hold
from kyas.store.launches import Launch
from kyas.store.runs import Run

if TYPE_CHECKING:
    from kyas.pipelines.split import SplitPipeline
    from kyas.scheduler import Scheduler

logger = logging.getLogger(__name__)
failure_logger = logging.getLogger("kyas.failure")  # off when the command prints the failure

T = TypeVar("T")

INTAKE = "intake"
_ATTRIBUTE = "_kyas_runtime"


def _stages_of_a_crawl(job: Job) -> list[Stage]:
    """Those that say what to fetch next. With queues, workers run the rest."""
    enriches = any(shape.enrich_from for shape in job.shapes.values())
    return [Stage.GATE, Stage.CLASSIFY, Stage.EXTRACT] if enriches else [Stage.GATE]


class Runtime:
    """The store is opened on first use, so a crawl that wants only politeness leaves no files."""

    def __init__(self, crawler: Crawler, config: Config, sites: Sites) -> None:
        settings = crawler.settings
        self.crawler = crawler
        self.config = config
        self.sites = sites
        self.named_hosts = NamedHosts(
            [*config.allowed_hosts, *sites.named_hosts],
            trusts_seeds=getattr(crawler.spider, "trusts_seeds", True),
        )
        self.pacing = Pacing(
            settings.getfloat("DOWNLOAD_DELAY"),
            settings.getint("CONCURRENT_REQUESTS_PER_DOMAIN"),
            settings.getdict("DOWNLOAD_SLOTS"),
        )
        self.job_reference: str | None = getattr(crawler.spider, "job_reference", config.job)
        self.job: Job | None = getattr(crawler.spider, "kyas_job", None)
        if self.job is None and self.job_reference:
            self.job = load_job(self.job_reference, config.domains)
        if config.queues_enabled and self.job:
            self.config = config.only(_stages_of_a_crawl(self.job))
        self.room = asyncio.Event()  # clear while a stage is too full for more pages
        self.room.set()
        self.scheduler: Scheduler | None = None
        self.splitter: SplitPipeline | None = None
        self.held: list[Hold] = []  # the hosts whose URLs were left when the crawl ended
        self.seed_problems: dict[str, str] = {}  # by the name of their source
        self.sent: list[str] = []  # what the summary says of the outbox
        self.indexed: list[str] = []  # and of the search indices
        self.failure: BaseException | None = None
        self.end_reason = "failed"
        self.run_id: int | None = None  # once it has a run
        self._counts: Counter[str] = Counter()
        self._counts_lock = Lock()
        self._threads: dict[str, ThreadPoolExecutor] = defaultdict(partial(ThreadPoolExecutor, 1))
        self._tasks: set[asyncio.Future[Any]] = set()
        self.ended = asyncio.Event()  # no more records will come; the store is still open
        self._companions: list[asyncio.Future[Any]] = []
        self._heartbeat: asyncio.Task[None] | None = None
        crawler.signals.connect(self._spider_opened, signals.spider_opened)
        crawler.signals.connect(self._spider_closed, signals.spider_closed)

    @classmethod
    def attach(cls, crawler: Crawler, config: Config, sites: Sites) -> None:
        setattr(crawler, _ATTRIBUTE, cls(crawler, config, sites))

    @classmethod
    def of(cls, crawler: Crawler, part: str | None = None) -> Runtime:
        """Raises NotConfigured if the setting `KYAS_<part>_ENABLED` is off."""
        runtime: Runtime | None = getattr(crawler, _ATTRIBUTE, None)
        if runtime is None:
            raise InputError('ADDONS: a KYAS component needs {"kyas.addon.Addon": 100}')
        if part and not getattr(runtime.config, f"{part}_enabled"):
            raise NotConfigured
        return runtime

    @staticmethod
    def sites_for(crawler: Crawler, config: Config) -> Sites:
        sites = Sites([*config.sites, *getattr(crawler.spider, "site_files", ())])
        if stored := getattr(crawler.spider, "stored_site", None):
            sites.add_stored(stored)
        return sites

    @cached_property
    def store(self) -> Store:
        config, crawler = self.config, self.crawler
        return Store(
            config.home, config.database_url, config.blobs_url, patience=lambda: crawler.crawling
        )

    @property
    def owner(self) -> str:
        """The name under which this crawl's work is stored."""
        assert self.crawler.spider
        return self.job.name if self.job else f"spider:{self.crawler.spider.name}"

    @cached_property
    def run(self) -> Run:
        spider = self.crawler.spider
        assert spider
        run = Run(self.store, self.owner, f"crawl {spider.name}", self.config.lease_seconds)
        if scrapyd_job := getattr(spider, "_job", None):
            launch = Launch(scrapyd_job, spider.name, getattr(spider, "_version", None), run.id)
            self.store.write(lambda db: launches.note(db, launch))
        self.run_id = run.id
        self._heartbeat = asyncio.ensure_future(self._beat(run))
        self.pacing.book = partial(turns.book_in, self.store)
        return run

    @cached_property
    def session(self) -> Session:
        """The job's stages. Raises NotConfigured in a crawl without a job."""
        if self.job is None or self.job_reference is None:
            raise NotConfigured
        session = Session(self.job, self.store, self.run.id, self.config, self.sites, self.count)
        session.remember(self.job_reference, forget_gone=True)
        return session

    def count(self, name: str) -> None:
        """Safe from any thread; `stats` brings the counts into the crawler's."""
        with self._counts_lock:
            self._counts[f"kyas/{name}"] += 1
        vitals.count(self.owner, name)

    def stats(self) -> dict[str, int]:
        with self._counts_lock:
            counts = dict(self._counts)
        for name, number in counts.items():
            self.crawler.stats.set_value(name, number)
        return counts

    async def call(self, thread: str, function: Callable[..., T], *args: Any) -> T:
        """Run off the reactor. Calls for one thread run one at a time, in order."""
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads[thread], function, *args)
        except StoreError as error:
            self.fail(error)
            raise

    def write(self, step: Callable[[Connection], T]) -> Coroutine[Any, Any, T]:
        """The step takes its place in the writer's queue at once, not when awaited."""
        future = self.store.submit(step)

        async def result() -> T:
            await asyncio.wait([waiter := asyncio.wrap_future(future)])
            waiter.exception()
            return self.store.result(future)

        return result()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        """Run beside the crawl, which fails if this does and does not close before it ends."""
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_done)

    def accompany(self, work: Coroutine[Any, Any, Any]) -> None:
        """Like `spawn`, for work that goes on until `ended` is set."""
        self._companions.append(task := asyncio.ensure_future(work))
        task.add_done_callback(self._task_done)

    async def other_companions(self) -> None:
        """For the one companion that is to end last."""
        others = (task for task in self._companions if task is not asyncio.current_task())
        await asyncio.gather(*others, return_exceptions=True)

    def fail(self, error: BaseException) -> None:
        if self.failure is None:
            self.failure = error
            failure_logger.error("Stopping: %s", error)
            if self.crawler.engine.running:
                self._closing = asyncio.ensure_future(
                    self.crawler.engine.close_spider_async(reason="error")
                )

    async def settle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _task_done(self, task: asyncio.Future[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            if not isinstance(error, StoreError):
                logger.error("A background task failed", exc_info=error)
            self.fail(error)

    async def _beat(self, run: Run) -> None:
        while True:
            await asyncio.sleep(min(5.0, self.config.lease_seconds / 4))
            run.renew(self.stats())

    def _spider_opened(self) -> None:
        """The first moment at which Scrapy can close a crawl without tracebacks of its own."""
        if self.failure:
            raise CloseSpider("error")

    async def _spider_closed(self, reason: str) -> None:
        if self.end_reason == "failed":
            self.end_reason = reason
        await self.settle()
        self.ended.set()
        await asyncio.gather(*self._companions, return_exceptions=True)
        if self._heartbeat:
            self._heartbeat.cancel()
        try:
            await self.call(INTAKE, self._close, self.stats())
        except StoreError:
            pass  # `failure` has it
        finally:
            for thread in self._threads.values():
                thread.shutdown(wait=False)

    def _close(self, stats: dict[str, int]) -> None:
        opened = vars(self)
        try:
            if "session" in opened:
                self.session.close()
            if "run" in opened:
                self.run.end(self.end_reason, stats)
        finally:
            if "store" in opened:
                self.store.close()
