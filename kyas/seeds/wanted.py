"""The subjects that another page would help. Links and searches are both steered by these."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby
from typing import Any

from sqlalchemy import Connection

from kyas.jobs import Job
from kyas.jobs.entries import Entries
from kyas.matching.agents.validation import SENSITIVE, WEAK
from kyas.matching.db.members import ACCEPTED
from kyas.matching.requirements import NO_DEFINITION, NO_PLOT, TOO_LITTLE
from kyas.seeds.db.wanted import pages_of_latest_subjects
from kyas.utils.urls import site_of

LATEST_DECISIONS = 20_000  # only their subjects are read, which bounds time and memory
PAUSE_FACTOR = 100  # the pause after a reading is this many times as long as the reading


class Need(IntEnum):
    """What a subject lacks. The higher, the more it is wanted."""

    NOTHING = 0
    SECOND_SOURCE = 1  # it has an entry, from one source
    CITABLE_SOURCE = 2
    CONFIRMATION = 3  # it is sensitive or weakly supported, and has no entry until then
    CONTENT = 4  # a definition, a plot or more facts


_DEFERRALS = {
    NO_DEFINITION: Need.CONTENT,
    NO_PLOT: Need.CONTENT,
    TOO_LITTLE: Need.CONTENT,
    SENSITIVE: Need.CONFIRMATION,
    WEAK: Need.CONFIRMATION,
}


@dataclass(frozen=True, slots=True)
class WantedSubject:
    id: int
    names: tuple[str, ...]  # the commonest first, and the aliases last
    province_id: int | None
    need: Need
    sites: frozenset[str]  # that have a page on it already

    def can_use(self, url: str) -> bool:
        """Return whether a page could give what is lacking. A site is one source, however many
        pages it has, but another of its pages may say more."""
        return self.need is Need.CONTENT or site_of(url) not in self.sites


class WantedSubjects:
    """Reads a job's subjects and their needs, in a fixed small share of the time."""

    def __init__(self, job: Job) -> None:
        self._job = job.name
        self._shapes = [name for name, shape in job.shapes.items() if shape.subject]
        self._min_confidence = (job.entries or Entries()).min_confidence
        self._subjects: list[WantedSubject] = []
        self._expires_at = 0.0

    def read(self, db: Connection) -> list[WantedSubject]:
        """Return the latest subjects, the most wanted first and those that need nothing last.
        The same list is returned for as long as nothing in it changes."""
        started = time.monotonic()
        if self._shapes and started >= self._expires_at:
            rows = pages_of_latest_subjects(db, self._job, self._shapes, LATEST_DECISIONS)
            found = [self._subject([*pages]) for _, pages in groupby(rows, lambda r: r.subject_id)]
            found.sort(key=lambda subject: -subject.need)
            if found != self._subjects:
                self._subjects = found
            self._expires_at = started + PAUSE_FACTOR * (time.monotonic() - started)
        return self._subjects

    def expire(self) -> None:
        self._expires_at = 0.0

    def _subject(self, pages: Sequence[Any]) -> WantedSubject:
        first = pages[0]
        standing = [page for page in pages if page.outcome and not page.retired]
        return WantedSubject(
            id=first.subject_id,
            names=(*first.names, *first.aliases),
            province_id=first.province_id,
            need=self._need(standing),
            sites=frozenset(site_of(page.url) for page in pages),
        )

    def _need(self, pages: Sequence[Any]) -> Need:
        accepted = [page for page in pages if page.outcome in ACCEPTED and not page.is_ruled_out]
        is_imported = any(page.is_imported for page in pages)
        if accepted:
            is_backed = is_imported or any((page.sources or 0) > 1 for page in accepted)
            return Need.NOTHING if is_backed else Need.SECOND_SOURCE
        if any(page.is_ruled_out for page in pages):
            return Need.NOTHING
        if needs := [_DEFERRALS[page.deferral] for page in pages if page.deferral in _DEFERRALS]:
            return max(needs)
        confidences = [page.confidence for page in pages if page.confidence is not None]
        is_named = any(confidence >= self._min_confidence for confidence in confidences)
        return Need.CITABLE_SOURCE if is_named and not is_imported else Need.NOTHING
