"""What past tranches say of the next one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import log, sqrt

from kyas.seeds.db.seeds import SeedBatch

RECENT = 5  # tranches by which a source is judged
UNTRIED = 0.5
WORTH_A_NEXT_PAGE = 0.2

_CURIOSITY = 0.1
_PATIENCE_SECONDS = 300.0


def promise(tranches: Iterable[SeedBatch]) -> float:
    """Relevant pages for each request, the one to the source included; `UNTRIED` for none."""
    kept = spent = 0
    for tranche in tranches:
        if not tranche.pending:
            kept += tranche.kept
            spent += tranche.fetched + 1
    return (kept + 2 * UNTRIED) / (spent + 2)


def appeal(recent: Sequence[SeedBatch], own: int, everyones: int) -> float:
    """A source that has had few of the tranches may only have had bad luck."""
    return promise(recent) + _CURIOSITY * sqrt(log(everyones) / own) if own else float("inf")


def is_due(recent: Sequence[SeedBatch], now: float, *, idle: bool) -> bool:
    """Whether a source's last tranche has shown its yield, or cannot. A source whose seeds only
    pile up, as behind a held host, is not read on. `recent` begins with the latest."""
    if not recent:
        return True
    if len(recent) == RECENT and all(tranche.pending for tranche in recent):
        return False
    last = recent[0]
    return idle or last.waiting <= last.size / 4 or now > last.added_at + _PATIENCE_SECONDS
