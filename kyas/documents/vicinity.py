"""What a page states about itself, and prints around its headline."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from kyas.documents.layout import Layout, Placed
from kyas.documents.structured import Thing, types_of, with_main_entities

_NOT_THE_PAGE = frozenset({"Comment", "Review", "Answer", "ImageObject", "VideoObject", "WebSite"})
_ABOVE, _BELOW = 6, 10  # lines
_MOST_ELEMENTS = 40


@dataclass(frozen=True, slots=True)
class Vicinity:
    things: list[Thing]
    meta: Mapping[str, str]
    layout: Layout
    start: int  # the line after the headline

    @property
    def near(self) -> range:
        return range(max(0, self.start - _ABOVE), min(len(self.layout.lines), self.start + _BELOW))

    def stated(self, key: str) -> Iterator[Any]:
        for thing in with_main_entities(self.things):
            if key in thing and _NOT_THE_PAGE.isdisjoint(types_of(thing)):
                yield thing[key]

    def text_at(self, index: int) -> str:
        return self.layout.lines[index].text if index < len(self.layout.lines) else ""

    def nearest_lines(self) -> list[int]:
        return sorted(self.near, key=self._distance)

    def nearest(self, elements: list[Placed]) -> list[Placed]:
        return sorted(elements, key=lambda placed: self._distance(placed.line))[:_MOST_ELEMENTS]

    def _distance(self, index: int) -> tuple[bool, int]:
        """A byline is more often under the headline than over it, and never far above."""
        below = index - self.start
        return below < -_ABOVE, below if below >= 0 else -2 * below
