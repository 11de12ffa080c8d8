"""Counts a job's events and formats the counts."""

from __future__ import annotations

from collections.abc import Iterator

from kyas.publishing.events.account import EventTotals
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
