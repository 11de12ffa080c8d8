"""The part of a page that credits its author and dates it, apart from what credits other things."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from kyas.documents.headline import Headline, social_title, title_key
from kyas.documents.layout import Box, Layout, Line, Placed
from kyas.documents.roles import Role
from kyas.documents.structured import Thing, types_of, with_main_entities
from kyas.utils.words import split_words

SHORT_LINE = 120  # characters

_NOT_THE_PAGE = frozenset({"Comment", "Review", "Answer", "ImageObject", "VideoObject", "WebSite"})
_ABOVE, _BELOW = 6, 10  # lines
_MAX_ELEMENTS = 40
_MAX_DEPTH = 30
_PROSE = 80  # characters
_TEASER_LINES = 8
_TEASER_WORDS = 4
_OTHER_ARTICLES = re.compile(
    r"related|popular|recommend|trending|latest|recent|ticker", re.IGNORECASE
)
_CLOCK = re.compile(r"today|current-?_?(?:date|time)|clock|top-?_?bar|masthead", re.IGNORECASE)


@dataclass(frozen=True)
class HeadlineArea:
    things: list[Thing]
    meta: Mapping[str, str]
    layout: Layout
    headline: Headline
    start: int  # the line after the headline
    main_lines: Sequence[int]
    locale: str

    @property
    def near(self) -> range:
        return range(max(0, self.start - _ABOVE), min(len(self.layout.lines), self.start + _BELOW))

    @cached_property
    def prose(self) -> list[int]:
        """Return the lines of the main text that are long enough to be its paragraphs."""
        lines = self.layout.lines
        below = (n for n in self.main_lines if n >= self.start)
        return [n for n in below if len(lines[n].text) >= _PROSE and not lines[n].is_link]

    @cached_property
    def _opening(self) -> int:
        """Return the first line of the main text below the headline."""
        return next((n for n in self.main_lines if n >= self.start), self.start)

    @cached_property
    def _holders(self) -> dict[str, Box]:
        """Return the outermost box of each tag that holds the headline."""
        lines = self.headline.lines
        boxes = self.layout.lines[lines.start].box.lineage(_MAX_DEPTH) if lines else ()
        return {box.tag: box for box in boxes}

    def _is_in(self, tag: str, index: int) -> bool:
        """Return whether a line shares an element with the headline."""
        box = self._holders.get(tag)
        return box is not None and box.start <= index < box.end

    def stated(self, key: str) -> Iterator[Any]:
        """Yield a property's values in the schema.org things that are about this page."""
        for thing in with_main_entities(self.things):
            is_stated = key in thing and _NOT_THE_PAGE.isdisjoint(types_of(thing))
            if is_stated and not self._is_other_article(thing):
                yield thing[key]

    def text_at(self, index: int) -> str:
        return self.layout.lines[index].text if 0 <= index < len(self.layout.lines) else ""

    def nearest_lines(self) -> list[int]:
        return sorted(self.near, key=self._distance)

    def nearest(self, elements: list[Placed]) -> list[Placed]:
        return sorted(elements, key=lambda placed: self._distance(placed.line))[:_MAX_ELEMENTS]

    def is_own(self, index: int, box: Box | None = None) -> bool:
        """Return whether a line is not part of the masthead, a comment or another article."""
        box = box or self.layout.lines[index].box
        anchor = self.headline.lines.start if self.headline.lines else self.start
        apart = [b for b in box.lineage(_MAX_DEPTH) if not b.start <= anchor < b.end]
        if index < anchor and self._is_masthead(index, anchor, apart):
            return False
        return not any(self._is_about_something_else(outer, index) for outer in apart)

    def _is_masthead(self, index: int, anchor: int, apart: list[Box]) -> bool:
        """Return whether a line above the headline belongs to the site and not to the article."""
        if self._is_in("article", index):
            return False
        if any(_CLOCK.search(box.names) for box in apart):
            return True
        if "main" in self._holders or "article" in self._holders:
            return not self._is_in("main", index)
        if any(box.role is Role.BOILERPLATE or box.tag == "header" for box in apart):
            return True
        return any(map(_is_menu, self.layout.lines[index + 1 : anchor]))

    def _is_about_something_else(self, box: Box, index: int) -> bool:
        first = self.prose[0] if self.prose else self._opening
        if box.start <= first < box.end or box.start <= self._opening < box.end:
            return False  # the text itself, which on a forum is a comment
        # The first long line may be a summary, with the byline below it.
        is_after_text = index > (self.prose[:2] or [len(self.layout.lines)])[-1]
        if len(self.prose) == 1 and self._is_in("article", index):
            is_after_text = False
        size = box.end - box.start
        if box.role is Role.COMMENTS:  # but not the count of comments in a dateline
            return size > 1 or is_after_text
        if _OTHER_ARTICLES.search(box.names) and is_after_text:
            return True
        if box.tag in ("aside", "nav") or _OTHER_ARTICLES.search(box.names):
            is_close = box.start in self.near or self._is_in("article", index)
            return size > _TEASER_LINES or not is_close or self._teases(box)
        if box.tag == "article" and box.start > first:
            return True
        is_under_headline = not is_after_text and 0 <= index - self.start < _BELOW
        return not is_under_headline and box.tag != "footer" and self._teases(box)

    def _teases(self, box: Box) -> bool:
        """Return whether a box is small and has the linked headline of another page."""
        if box.end - box.start > _TEASER_LINES:
            return False
        return any(map(_is_linked_headline, self.layout.lines[box.start : box.end]))

    def _is_other_article(self, thing: Thing) -> bool:
        """Return whether a thing's headline is printed as a link, and is not the page's title."""
        headline = thing.get("headline")
        if not isinstance(headline, str) or not (key := title_key(headline)):
            return False
        titles = (self.headline.text, self.headline.stated, social_title(self.meta))
        if any(key in title_key(title) for title in titles):
            return False
        return any(line.link_share and key in title_key(line.text) for line in self.layout.lines)

    def _distance(self, index: int) -> tuple[bool, int]:
        """Rank a line: a byline is more often below the headline, and never far above."""
        below = index - self.start
        return below < -_ABOVE, below if below >= 0 else -2 * below


def _is_menu(line: Line) -> bool:
    return line.is_link and any(box.role is Role.BOILERPLATE for box in line.box.lineage(3))


def _is_linked_headline(line: Line) -> bool:
    if line.link_share < 0.5 or line.is_boilerplate:
        return False
    if any(box.role is Role.BYLINE and box.tag != "article" for box in line.box.lineage(3)):
        return False  # the author's name, or the categories
    words = [word for word in split_words(line.text) if word.isalpha()]
    return len(words) >= (3 if line.level else _TEASER_WORDS)
