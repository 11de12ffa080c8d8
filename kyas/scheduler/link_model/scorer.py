"""Keeps a frontier's priorities in step with what the link model learns and the library lacks."""

import logging
import random
from collections.abc import Mapping, Sequence
from typing import Any

from kyas.extraction.gate.gate import Gate
from kyas.items import Page
from kyas.jobs import Job
from kyas.scheduler.db import waiting_links
from kyas.scheduler.db.frontiers import Frontier
from kyas.scheduler.link_model.features import LinkFeatures
from kyas.scheduler.link_model.index_pages import digest_of, entries_of
from kyas.scheduler.link_model.model import LinkModel
from kyas.scheduler.link_model.wanted_links import WantedLinks
from kyas.scheduler.scope import CrawlScope
from kyas.store import Store, checkpoints, urls
from kyas.store.checkpoints import Checkpoint
from kyas.store.urls import Outcome

logger = logging.getLogger(__name__)

TOP = 1.0  # the link model scores below this; seeds and explored URLs lie above
EXPLORED = TOP + 0.1
NEUTRAL = 0.5  # the relevance of a page that no gate has judged

REVIEW_EVERY = 40  # verdicts; each review explores one URL
BATCH = 150  # URLs scored again at a time
STALE = 0.1  # a priority that is off by this much casts doubt on those of its host
# How many URLs may be scored again for that: early verdicts change much, and later ones little.
FIRST_ALLOWANCE = 20_000
ALLOWANCE_A_VERDICT = 8
ENOUGH_ENTRIES = 4  # new ones, for an index page to be worth as much as a page on its subject
_WORTH_WRITING = 0.005
_CHUNK = 2_000
_DEAD_ENDS = {Outcome.GONE, Outcome.ERROR, Outcome.UNSUPPORTED}


