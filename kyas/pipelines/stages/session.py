"""Holds the stages, intake and crawl state of one run of a job."""

from collections.abc import Callable

from scrapy.crawler import Crawler
from scrapy.exceptions import NotConfigured

from kyas.config import Config
from kyas.crawler.counts import get_counts
from kyas.crawler.services import PerCrawler
from kyas.crawler.setup import get_setup
from kyas.crawler.storage import get_run, get_store
from kyas.crawler.tasks import get_tasks
from kyas.holds import db as holds
from kyas.holds.report import hold_lines
from kyas.jobs import Job
from kyas.jobs.job import stable_reference
from kyas.jobs.sites import Sites
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.intake import Intake
from kyas.pipelines.stages.intake.settling import Settler
from kyas.pipelines.stages.mending import Mender
from kyas.pipelines.stages.runner import StageRunner
from kyas.pipelines.stages.split import pdf_options
from kyas.providers import build_pool
from kyas.publishing.db import events
from kyas.publishing.delivery.outbox import Outbox
from kyas.publishing.delivery.promotion import promotion_of
from kyas.publishing.events.relay import Relay
from kyas.publishing.events.report import EventTotals, event_totals
from kyas.publishing.privacy import PrivateTotals, private_totals
from kyas.scheduler.crawl_state import CrawlPlan, CrawlState
from kyas.scheduler.link_model.scorer import LinkScorer
from kyas.search.indexing.updater import IndexUpdater
from kyas.store import Store, backlog, jobs, reclassifying, runs
from kyas.utils.package_data import portable_path


class Session:
    def __init__(
        self,
        job: Job,
        store: Store,
        run_id: int,
        config: Config,
        sites: Sites,
        count: Callable[[str], None],
        outbox: Outbox | None = None,  # a crawl has extensions for these two
        updater: IndexUpdater | None = None,
        stopping: Callable[[], bool] = lambda: False,
    ) -> None:
        promotion = promotion_of(config, job, store)
        pool = build_pool(config, store)
        pdf = pdf_options(job, config)
        self.context = Context(job, store, run_id, sites, pool, count, pdf=pdf, promotion=promotion)
        self.runner = StageRunner(self.context, config.stages)
        self.crawl_state: CrawlState | None = None
        self.intake = Intake(self.context, self.runner.gate, None)
        self.settler = Settler(job, store, config.hold_days)
        self.outbox = outbox
        self.updater = updater
        self._stopping = stopping  # once it is true, what is unsent stays stored
        self.left_waiting: list[backlog.Waiting] = []
        self.hold_lines: list[str] = []  # once it is closed
        self._hold_days = config.hold_days
        url = config.nats_url if job.gives_events and config.publish_enabled else None
        self.relay = Relay(store, url) if url else None
        self.events = EventTotals()  # of this run, once it is closed
        self.private = PrivateTotals()  # once it is closed
        with store.read() as db:
            self._events_before = events.last_sequence(db)

    def remember(self, reference: str, *, forget_gone: bool = False) -> None:
        """Store where the job's files are, for the commands that go on with its records."""
        context = self.context
        files = [portable_path(file) for file in context.sites.by_file]
        job = context.job
        found_by = stable_reference(reference)
        with context.store.read() as db:
            known = jobs.known(db).get(job.name) if forget_gone else None
        gone = known.missing_sites() if known else []
        context.store.write(
            lambda db: jobs.remember(db, job.name, found_by, files, job.domain_files, gone)
        )

    def open_frontier(self, plan: CrawlPlan) -> CrawlState:
        """Open the plan's frontier, and have intake put links into it from now on."""
        gate = self.runner.gate
        job, store = self.context.job, self.context.store
        scorer = None
        if gate and plan.scope.site is None:
            scorer = LinkScorer(store, job, gate.gate, plan.scope)
        self.crawl_state = CrawlState(store, job.name, self.context.run_id, plan, scorer)
        self.intake = Intake(self.context, gate, self.crawl_state)
        return self.crawl_state

    def settle(self, *, ran_out: bool = False) -> int:
        """Judge the pending changes that are ready, and store those that go through.

        Return their number. `ran_out` says that this run's crawl has nothing more to fetch.
        """
        if ran_out:
            self.settler.judge_crawl(self.crawl_state.frontier if self.crawl_state else None)
        self.settler.judge_finished()
        return self.settler.store_released(self.intake)

    def mend(self) -> int:
        """Queue the pages that were read before their template was known. Return their number."""
        return Mender(self.context, self.intake.templates).run()

    def work(self, stopping: Callable[[], bool] = lambda: False) -> None:
        """Take all that waits as far as it goes, pending changes included."""
        self.runner.work(stopping)
        while not stopping() and self.settle():
            self.runner.work(stopping)
        with self.context.store.read() as db:
            is_crawling = runs.is_crawling(db, self.context.store)
        if not (stopping() or is_crawling) and self.mend():
            self.runner.work(stopping)

    def send(self) -> None:
        if self._stopping():
            return
        self.runner.measure_replaced()  # no queue names those
        if self.relay:
            self.relay.drain()
        if self.outbox:
            self.outbox.drain(stopping=self._stopping)
        if self.updater:
            self.updater.step(final=self.updater.is_idle())

    def close(self) -> None:
        job, pool = self.context.job, self.context.pool
        for part in (self.relay, self.outbox, self.updater, self.crawl_state, self.runner, pool):
            if part:
                part.close()
        with self.context.store.read() as db:
            self.left_waiting = backlog.waiting(db, job.name)
            undecided = holds.count_undecided(db, job.name)
            self.hold_lines = [*hold_lines(holds.holds(db, job.name), undecided, self._hold_days)]
            self.private = private_totals(db, job.name)
            if job.gives_events:
                sending = self.relay is not None
                self.events = event_totals(db, job.name, after=self._events_before, sending=sending)


@PerCrawler
def get_session(crawler: Crawler) -> Session:
    """Open the stages of a crawl's job. Raise NotConfigured if it has none."""
    setup = get_setup(crawler)
    if setup.job is None or setup.job_reference is None:
        raise NotConfigured
    store, run, counts = get_store(crawler), get_run(crawler), get_counts(crawler)
    session = Session(setup.job, store, run.id, setup.config, setup.sites, counts.count)
    session.remember(setup.job_reference, forget_gone=True)
    job_name = setup.job.name
    store.write(lambda db: reclassifying.apply_sites(db, job_name, setup.sites))
    get_tasks(crawler).on_close(session.close)
    return session
