"""Formats holds for a terminal."""

from collections.abc import Iterator, Sequence

from kyas.holds.db import Hold
from kyas.utils.formatting import MAX_LINES, count_label, local_time, printable

_CAUSES_NAMED = 3


def hold_lines(holds: Sequence[Hold], undecided: int, days: float) -> Iterator[str]:
    for hold in holds[:MAX_LINES]:
        yield f"Held since {local_time(hold.since)}: {describe(hold)}"
    if len(holds) > MAX_LINES:
        yield f"... and {len(holds) - MAX_LINES:,} more holds, which `kyas holds` lists"
    if holds:
        host = holds[0].host if len(holds) == 1 else "HOST"
        yield f"  What these pages gave is kept, until a crawl sees the same after {days:g} days."
        yield f"  If the change is meant: kyas holds --release {host}"
    if undecided:
        yield f"Lost or changed pages, kept as they were until the end of the crawl: {undecided:,}"


def describe(hold: Hold) -> str:
    causes = list(hold.causes.items())
    named = [f"{printable(cause)}: {number:,}" for cause, number in causes[:_CAUSES_NAMED]]
    if others := sum(number for _, number in causes[_CAUSES_NAMED:]):
        named.append(f"others: {others:,}")
    pages = f"{count_label(hold.pages, 'pages')} of {hold.host}"
    return f"{pages} ({'; '.join(named)}), such as {printable(hold.example)}"
