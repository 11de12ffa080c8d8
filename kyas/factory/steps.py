"""Runs one step that fetches: it locks the session, and ends with a `done` event."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

from sqlalchemy import Connection

from kyas.factory.checks import Checker, live_urls, store_checks
from kyas.factory.db import surveys
from kyas.factory.models import FactorySession, PageCheck
from kyas.factory.sampling import FetchResult
from kyas.factory.sessions import Sessions, record_end
from kyas.factory.survey import Batches, FetchRequest, MakeScope, Survey
from kyas.factory.verdicts import samples_of
from kyas.jobs import Job
from kyas.jobs.sites import Sites
from kyas.providers import Pool
from kyas.store import Store
from kyas.store.runs import Run


class StepRun:
    def __init__(
        self,
        store: Store,
        session_id: int,
        step: str,
        job: Job,
        sites: Sites,
        make_scope: MakeScope,
        pool: Pool | None,
    ) -> None:
        self._store = store
        self._id = session_id
        self._step = step
        self._sessions = Sessions(store)
        self._make_survey = partial(Survey, store, session_id, job, sites, make_scope, pool)
        self._make_checker = partial(Checker, job, sites, pool)
        self._result: dict[str, Any] = {}
        self.run = Run(store, job.name, f"factory {step}")
        try:
            self._sessions.claim(session_id, self.run.id)
        except BaseException:
            self.run.end("error")
            raise

    @cached_property
    def survey(self) -> Survey:
        return self._make_survey()

    def wants(self, group: str | None = None, urls: Sequence[str] = ()) -> Batches:
        if self._step == "discover":
            self._sessions.change(self._id, _reopen)
            yield from self.survey.discover()
        elif self._step == "sample":
            yield from self._sample(group)
        else:
            yield from self._test(urls)

    def end(self, reason: str, error: str | None, delay: float) -> None:
        """End the step. `delay` is the gap between requests that the site needs."""

        def edit(db: Connection, session: FactorySession) -> None:
            if self._step == "discover" and session.site is None:
                session.discovery.delay = delay
            record_end(db, session, self._step, reason, error, **self._result)

        try:
            self._sessions.change(self._id, edit)
        finally:
            self.run.end(reason)

    def _sample(self, group: str | None) -> Batches:
        """Fetch more samples, and retry those that failed."""
        chosen = [g for g in self._sessions.get(self._id).path_groups if group in {None, g.id}]
        known = self._sessions.samples(self._id)
        unread = [s.url for each in chosen for s in samples_of(each, known) if s.problem]
        self._store.write(lambda db: surveys.forget_pages(db, self._id, unread))
        yield from self.survey.sample([each.id for each in chosen])
        known = self._sessions.samples(self._id)
        self._result["sampleIds"] = [s.id for each in chosen for s in samples_of(each, known)]

    def _test(self, urls: Sequence[str]) -> Batches:
        checker = self._make_checker()
        checks: list[PageCheck] = []

        def check(url: str, result: FetchResult) -> None:
            if result.document:
                checks.append(checker.check(url, result.document))
            else:
                problem = f"not fetched: {result.problem}"
                checks.append(PageCheck(url=url, outcome="failed", problems=[problem]))

        urls = urls or live_urls(self._sessions.get(self._id), self._sessions.samples(self._id))
        for url in dict.fromkeys(urls):
            yield [FetchRequest(url, partial(check, url))]
        self._sessions.change(self._id, partial(store_checks, "real_test_results", checks))
        self._result["results"] = [each.model_dump(mode="json") for each in checks]


def _reopen(_: Connection, session: FactorySession) -> None:
    if not session.discovery.finished:
        session.status, session.error = "discovering", None
