"""How much of a page or a listing is read, and the words for what goes beyond."""

from __future__ import annotations

from collections.abc import Iterable

MAX_TAGS = 1_000_000  # each costs about a kilobyte, and packed they cost their sender nothing
MAX_DEPTH = 1000
MAX_LINKS = 10_000
MAX_LISTING_BYTES = 50 << 20  # the sitemap protocol's own limit, unpacked
MAX_LISTED = 500_000  # ten times the protocol's

TOO_MANY_TAGS = f"over {MAX_TAGS:,} tags or lines"

_PARTLY_READ = {
    "deep_nesting": f"tags nested over {MAX_DEPTH:,} deep are left out",
    "too_many_links": f"links after the first {MAX_LINKS:,} are left out",
    "truncated_listing": (
        f"it is cut short, or over {MAX_LISTING_BYTES >> 20} MiB or {MAX_LISTED:,} entries"
    ),
}


def left_out(problems: Iterable[str]) -> str:
    """Why something with these problems was read only in part; empty if it was read whole."""
    return "; ".join(_PARTLY_READ[name] for name in problems if name in _PARTLY_READ)
