"""One run of a step on the network: it holds the session, and ends with a `done` event."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

from sqlalchemy import Connection

from kyas.factory.checks import Checker, file_results, live_urls
from kyas.factory.db import surveys
from kyas.factory.models import FactorySession, PageCheck
from kyas.factory.sampling import FetchResult
from kyas.factory.sessions import Sessions
from kyas.factory.survey import MakeScope, Steps, Survey, Want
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
        self._store, self._id, self._step = store, session_id, step
        self._sessions = Sessions(store)
        self._job = job
        self._sites, self._pool = sites, pool
        self._make_scope = make_scope
        self._result: dict[str, Any] = {}
        self.run = Run(store, self._job.name, f"factory {step}")
        try:
            self._sessions.claim(session_id, self.run.id)
        except BaseException:
            self.run.end("error")
            raise

    @cached_property
    def survey(self) -> Survey:
        return Survey(self._store, self._id, self._job, self._sites, self._make_scope, self._pool)

    def wants(self, group: str | None = None, urls: Sequence[str] = ()) -> Steps:
        if self._step == "discover":
            self._sessions.change(self._id, _reopen)
            yield from self.survey.discover()
        elif self._step == "sample":
            yield from self._sample(group)
        else:
            yield from self._test(urls)

    def end(self, reason: str, error: str | None, delay: float) -> None:
        """`delay` is the gap between requests that the site has turned out to want."""

        def edit(db: Connection, session: FactorySession) -> None:
            if self._step == "discover" and session.site is None:
                session.discovery.delay = delay
            if error:
                surveys.log(db, self._id, error, "error")
                if not session.discovery.finished:
                    session.status, session.error = "error", error
            ending = {"step": self._step, "reason": reason, "error": error}
            surveys.emit(db, self._id, "done", **ending, **self._result)

        try:
            self._sessions.change(self._id, edit)
        finally:
            self.run.end(reason)

    def _sample(self, group: str | None) -> Steps:
        """Pages that could not be read are asked for again."""
        chosen = [g for g in self._sessions.get(self._id).path_groups if group in {None, g.id}]
        known = self._sessions.samples(self._id)
        unread = [s.url for each in chosen for s in samples_of(each, known) if s.problem]
        self._store.write(lambda db: surveys.forget_pages(db, self._id, unread))
        yield from self.survey.sample([each.id for each in chosen])
        known = self._sessions.samples(self._id)
        self._result["sampleIds"] = [s.id for each in chosen for s in samples_of(each, known)]

    def _test(self, urls: Sequence[str]) -> Steps:
        checker, checks = Checker(self._job, self._sites, self._pool), dict[str, PageCheck]()

        def take(url: str, reply: FetchResult) -> None:
            failed = PageCheck(
                url=url, outcome="failed", problems=[f"not fetched: {reply.problem}"]
            )
            checks[url] = checker.check(url, reply.document) if reply.document else failed

        urls = urls or live_urls(self._sessions.get(self._id), self._sessions.samples(self._id))
        for url in dict.fromkeys(urls):
            yield [Want(url, partial(take, url))]
        results = [*checks.values()]
        self._sessions.change(self._id, partial(file_results, "real_test_results", results))
        self._result["results"] = [check.model_dump(mode="json") for check in results]


def _reopen(_: Connection, session: FactorySession) -> None:
    if not session.discovery.finished:
        session.status, session.error = "discovering", None
