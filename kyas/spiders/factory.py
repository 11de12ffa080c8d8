"""Fetches for a step of the factory, as politely as a crawl."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any, Self, get_args

from scrapy import Request, Spider, signals
from scrapy.crawler import Crawler
from scrapy.http.request import NO_CALLBACK
from scrapy.robotstxt import ProtegoRobotParser, RobotParser
from scrapy.settings import BaseSettings

from kyas import engine
from kyas.documents.urls import host_of, normalise
from kyas.environment import read_config
from kyas.errors import InputError, PausedError, StoreError, describe
from kyas.factory.models import Session, Step
from kyas.factory.sampling import Reply
from kyas.factory.sessions import Sessions
from kyas.factory.steps import StepRun
from kyas.factory.survey import SurveyError, Want
from kyas.jobs import load_job
from kyas.jobs.sites import Site
from kyas.middlewares.failures import explain
from kyas.middlewares.meta import IN_BOUNDS
from kyas.middlewares.responses import document_of
from kyas.middlewares.waiting import HostHeldError
from kyas.providers import Pool, build_pool
from kyas.reports.lines import printable
from kyas.runtime import Runtime
from kyas.spiders.base import at_given_pace
from kyas.spiders.jobless import keep_the_rules
from kyas.store import Store
from kyas.store.engines import limit_sqlite_memory

THREAD = "factory"
RENEW_SECONDS = 5.0
LEAST_DELAY_AFTER_429 = 2.0


class FactorySpider(Spider):
    """`Factory.start` runs it. What waits to be fetched is the session's, so it has no frontier."""

    name = "factory"
    job_reference = None  # no stage runs
    stored_site: Site | None = None
    failure: str | None = None
    _session: Session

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
        keep_the_rules(settings, "RENDERING")
        settings.setdict({"KYAS_SCHEDULER_ENABLED": 0, "KYAS_SNAPSHOTS_ENABLED": 0}, "cmdline")
        settings.set("RETRY_GIVE_UP_LOG_LEVEL", "DEBUG")
        if not settings.getbool("REMOTE_CONTROL_ENABLED"):  # merely importing it takes 9 MB
            stock = settings.getdict("EXTENSIONS_BASE")
            stock.pop("scrapy.extensions.remote_control.RemoteControl", None)
            settings.set("EXTENSIONS_BASE", stock, "addon")

    @classmethod
    def from_crawler(cls, crawler: Crawler, *args: Any, **kwargs: Any) -> Self:
        spider = super().from_crawler(crawler, *args, **kwargs)
        config = read_config(crawler.settings)
        limit_sqlite_memory()
        with Store(config.home, config.database_url) as store:
            spider._session = session = Sessions(store).find(spider._name)
        if spider._step == "test" and session.site:
            spider.stored_site = at_given_pace(Site.model_validate(session.site), crawler.settings)
        crawler.signals.connect(spider._robots_parsed, signals.robots_parsed)
        return spider

    async def start(self) -> AsyncIterator[Any]:
        runtime = self._runtime
        if self._session.trusted:
            runtime.named_hosts.add(host_of(self._session.url))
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
        runtime = self._runtime
        job = load_job(self._session.job, runtime.config.domains)
        pool = build_pool(runtime.config, runtime.store)
        arguments = (runtime.store, self._session.id, self._step, job, runtime.sites, pool)
        self._run = run = await runtime.call(THREAD, StepRun, *arguments)
        runtime.accompany(self._attend(run, pool))
        batches = run.wants(self._group or None, self._urls)
        while batch := await runtime.call(THREAD, next, batches, None):
            replies = await asyncio.gather(*map(self._fetch, batch))
            if engine.is_closing(self.crawler):
                return
            for want, reply in zip(batch, replies, strict=True):
                await runtime.call(THREAD, want.take, reply)
        self._finished = True

    async def _fetch(self, want: Want) -> Reply:
        exempt = want.is_listing or want.url == self._session.url
        callback = NO_CALLBACK if want.is_listing else None  # which is never rendered
        request = Request(want.url, callback, meta={IN_BOUNDS: True} if exempt else {})
        try:
            response = await self.crawler.engine.download_async(request)
        except StoreError:
            raise
        except Exception as error:
            # While the site itself is out of reach, its URLs keep waiting for the next run.
            if isinstance(error, HostHeldError) and host_of(want.url) == host_of(self._session.url):
                raise SurveyError(f"{self._session.url} is out of reach: {error}") from error
            return Reply(problem=explain(error))
        if not 200 <= response.status < 300:
            return Reply(problem=f"HTTP {response.status}")
        document = document_of(response, normalise(response.url))
        return Reply(document, rendered="rendered" in response.flags)

    async def _attend(self, run: StepRun, pool: Pool | None) -> None:
        """Keeps the session held, and lets it go however the crawl ends."""
        runtime = self._runtime
        while not runtime.ended.is_set():
            run.run.renew({})
            with suppress(TimeoutError):
                await asyncio.wait_for(runtime.ended.wait(), RENEW_SECONDS)
        delay = runtime.pacing[host_of(self._session.url)].gap
        if self.crawler.stats.get_value("kyas/politeness/429"):
            delay = max(2 * delay, LEAST_DELAY_AFTER_429)
        reason = "finished" if self._finished else "error" if self.failure else "shutdown"
        await runtime.call(THREAD, run.end, reason, self.failure, delay)
        if pool:
            pool.close()

    async def _robots_parsed(self, robotparser: RobotParser, request: Request) -> None:
        if self._run and self._step == "discover" and isinstance(robotparser, ProtegoRobotParser):
            found = [
                url for name in robotparser.rp.sitemaps if (url := normalise(name, request.url))
            ]
            await self._runtime.call(THREAD, self._run.survey.add_listings, found)

    @property
    def _runtime(self) -> Runtime:
        return Runtime.of(self.crawler)
