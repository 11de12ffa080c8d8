"""Judges a job's pending changes, and stores those that go through."""

import time
from functools import partial
from typing import Any

from sqlalchemy import Connection

from kyas.extraction.db import candidates, pages
from kyas.holds import db as holds
from kyas.holds.changes import Kind
from kyas.holds.db import State
from kyas.holds.judging import judge
from kyas.holds.survey import survey
from kyas.items import Stage
from kyas.jobs import Job
from kyas.pipelines.stages.intake import Intake
from kyas.scheduler.db import frontiers, pauses
from kyas.scheduler.db.frontiers import Frontier
from kyas.scheduler.outcomes import record_outcome, refetch_copies
from kyas.store import Store, backlog, runs, urls
from kyas.store.stale import UNREAD
from kyas.store.urls import Outcome
from kyas.utils.batches import batched

BATCH = 50
_BEFORE_RECORDS = (Stage.GATE, Stage.CLASSIFY, Stage.EXTRACT)


class Settler:
    def __init__(self, job: Job, store: Store, hold_days: float) -> None:
        self._job = job
        self._store = store
        self._patience = hold_days * 86400
        self._started = time.time()
        self.found_outage = False  # in the crawl of this run

    def judge_crawl(self, frontier: Frontier | None) -> None:
        """Judge the changes of this run's crawl, which has run out of URLs."""
        with self._store.read() as db:
            waiting = holds.unjudged(db, self._job.name)
            paused = {pause.host for pause in pauses.with_waiting_urls(db, self._job.name)}
        own = frontier.id if frontier else None
        if own in waiting:
            self.found_outage |= self._judge(own, but=paused, may_ask=frontier is not None)

        def is_any_held(db: Connection) -> bool:
            holds.forget_strays(db, self._job.name)
            return bool(holds.holds(db, self._job.name))

        # An archive may go on to the site's recovery.
        self.found_outage &= self._store.write(is_any_held)

    def judge_finished(self) -> None:
        """Judge the changes of the crawls that have asked for all their known pages."""
        with self._store.read() as db:
            waiting = holds.unjudged(db, self._job.name)
            ready = [which for which, since in waiting.items() if self._is_ready(db, which, since)]
        for frontier_id in ready:
            self._judge(frontier_id, but=set())

    def store_released(self, intake: Intake) -> int:
        """Store the changes that were judged harmless or were confirmed. Return their number."""
        total = 0
        while batch := self._released():
            total += len(batch)
            losses = [change for change in batch if not change.page]
            for change in losses:
                intake.events.keep_unfinished(self._store, change.url)
            self._store.write(partial(self._store_outcomes, losses))
            for change in (change for change in batch if change.page):
                page = pages.from_data(change.url, change.page, change.body)
                page.document.fetched_at = page.crawled_at
                page.is_confirmed = True
                intake.run(page)
                self._store.write(partial(holds.forget_released, job=change.job, url=change.url))
        return total

    def _is_ready(self, db: Connection, frontier_id: int | None, since: float) -> bool:
        if time.time() - since > self._patience:  # an endless crawl may never get to the rest
            return True
        if frontier_id is None:
            return not runs.is_crawling(db, self._store)
        return not frontiers.has_revisits(db, frontier_id)

    def _judge(self, frontier_id: int | None, but: set[str], *, may_ask: bool = False) -> bool:
        """Judge a crawl's changes, `but` those of some hosts. Return whether it is an outage."""
        job = self._job.name
        with self._store.read() as db:
            changes = holds.of_frontier(db, job, frontier_id)
            found = survey(db, self._job, frontier_id, changes)
            is_extracting = any(backlog.has_at_least(db, job, s, 1) for s in _BEFORE_RECORDS)
        judgement = judge(found.suspects, found.tallies)
        due = [
            change
            for change in changes
            if change.state == State.SEEN
            and change.host not in but
            and not (change.kind == Kind.EMPTIED and is_extracting)
        ]
        held = self._still_held(due, judgement.held)
        # What an earlier run saw may be an outage that is over. It is asked for only once more, or
        # runs with a page limit would never get further.
        earlier = {c.url for c in due if c.seen_at < self._started and not c.is_asked_again}
        to_ask = earlier & judgement.losses if may_ask else set()
        released = [c.url for c in due if c.url not in held and c.url not in to_ask]
        # A page that is found unchanged would not show whether it gives records again.
        unread = {"content_hash": UNREAD, **frontiers.NO_VALIDATORS}
        emptied = [{"url": c.url} | unread for c in due if c.url in held and c.kind == Kind.EMPTIED]

        def commit(db: Connection) -> None:
            holds.note_asking_again(db, job, to_ask)
            holds.store_judgement(db, job, held, released)
            for batch in batched(to_ask, 500):
                frontiers.refetch(db, job, batch)
            urls.amend(db, job, emptied)

        self._store.write(commit)
        is_seen_now = any(c.url in held and c.seen_at >= self._started for c in due)
        return judgement.is_outage and is_seen_now

    def _still_held(self, due: list[Any], causes: dict[str, str]) -> dict[str, str]:
        """Return the causes of the held changes, less those that were seen again days later."""
        held = [change for change in due if change.url in causes]
        losses = [change for change in held if Kind(change.kind).is_loss]
        recent = [change for change in losses if change.seen_at - change.since < self._patience]
        hosts = {change.host for change in recent}
        companions = [c for c in held if not Kind(c.kind).is_loss and c.host in hosts]
        return {change.url: causes[change.url] for change in (*recent, *companions)}

    def _released(self) -> list[Any]:
        with self._store.read() as db:
            return holds.released(db, self._job.name, BATCH)

    def _store_outcomes(self, changes: list[Any], db: Connection) -> None:
        for change in changes:
            job, url = change.job, change.url
            if not holds.forget_released(db, job, url):  # it has answered again meanwhile
                continue
            if change.kind == Kind.EMPTIED:
                candidates.retire(db, job, url)
            else:
                record_outcome(db, job, url, Outcome(change.outcome), **change.columns)
                refetch_copies(db, job, url, None)
