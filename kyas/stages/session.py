"""One run of one job: its stages, its intake and, in our own spiders, its course."""

from __future__ import annotations

from collections.abc import Callable

from kyas.config import Config
from kyas.events.account import Account, account_of
from kyas.events.relay import Relay
from kyas.jobs import Job
from kyas.jobs.job import lasting_reference
from kyas.jobs.sites import Sites
from kyas.providers import build_pool
from kyas.shipped import lasting
from kyas.stages.base import Context
from kyas.stages.course import Course, Plan
from kyas.stages.flow import Flow
from kyas.stages.intake import Intake
from kyas.stages.promotion import promotion_of
from kyas.stages.sending import Outbox
from kyas.stages.split import pdf_options
from kyas.stages.steering import Steering
from kyas.stages.upkeep import Upkeep
from kyas.store import Store, backlog, events, jobs


class Session:
    def __init__(
        self,
        job: Job,
        store: Store,
        run_id: int,
        config: Config,
        sites: Sites,
        count: Callable[[str], None],
    ) -> None:
        promotion = promotion_of(config, job, store)
        pool, pdf = build_pool(config, store), pdf_options(job, config)
        self.context = Context(job, store, run_id, sites, pool, count, pdf=pdf, promotion=promotion)
        self.flow = Flow(self.context, config.stages)
        self.course: Course | None = None
        self.intake = Intake(self.context, self.flow.gate, None)
        self.outbox: Outbox | None = None  # outside a crawl, which has an extension for it
        self.upkeep: Upkeep | None = None  # likewise
        self.stopping: Callable[[], bool] = lambda: False  # what is unsent then stays stored
        self.left_waiting: list[backlog.Waiting] = []
        url = config.nats_url if job.gives_events and config.publish_enabled else None
        self.relay = Relay(store, url) if url else None
        self.events = Account()  # of this run, once it is closed
        with store.read() as db:
            self._events_before = events.last_sequence(db)

    def remember(self, reference: str, *, forget_gone: bool = False) -> None:
        """Store where the job's files are, for the commands that go on with its records."""
        context = self.context
        files = [lasting(file) for file in context.sites.by_file]
        job, found_by = context.job, lasting_reference(reference)
        with context.store.read() as db:
            known = jobs.known(db).get(job.name) if forget_gone else None
        gone = known.missing_sites() if known else []
        context.store.write(
            lambda db: jobs.remember(db, job.name, found_by, files, job.domain_files, gone)
        )

    def follow(self, plan: Plan) -> Course:
        gate = self.flow.gate
        steering = Steering(gate, plan.bounds) if gate and plan.bounds.site is None else None
        self.course = Course(self.context, plan, steering)
        self.intake = Intake(self.context, gate, self.course)
        return self.course

    def send(self) -> None:
        if self.stopping():
            return
        if self.relay:
            self.relay.drain()
        if self.outbox:
            self.outbox.drain(stopping=self.stopping)
        if self.upkeep:
            self.upkeep.step(settle=self.upkeep.is_quiet())

    def close(self) -> None:
        if self.relay:
            self.relay.close()
        if self.outbox:
            self.outbox.close()
        if self.upkeep:
            self.upkeep.close()
        if self.course:
            self.course.close()
        self.flow.close()
        if self.context.pool:
            self.context.pool.close()
        with self.context.store.read() as db:
            self.left_waiting = backlog.waiting(db, self.context.job.name)
            if (job := self.context.job).gives_events:
                sending = self.relay is not None
                self.events = account_of(db, job.name, after=self._events_before, sending=sending)
