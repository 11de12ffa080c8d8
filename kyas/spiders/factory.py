"""Fetches for a step of the factory, as politely as a crawl."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, Self, get_args

from scrapy import Request, Spider, signals
from scrapy.crawler import Crawler
from scrapy.http.request import NO_CALLBACK
from scrapy.robotstxt import RobotParser
from scrapy.settings import BaseSettings

from kyas.crawler import internals
from kyas.crawler.environment import read_config
from kyas.crawler.meta import IN_SCOPE
from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_store
from kyas.crawler.tasks import get_tasks
from kyas.errors import InputError, PausedError, StoreError, describe
from kyas.factory.models import FactorySession, Step
from kyas.factory.sampling import FetchResult
from kyas.factory.sessions import Sessions
from kyas.factory.steps import StepRun
from kyas.factory.survey import FetchRequest, SurveyError
from kyas.jobs import load_job
from kyas.jobs.sites import Site
from kyas.middlewares.failures import explain
from kyas.middlewares.responses import document_of
from kyas.middlewares.waiting import HostPausedError
from kyas.providers import Pool, build_pool
from kyas.scheduler.hosts import get_named_hosts, get_pacing
from kyas.scheduler.scope import CrawlScope
from kyas.spiders.base import enable_politeness, sitemap_urls, without_overridden_delay
from kyas.store import Store
from kyas.store.engines import limit_sqlite_memory
from kyas.utils.formatting import printable
from kyas.utils.urls import host_of, normalise

THREAD = "factory"
RENEW_SECONDS = 5.0
LEAST_DELAY_AFTER_429 = 2.0


class FactorySpider(Spider):
    """Fetches what a factory session asks for, without a frontier. `Factory.start` runs it."""

    name = "factory"
    job_reference = None  # no stage runs
    stored_site: Site | None = None
    failure: str | None = None
    _session: FactorySession

    def __init__(
        self, session: str = "", step: str = "", group: str = "", urls: str = "", **others: Any
    ) -> None:
        super().__init__(**others)
        if not session or step not in get_args(Step):
            raise InputError("the factory spider is started by `kyas factory URL`")
        self._name, self._step, self._group, self._urls = session, step, group, urls.split()
        self._run: StepRun | None = None
        self._finished = False

    @classmethod
    def update_settings(cls, settings: BaseSettings) -> None:
        super().update_settings(settings)
        enable_politeness(settings, "RENDERING")
        settings.setdict({"KYAS_SCHEDULER_ENABLED": 0, "KYAS_SNAPSHOTS_ENABLED": 0}, "cmdline")
        settings.set("RETRY_GIVE_UP_LOG_LEVEL", "DEBUG")

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        spider = super().from_crawler(crawler, *args, **kwargs)
        config = read_config(crawler.settings)
        limit_sqlite_memory()
        with Store(config.home, config.database_url) as store:
            spider._session = session = Sessions(store).find(spider._name)
        if spider._step == "test" and session.site:
            spider.stored_site = without_overridden_delay(
                Site.model_validate(session.site), crawler.settings
            )
        crawler.signals.connect(spider._robots_parsed, signals.robots_parsed)
        return spider

    async def start(self) -> AsyncIterator[Any]:
        if self._session.trusted:
            get_named_hosts(self.crawler).add(host_of(self._session.url))
        try:
            await self._work()
        except (InputError, PausedError, StoreError, SurveyError) as error:
            self.failure = printable(str(error))
        except Exception as error:
            self.failure = describe(error)
            raise
        nothing: tuple[Any, ...] = ()
        for output in nothing:
            yield output

    async def _work(self) -> None:
        setup, store, tasks = (
            get_setup(self.crawler),
            get_store(self.crawler),
            get_tasks(self.crawler),
        )
        job = load_job(self._session.job, setup.config.domains)
        pool = build_pool(setup.config, store)
        arguments = (store, self._session.id, self._step, job, setup.sites, CrawlScope, pool)
        self._run = run = await tasks.call(THREAD, StepRun, *arguments)
        tasks.accompany(self._hold_session(run, pool))
        batches = run.wants(self._group or None, self._urls)
        while batch := await tasks.call(THREAD, next, batches, None):
            replies = await asyncio.gather(*map(self._fetch, batch))
            if internals.is_closing(self.crawler):
                return
            for want, reply in zip(batch, replies, strict=True):
                await tasks.call(THREAD, want.take, reply)
        self._finished = True

    async def _fetch(self, want: FetchRequest) -> FetchResult:
        exempt = want.is_listing or want.url == self._session.url
        callback = NO_CALLBACK if want.is_listing else None  # which is never rendered
        request = Request(want.url, callback, meta={IN_SCOPE: True} if exempt else {})
        try:
            response = await self.crawler.engine.download_async(request)
        except StoreError:
            raise
        except Exception as error:
            # While the site itself is out of reach, its URLs keep waiting for the next run.
            if isinstance(error, HostPausedError) and host_of(want.url) == host_of(
                self._session.url
            ):
                raise SurveyError(f"{self._session.url} is out of reach: {error}") from error
            return FetchResult(problem=explain(error))
        if not 200 <= response.status < 300:
            return FetchResult(problem=f"HTTP {response.status}")
        document = document_of(response, normalise(response.url))
        return FetchResult(document, rendered="rendered" in response.flags)

    async def _hold_session(self, run: StepRun, pool: Pool | None) -> None:
        """Hold the session while the crawl runs, and release it however the crawl ends."""
        tasks = get_tasks(self.crawler)
        while not tasks.has_ended:
            run.run.renew({})
            await tasks.ends_within(RENEW_SECONDS)
        delay = get_pacing(self.crawler)[host_of(self._session.url)].gap
        if self.crawler.stats.get_value("kyas/politeness/429"):
            delay = max(2 * delay, LEAST_DELAY_AFTER_429)
        reason = "finished" if self._finished else "error" if self.failure else "shutdown"
        await tasks.call(THREAD, run.end, reason, self.failure, delay)
        if pool:
            pool.close()

    async def _robots_parsed(self, robotparser: RobotParser, request: Request) -> None:
        if self._run and self._step == "discover":
            found = sitemap_urls(robotparser, request.url)
            await get_tasks(self.crawler).call(THREAD, self._run.survey.add_listings, found)
