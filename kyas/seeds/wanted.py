"""The subjects that another page would help, which guide links and searches."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, case, exists, select

from kyas.jobs import Job
from kyas.jobs.entries import Entries
from kyas.matching.db.members import ACCEPTED
from kyas.matching.deferrals import (
    NEED_CONTENT,
    NEED_SECOND_SOURCE,
)
from kyas.store.tables.collections import baseline
from kyas.store.tables.flow import candidates
from kyas.store.tables.library import decisions, members, subjects
from kyas.store.tables.reviews import Label, rulings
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
    **dict.fromkeys(NEED_CONTENT, Need.CONTENT),
    **dict.fromkeys(NEED_SECOND_SOURCE, Need.CONFIRMATION),
}


@dataclass(frozen=True, slots=True)
class WantedSubject:
    id: int
    names: tuple[str, ...]  # the commonest first, and the aliases last
    province_id: int | None
    need: Need
    sites: frozenset[str]  # that have a page on it already

    def can_use(self, url: str) -> bool:
        """Return whether a page may help. A known site can add content, but is no new source."""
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
        """Return the latest subjects, the most wanted first; the same list while none changes."""
        started = time.monotonic()
        if self._shapes and started >= self._expires_at:
            rows = _latest_pages(db, self._job, self._shapes, LATEST_DECISIONS)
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
        current = [page for page in pages if page.outcome and not page.retired]
        return WantedSubject(
            id=first.subject_id,
            names=(*first.names, *first.aliases),
            province_id=first.province_id,
            need=self._need(current),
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


def _latest_pages(db: Connection, job: str, shapes: Collection[str], limit: int) -> Sequence[Any]:
    """Return a row for each page, retired or not, of the last `limit` decisions' subjects.

    Single values are taken from the JSON columns, since decoding them whole is far slower."""
    latest = select(decisions.c.candidate_id).filter_by(job=job).order_by(decisions.c.id.desc())
    placed = members.alias()
    subject_ids = select(placed.c.subject_id).where(placed.c.candidate_id.in_(latest.limit(limit)))
    is_in_scope = decisions.c.data["cultural_gate"].as_string() == "pass"
    confidence = members.c.decided["extraction_confidence"].as_float()
    is_latest = (decisions.c.candidate_id == members.c.candidate_id) & decisions.c.latest
    query = (
        select(
            members.c.subject_id,
            subjects.c.profile["names"].label("names"),
            subjects.c.profile["aliases"].label("aliases"),
            subjects.c.profile["province_id"].as_integer().label("province_id"),
            exists().where(baseline.c.subject_id == subjects.c.id).label("is_imported"),
            candidates.c.url,
            candidates.c.retired,
            members.c.outcome,
            decisions.c.deferral,
            decisions.c.data["independent_sources"].as_integer().label("sources"),
            # How sure the name is, on a page that was in scope but was rejected as a source.
            case(((members.c.outcome == "reject") & is_in_scope, confidence)).label("confidence"),
            (rulings.c.label != Label.RIGHT.value).label("is_ruled_out"),
        )
        .select_from(members.join(subjects).join(candidates))
        .outerjoin(decisions, is_latest)
        .outerjoin(rulings, rulings.c.candidate_id == members.c.candidate_id)
        .where(members.c.subject_id.in_(subject_ids), candidates.c.shape.in_(shapes))
        .order_by(members.c.subject_id)
    )
    return db.execute(query).all()
