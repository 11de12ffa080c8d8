"""What a job's events amount to, for `kyas status` and the end of a run."""

from __future__ import annotations

from dataclasses import dataclass, field

from sqlalchemy import Connection

from kyas.publishing.db import event_notes, event_streams, events


@dataclass(frozen=True)
class EventTotals:
    points: int = 0
    problems: dict[str, int] = field(default_factory=dict)  # how many records have each
    unsent: int = 0


def event_totals(db: Connection, job: str, *, after: int = 0, sending: bool = False) -> EventTotals:
    """With a `sequence` as `after`, only the points that are new since then are counted. Nothing
    is unsent in a store that has never been given a broker."""
    unsent = event_streams.unsent(db, job) if sending or event_streams.any_fed(db) else 0
    return EventTotals(events.total(db, job, after), event_notes.problem_totals(db, job), unsent)
