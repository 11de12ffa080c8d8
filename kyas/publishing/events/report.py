"""Counts a job's events and formats the counts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from sqlalchemy import Connection

from kyas.publishing.db import event_notes, event_streams, events
from kyas.utils.formatting import printable


def run_lines(totals: EventTotals) -> Iterator[str]:
    if totals.points:
        yield f"New points: {totals.points:,} (`kyas events`)"
    yield from problem_lines(totals)


def problem_lines(totals: EventTotals) -> Iterator[str]:
    for problem, number in totals.problems.items():
        yield f"Listed by `kyas events problems`: {number:,} ({printable(problem)})"
    if totals.unsent:
        yield f"Not yet sent to NATS: {totals.unsent:,} (`kyas events send`)"


@dataclass(frozen=True)
class EventTotals:
    points: int = 0
    problems: dict[str, int] = field(default_factory=dict)  # how many records have each
    unsent: int = 0


def event_totals(db: Connection, job: str, *, after: int = 0, sending: bool = False) -> EventTotals:
    """Count the points after the sequence `after`. None is unsent if no broker was ever used."""
    unsent = event_streams.unsent(db, job) if sending or event_streams.any_fed(db) else 0
    return EventTotals(events.total(db, job, after), event_notes.problem_totals(db, job), unsent)
