"""Records a job's events: intake notes each fetch, and the publish stage writes the points."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from sqlalchemy import Connection

from kyas.documents import Document
from kyas.documents.pdf import document_url
from kyas.items import Candidate, Page
from kyas.jobs import Job
from kyas.matching.db import decisions
from kyas.publishing.db import event_notes, events, fetch_times, replaced_pages, retractions, series
from kyas.publishing.db.events import EARLIEST, LATEST, PointTime
from kyas.publishing.db.fetch_times import PageVersion
from kyas.publishing.events.measuring import Measurement, measure
from kyas.store import Store

logger = logging.getLogger(__name__)

MAX_FETCHES = 1000  # of one version of a page; so far back does a new extraction correct its points


class EventRecorder:
    """Writes within the caller's transaction, and writes nothing in a job without events."""

    def __init__(self, job: Job, run_id: int) -> None:
        self._run_id = run_id
        self._job = job
        self._shapes = {name: shape for name, shape in job.shapes.items() if shape.gives_events}
        self._remeasured = [n for n, shape in self._shapes.items() if shape.observation or shape.of]
        self._observed = [name for name, shape in self._shapes.items() if shape.observation]
        self._warned: set[str] = set()

    def may_differ(self, db: Connection, page: Page) -> bool:
        """Return whether the body changed outside the main content, where a price may be."""
        job, url, shapes = self._job.name, page.url, self._remeasured
        if not shapes:
            return False
        # A page that is still unread may turn out to have such a record.
        if not (fetch_times.records(db, job, url, shapes) or fetch_times.is_unread(db, job, url)):
            return False
        known = fetch_times.get(db, job, url)
        return known is None or known.body_hash != body_hash(page.document)

    def keep_unfinished(self, store: Store, url: str) -> None:
        """Keep a URL's version for its points before it is replaced. It writes on its own."""
        if self._shapes and not self._job.entries:  # there, only a decision lets a point out
            replaced_pages.keep_if_unfinished(store, self._job.name, url)

    def fetched(self, db: Connection, page: Page) -> None:
        """Note the fetch of a page that goes on to the stages."""
        if not self._shapes:
            return
        document = page.document
        digest = body_hash(document)
        known = fetch_times.get(db, self._job.name, page.url)
        content_hash = None if document.media == "pdf" else document.content_hash
        earlier = known.fetches if known and known.body_hash == digest else []
        version = PageVersion(content_hash, digest, self._add_fetch(earlier, document.fetched_at))
        fetch_times.put(db, self._job.name, page.url, version, is_first=known is None)

    def unchanged(self, db: Connection, url: str, fetched_at: float | None) -> None:
        """Note the fetch of an unchanged page, which measures its observations again."""
        if not (self._observed and fetched_at):
            return
        job = self._job.name
        known = fetch_times.get(db, job, url)
        is_pdf = known is not None and known.content_hash is None
        if is_pdf:
            units = retractions.of_document(db, job, url)
            records = [c for c in units if c.shape in self._observed and not c.retired]
        else:
            records = fetch_times.records(db, job, url, self._observed)
        unread = fetch_times.is_unread(db, job, url)
        if not (records or (known and (unread or is_pdf))):
            return
        version = known or PageVersion(records[0].content_hash, None, [])
        version = replace(version, fetches=self._add_fetch(version.fetches, fetched_at))
        fetch_times.put(db, job, url, version, is_first=known is None)
        for record in records:
            if record.waits_for is None and not unread and self._is_published(db, record):
                self._write(db, record, version, self._add_fetch([], fetched_at))

    def publish(self, db: Connection, record: Candidate) -> None:
        """Write a record's points. Those of a page that is gone stay, as they were true then."""
        if record.shape not in self._shapes:
            return
        if record.retired or not self._is_published(db, record):
            event_notes.report(db, self._job.name, record, [])
            return
        version = fetch_times.get(db, self._job.name, document_url(record.source_url))
        if version is None:
            self._write(db, record, PageVersion(None, None, []), [])
        elif not self._has_newer_version(db, record, version):
            self._write(db, record, version, version.fetches)

    def publish_replaced(
        self, db: Connection, record: Candidate, fetches: list[tuple[int, int]]
    ) -> None:
        """Write the points of a record from an earlier version of its page."""
        if record.shape in self._shapes:
            self._measure(db, record, PageVersion(None, None, fetches), fetches)

    def _has_newer_version(self, db: Connection, record: Candidate, version: PageVersion) -> bool:
        if version.content_hash not in {None, record.content_hash}:
            return True
        # A price can change outside the content that is hashed.
        return fetch_times.is_unread(db, self._job.name, document_url(record.source_url))

    def _is_published(self, db: Connection, record: Candidate) -> bool:
        if not self._job.entries:
            return True
        decision = decisions.latest(db, record.candidate_id)
        return decision is not None and decision.cross_validation == "accept"

    def _add_fetch(
        self, fetches: Sequence[tuple[int, int]], at: float | None
    ) -> list[tuple[int, int]]:
        runs = ({round(at * 1000): self._run_id} if at else {}) | dict(fetches)
        return sorted(runs.items())[-MAX_FETCHES:]

    def _write(
        self,
        db: Connection,
        record: Candidate,
        version: PageVersion,
        fetches: Sequence[tuple[int, int]],
    ) -> None:
        event_notes.report(db, self._job.name, record, self._measure(db, record, version, fetches))

    def _measure(
        self,
        db: Connection,
        record: Candidate,
        version: PageVersion,
        fetches: Sequence[tuple[int, int]],
    ) -> list[str]:
        """Write a record's points, and return the problems in making them."""
        shape = self._shapes[record.shape]
        found = measure(self._job.name, record, shape)
        if found.time is not None:
            moments = [PointTime(found.time, *next(iter(version.fetches), (0, self._run_id)))]
        else:
            moments = [PointTime(time, time, run) for time, run in fetches if shape.observation]
        if not moments:
            why = f"no `{shape.time}`"
            if shape.observation:
                why = "it is not known when it was fetched"
            found.problems = [f"no point, as it has no time ({why})"]
            events.withdraw_misread(db, record.candidate_id, [time for time, _ in fetches])
        elif not all(EARLIEST <= moment.time <= LATEST for moment in moments):
            found.problems = ["no point, as its time is outside the years 1678 to 2261"]
        else:
            series_id = series.find(db, found.identity) or self._add_series(db, found)
            event_notes.keep_bodies(db, found.bodies)
            data = {"fields": found.fields, "references": found.references}
            events.put(db, series_id, record.candidate_id, record.source_url, data, moments)
        return found.problems

    def _add_series(self, db: Connection, found: Measurement) -> int:
        """Add a series. A tag at its limit gives further values as fields, so nothing is lost."""
        identity = found.identity
        shape = self._shapes[identity.measurement]
        tags = list(identity.tags)
        for tag in identity.tags:
            bounded = tag.name == shape.of or tag.name in shape.relations
            if bounded or series.has_room(db, identity, tag, shape.tag_limit):
                continue
            tags.remove(tag)
            found.fields[tag.name] = tag.text
            problem = (
                f"the tag `{tag.name}` is stopped at {shape.tag_limit:,} distinct values"
                " (`tag_limit`); further ones are kept as fields"
            )
            found.problems.append(problem)
            warning = f"{identity.measurement}: {problem}"
            if warning not in self._warned:
                self._warned.add(warning)
                logger.warning("%s", warning)
        identity = replace(identity, tags=tags)
        known = series.find(db, identity) if len(tags) < len(found.identity.tags) else None
        return known or series.add(db, identity)


def body_hash(document: Document) -> bytes:
    return sha256(document.body).digest()[:16]
