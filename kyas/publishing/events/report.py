"""Events as lines for people."""

from __future__ import annotations

from collections.abc import Iterator

from kyas.publishing.events.account import EventTotals
from kyas.utils.formatting import printable


def run_lines(account: EventTotals) -> Iterator[str]:
    if account.points:
        yield f"New points: {account.points:,} (`kyas events`)"
    yield from trouble_lines(account)


def trouble_lines(account: EventTotals) -> Iterator[str]:
    for problem, number in account.problems.items():
        yield f"Listed by `kyas events problems`: {number:,} ({printable(problem)})"
    if account.unsent:
        yield f"Not yet sent to NATS: {account.unsent:,} (`kyas events send`)"
