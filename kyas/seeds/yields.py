"""What a source's past batches predict of its next one."""

from collections.abc import Iterable, Sequence
from math import log, sqrt

from kyas.seeds.db.seeds import SeedBatch

RECENT = 5  # batches by which a source is judged
UNTRIED = 0.5
WORTH_A_NEXT_PAGE = 0.2

_EXPLORATION = 0.1
_MAX_WAIT_SECONDS = 300.0


def expected_yield(batches: Iterable[SeedBatch]) -> float:
    """Estimate relevant pages per request, counting the one to the source; `UNTRIED` for none."""
    kept = spent = 0
    for batch in batches:
        if not batch.pending:
            kept += batch.kept
            spent += batch.fetched + 1
    return (kept + 2 * UNTRIED) / (spent + 2)


def source_score(recent: Sequence[SeedBatch], own: int, total: int) -> float:
    """Add a bonus to the expected yield of a source that has had few batches."""
    return expected_yield(recent) + _EXPLORATION * sqrt(log(total) / own) if own else float("inf")


def is_due(recent: Sequence[SeedBatch], now: float, *, idle: bool) -> bool:
    """Return whether a source's latest batch, `recent[0]`, has shown its yield or never will.

    A source whose seeds only pile up, as behind a held host, is not read further."""
    if not recent:
        return True
    if len(recent) == RECENT and all(batch.pending for batch in recent):
        return False
    last = recent[0]
    return idle or last.waiting <= last.size / 4 or now > last.added_at + _MAX_WAIT_SECONDS
