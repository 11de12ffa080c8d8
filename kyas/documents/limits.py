"""How much of a page or a listing is read, and the words for what goes beyond."""

from __future__ import annotations

from collections.abc import Iterable

MAX_TAGS = 1_000_000  # each costs about a kilobyte, and packed they cost their sender nothing
HUGE_TAGS = 200_000  # a page with more is worth its seconds only while it keeps to the limits
MAX_DEPTH = 1000
MAX_REPEATED = 500_000  # formatting tags left open, times the tags of the page
MAX_LINKS = 10_000
MAX_JSON_LD = 4 << 20  # characters in all of a page's blocks
MAX_LISTING_BYTES = 50 << 20  # the sitemap protocol's own limit, unpacked
MAX_LISTED = 100_000  # twice the protocol's
MAX_ENTRY_MARKS = 200_000  # tags and entities in one entry; a feed's may hold a whole article

TOO_MANY_TAGS = f"over {MAX_TAGS:,} tags or lines"

_PARTLY_READ = {
    "deep_nesting": f"tags nested over {MAX_DEPTH:,} deep are left out",
    "too_many_links": f"links after the first {MAX_LINKS:,} are left out",
    "truncated_page": f"it has over {MAX_LINKS:,} links, and only its start is read",
    "too_much_json_ld": f"JSON-LD beyond {MAX_JSON_LD >> 20} MiB is left out",
    "truncated_listing": (
        f"it is cut short, or over {MAX_LISTING_BYTES >> 20} MiB or {MAX_LISTED:,} entries"
    ),
}


def left_out(problems: Iterable[str]) -> str:
    """Why something with these problems was read only in part; empty if it was read whole."""
    return "; ".join(_PARTLY_READ[name] for name in problems if name in _PARTLY_READ)
