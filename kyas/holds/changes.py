"""The kinds of change that wait to be judged."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from kyas.documents.sketch import Sketch
from kyas.store.urls import Outcome

KEPT = 0.5  # a page that keeps this share of its text was edited, not replaced
NOTICE = "the same notice"  # a cause


class Kind(StrEnum):
    LOST = "lost"  # it gives no page any more
    BARRED = "barred"  # the site says so on purpose: by robots.txt, noindex or status 410
    REPLACED = "replaced"  # in much of its text
    EMPTIED = "emptied"  # it was edited, and gives no record any more
    # These two had nothing to lose, but may be the notice that stands in for the others.
    NEW = "new"
    TARGET = "target"  # of a lost page's redirect

    @property
    def is_loss(self) -> bool:
        return self not in {Kind.NEW, Kind.TARGET}


@dataclass(frozen=True, kw_only=True)
class Change:
    """An answer that is put aside, with all that is needed to store it later."""

    url: str
    host: str
    kind: Kind
    cause: str
    sketch: Sketch | None = None
    outcome: Outcome | None = None
    columns: dict[str, Any] = field(default_factory=dict)
    page: dict[str, Any] | None = None
    body: bytes | None = None


@dataclass(frozen=True, eq=False)
class Suspect:
    """A pending change, beside what its URL had before."""

    url: str
    host: str
    kind: Kind
    cause: str
    gave: bool  # records or facts
    before: Sketch | None
    now: Sketch | None

    @property
    def has_shrunk(self) -> bool:
        return bool(self.before and self.now and self.now.is_short and not self.before.is_short)


def by_host(suspects: Iterable[Suspect]) -> dict[str, list[Suspect]]:
    found = defaultdict(list)
    for each in suspects:
        found[each.host].append(each)
    return found


def is_same_page(
    row: Any, content_hash: str | None, sketch: Sketch | None, kept: float = KEPT
) -> bool:
    """Return whether a text is that of a URL's row, or an edit of it."""
    if content_hash and row.content_hash == content_hash:
        return True
    earlier = Sketch.from_bytes(row.sketch)
    return bool(earlier and sketch and earlier.share_in(sketch) >= kept)
