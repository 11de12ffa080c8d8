"""Holds back a candidate while the crawl reads its own site or its caption track.

Such pages give no records of their own. They only fill in the record that named them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection

from kyas.documents import Document
from kyas.extraction import gained
from kyas.extraction.db import candidates, withheld
from kyas.extraction.enrichment import (
    caption_fields,
    enrich,
    links_to_follow,
    own_site,
    with_transcript,
)
from kyas.items import Candidate, Page, Stage
from kyas.jobs.shapes import Shape
from kyas.pipelines.stages.base import Context
from kyas.scheduler.db import frontiers, visits
from kyas.store import backlog, urls
from kyas.store.urls import Outcome
from kyas.utils.urls import is_media_url, normalise, site_of


@dataclass(frozen=True)
class _Finding:
    before: Candidate
    after: Candidate
    links: list[str]


class Enrichment:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._job = context.job

    @cached_property
    def is_enabled(self) -> bool:
        return self._has_own_sites or any(map(caption_fields, self._job.shapes.values()))

    @cached_property
    def _has_own_sites(self) -> bool:
        return any(shape.enrich_from for shape in self._job.shapes.values())

    def carry_over(self, db: Connection, candidate: Candidate) -> Candidate:
        """Return a new candidate with what its stored version gained from the same site."""
        shape, job = self._job.shapes[candidate.shape], self._job.name
        if not (shape.enrich_from or candidate.caption_url):
            return candidate
        for stored in candidates.load(db, [candidate.candidate_id]):
            site = self._site(candidate)
            if site and stored.shape == candidate.shape and _same_site(shape, stored, candidate):
                earlier = withheld.merged(db, stored)
                rows = urls.find(db, job, set(gained.sources(earlier).values()))
                gone = {url for url, row in rows.items() if row.outcome == Outcome.GONE}
                earlier = gained.without(earlier, gained.names_from(earlier, gone))
                candidate = gained.carry_over(shape, earlier, candidate)
        return withheld.withhold(db, job, candidate)

    def begin(self, db: Connection, url: str, found: Sequence[Candidate]) -> list[Candidate]:
        """Queue the sites of a page's new candidates, and return the candidates that go on now."""
        asks = self._has_own_sites or any(candidate.caption_url for candidate in found)
        frontier = frontiers.frontier_of(db, self._job.name, url) if asks else None
        if frontier is None:
            return [*found]
        visits.forget(db, [candidate.candidate_id for candidate in found])
        homes = [(self._site(candidate), candidate.candidate_id) for candidate in found]
        visits.add(db, frontier, [(site, which, True) for site, which in homes if site], url)
        if not frontiers.is_crawled_by(db, frontier, self._context.run_id):
            return [*found]  # the next run of that crawl fills them in
        return [candidate for candidate in found if not self._hold(db, candidate)]

    def fill_step(self, page: Page) -> Callable[[Connection], list[Candidate]]:
        """Return the transaction step that adds a page to the candidates that asked for it.

        The step runs after the URL's outcome is stored, and returns the candidates that now go on.
        """
        job = self._job.name
        is_visit = page.lease is not None and visits.is_visit(page.lease)
        may_be_asked_for = self._has_own_sites or is_visit or page.document.media != "html"
        if not (self.is_enabled and may_be_asked_for):
            return lambda _: []
        with self._context.store.read() as db:
            asking = visits.visitors(db, job, page.url)
            stored = candidates.load(db, asking) if asking else []
        findings = [
            self._read(candidate, page.document, home=asking[candidate.candidate_id])
            for candidate in stored
        ]

        def step(db: Connection) -> list[Candidate]:
            now = visits.visitors(db, job, page.url)
            frontier = frontiers.frontier_of(db, job, page.url) if now else None
            if frontier is None:
                return []
            if list(map(_content, candidates.load(db, now))) != list(map(_content, stored)):
                visits.enqueue(db, frontier, [page.url], page.url)  # extraction came in between
                return []
            linked = [(url, f.before.candidate_id, False) for f in findings for url in f.links]
            visits.add(db, frontier, linked, page.url)
            return list(filter(None, (self._store(db, finding) for finding in findings)))

        return step

    def release(self) -> None:
        """Let the held candidates go on with what they have, once nothing is left to fetch."""
        if self.is_enabled:
            job = self._job.name
            self._context.store.write(lambda db: backlog.retry(db, job, list(Stage), visits.HELD))

    def _site(self, candidate: Candidate) -> str | None:
        if track := candidate.caption_url:
            return None if self._job.crawl.excludes(track) else track
        own = gained.without(candidate, gained.sources(candidate))
        url = normalise(own_site(self._job.shapes[candidate.shape], own) or "")
        if url is None or site_of(url) == site_of(candidate.source_url):
            return None
        return None if self._job.crawl.excludes(url) or is_media_url(url) else url

    def _read(self, candidate: Candidate, document: Document, *, home: bool) -> _Finding:
        shape = self._job.shapes.get(candidate.shape)
        if shape is None or shape.fingerprint != candidate.extraction_version or candidate.retired:
            return _Finding(candidate, candidate, [])
        if document.media != "html":
            return _Finding(candidate, with_transcript(shape, candidate, document), [])
        filled = candidate if document.noindex else enrich(shape, candidate, document)
        links = links_to_follow(shape, filled, document) if home and not document.nofollow else []
        return _Finding(candidate, filled, [u for u in links if not self._job.crawl.excludes(u)])

    def _store(self, db: Connection, finding: _Finding) -> Candidate | None:
        """Store an enriched candidate, and return it if it can go on to its next stage."""
        candidate = withheld.withhold(db, self._job.name, withheld.merged(db, finding.after))
        candidate.waits_for = self._job.stage_after(Stage.EXTRACT)
        changed = candidate.attributes != finding.before.attributes
        if not changed and candidates.reason_of(db, candidate.candidate_id) != visits.HELD:
            return None
        candidates.put(db, self._job.name, self._context.run_id, [candidate])
        return None if self._hold(db, candidate) else candidate

    def _hold(self, db: Connection, candidate: Candidate) -> bool:
        """Keep a candidate waiting if it has pages left to fetch, and return whether it waits."""
        if not visits.any_pending(db, candidate.candidate_id):
            return False
        return candidates.advance(db, candidate, candidate.waits_for, reason=visits.HELD)


def _same_site(shape: Shape, one: Candidate, other: Candidate) -> bool:
    key = shape.enrich_from or ""
    same_home = one.attributes.get(key) == other.attributes.get(key)
    return same_home and one.caption_url == other.caption_url


def _content(candidate: Candidate) -> tuple[object, ...]:
    return candidate.candidate_id, candidate.attributes, candidate.content_hash, candidate.retired