class LinkScorer:
    """Scores the links of one frontier. Only one thread may use it at a time."""

    def __init__(self, store: Store, job: Job, gate: Gate, scope: CrawlScope) -> None:
        self._store = store
        self._job = job
        self._gate = gate
        self._scope = scope
        self._model = LinkModel(gate)
        self._checkpoints = [Checkpoint(store, job.name, "links", self._model)]
        self._wanted: WantedLinks | None = None
        if any(shape.subject for shape in job.shapes.values()):
            self._wanted = WantedLinks(job)
            self._checkpoints.append(Checkpoint(store, job.name, "wanted links", self._wanted))
        self._verdicts = 0
        self._allowance = FIRST_ALLOWANCE
        self._random = random.Random(self._job.name)

    def resume(self, frontier: Frontier) -> None:
        """Clear what an earlier form of the topic left. After a kill, the next run does it."""
        topic = self._gate.fingerprint
        with self._store.read() as db:
            earlier = checkpoints.load(db, self._job.name, "topic")
        if earlier not in {None, topic}:
            logger.warning(
                "The topic of %s has changed: what was learnt is dropped, and the pages that "
                "were off topic will be fetched again. Those that were kept stay.",
                self._job.name,
            )
            self._start_over(frontier)
        self._store.write(lambda db: checkpoints.save(db, self._job.name, "topic", topic))
        self._follow_wanted(frontier)

    def score(self, rows: Sequence[Mapping[str, Any]]) -> list[float]:
        scores = self._model.score([_features_of(row) for row in rows])
        return [self._raised(score, row) for score, row in zip(scores, rows, strict=True)]

    def led_to_relevant(self, page: str | None) -> bool:
        return page is not None and self._model.hubs.led_to_relevant(page)

    def as_parent(self, page: Page) -> float:
        """Return the relevance that a page passes on to its links."""
        if entries_of(page.document):
            return max(page.relevance or 0.0, self._gate.relevance(digest_of(page.document)))
        return NEUTRAL if page.relevance is None else page.relevance

    def learn(self, frontier: Frontier, row: Mapping[str, Any], page: Page) -> None:
        """Learn from a page whose links are stored. `row` is its URL's row before the fetch."""
        if entries := entries_of(page.document):
            # An index is worth what it adds: a tag page that repeats a category, nothing.
            with self._store.read() as db:
                known = urls.find(db, self._job.name, (link.url for link in entries)).values()
            new = sum(entry.parent == page.url and entry.parents == 1 for entry in known)
            self._learn_verdict(
                frontier, row, self.as_parent(page) * min(1.0, new / ENOUGH_ENTRIES)
            )
        elif page.relevance is not None:
            self._learn_verdict(frontier, row, page.relevance)
            if row["parent"]:
                self._model.hubs.learn(row["parent"], page.relevance)

    def learn_from_dead_link(self, frontier: Frontier, url: str) -> None:
        """Learn that a link which gave no page was not worth its request."""
        with self._store.read() as db:
            row = urls.find(db, self._job.name, [url]).get(url)
        if row and row.outcome in _DEAD_ENDS:
            self._learn_verdict(frontier, row._mapping, 0.0)

    def save(self) -> None:
        for checkpoint in self._checkpoints:
            checkpoint.save()

    def _raised(self, score: float, row: Mapping[str, Any]) -> float:
        return self._wanted.raised(score, row["url"], row["anchor"]) if self._wanted else score

    def _follow_wanted(self, frontier: Frontier) -> None:
        """Score again some of the waiting URLs that name a subject."""
        if self._wanted is None:
            return
        with self._store.read() as db:
            self._wanted.refresh(db)
            rows = self._wanted.sweep(db, frontier)
        self._prioritise(self._rescored(rows))

    def _learn_verdict(self, frontier: Frontier, row: Mapping[str, Any], relevance: float) -> None:
        self._follow_wanted(frontier)
        if not row["parents"]:
            return
        chance = self._raised(self._model.learn(_features_of(row), relevance), row)
        if self._wanted:
            self._wanted.count_fetch(row["url"], row["anchor"])
        for checkpoint in self._checkpoints:
            checkpoint.count_update()
        self._verdicts += 1
        self._allowance = min(self._allowance + ALLOWANCE_A_VERDICT, FIRST_ALLOWANCE)
        stale = row["priority"] <= TOP and abs(row["priority"] - chance) > STALE
        if self._verdicts % REVIEW_EVERY == 0:
            self._review(frontier)
        elif stale and self._allowance > 0:
            with self._store.read() as db:
                rows = waiting_links.best_of(db, frontier, [row["queue_id"]], BATCH)
            self._allowance -= len(rows)
            self._prioritise(self._rescored(rows))

    def _review(self, frontier: Frontier) -> None:
        """Score again the best URLs, whose order counts now, and some of the others."""
        per_host = self._scope.crawl.max_pages_per_host
        with self._store.read() as db:
            queues = waiting_links.best_queues(db, frontier, per_host)
            best = waiting_links.best_of(db, frontier, queues, BATCH)
            others = waiting_links.sample(db, frontier, self._random.random(), per_host, BATCH)
        scored = self._rescored([*best, *others])
        # What the model never fetches, it never learns to be wrong about. Drawing by score
        # spares the sites' sign-in and sharing pages.
        leading = {row.id for row in best[:REVIEW_EVERY]}
        unlikely = [(row, score) for row, score in scored if row.id not in leading]
        if unlikely:
            weights = [score + 1e-9 for _, score in unlikely]
            scored.append((self._random.choices(unlikely, weights)[0][0], EXPLORED))
        self._prioritise(scored)

    def _start_over(self, frontier: Frontier) -> None:
        self._store.write(lambda db: waiting_links.forget(db, frontier, NEUTRAL, EXPLORED))
        start: int | None = 0
        while start is not None:
            with self._store.read() as db:
                rows = waiting_links.to_judge_again(
                    db, frontier, start, _CHUNK, self._job.example_urls
                )
            start = rows[-1].id if rows else None
            self._reopen(frontier, [row for row in rows if not self._scope.excludes(row.url)])

    def _reopen(self, frontier: Frontier, rows: Sequence[Any]) -> None:
        judged = [row for row in rows if row.relevant is not None]
        self._store.write(lambda db: waiting_links.reopen(db, frontier, judged))
        examples = set(self._job.example_urls)
        urgent = [(row, EXPLORED) for row in judged if row.url in examples]
        self._prioritise([*self._rescored(rows), *urgent])

    def _rescored(self, rows: Sequence[Any]) -> list[tuple[Any, float]]:
        """Score the rows whose priority is the model's to set, each once."""
        own = {row.id: row for row in rows if row.priority <= TOP and row.parents}.values()
        return list(zip(own, self.score([row._mapping for row in own]), strict=True))

    def _prioritise(self, scored: Sequence[tuple[Any, float]]) -> None:
        moved = [(row, new) for row, new in scored if abs(new - row.priority) > _WORTH_WRITING]
        if moved:
            self._store.write(lambda db: waiting_links.set_priorities(db, moved))


def _features_of(row: Mapping[str, Any]) -> LinkFeatures:
    return LinkFeatures(
        url=row["url"],
        anchor=row["anchor"],
        context=row["context"],
        in_main=row["in_main"],
        language=row["language"],
        parent=row["parent"] or "",
        depth=row["depth"],
        parents=row["parents"],
        parent_relevance=row["parent_relevance"],
        tunnel=row["tunnel"],
        host_pages=row["judged"] or 0,
        host_relevant=row["host_relevant"] or 0,
    )
