"""What `kyas mirror` says of its run."""

from __future__ import annotations

from collections.abc import Iterator

from kyas.publishing.mirror import Mirroring
from kyas.utils.formatting import MAX_LINES, end_reason, printable

_NOT_IMPORTED = {"own": "left out, as KYAS published them", "gone": "gone from the site, and kept"}


def progress_line(mirroring: Mirroring) -> str:
    counts = mirroring.counts
    return f"{counts['listings']:,} listings and {counts['entries']:,} entries read"


def summary(mirroring: Mirroring, reason: str) -> Iterator[str]:
    counts, root, due = mirroring.counts, mirroring.site.root, mirroring.due()
    yield f"{root}: {counts['added']:,} added, {counts['changed']:,} changed"
    yield progress_line(mirroring)
    yield from (
        f"{counts[name]:,} {words}" for name, words in _NOT_IMPORTED.items() if counts[name]
    )
    if reason != "finished":
        yield f"Stopped: {end_reason(reason)}"
    if due:
        yield f"Left for the next `kyas mirror`: {len(due):,}"
    for page in [page for page in due if page.problem][:MAX_LINES]:
        yield printable(f"{root}{page.path}: {page.problem}")
