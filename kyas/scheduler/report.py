"""The lines that are printed about held hosts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kyas.scheduler.db.holds import Hold
from kyas.utils.formatting import MAX_LINES, moment, printable


def held_lines(held: Sequence[Hold]) -> Iterator[str]:
    for hold in held[:MAX_LINES]:
        until = moment(hold.until)
        when = f"until {until}" if hold.asked else "until the next run"
        yield f"Held {when}, with its URLs kept: {hold.host} ({printable(hold.reason)})"
    if len(held) > MAX_LINES:
        yield f"... and {len(held) - MAX_LINES:,} more held hosts"
