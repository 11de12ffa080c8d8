"""Choosing the lines that are a page's main content."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import accumulate

from kyas.documents.layout import HEADINGS, Box, Layout, Line, Placed
from kyas.documents.roles import Role

_WRAPPER_SHARE = 0.6  # of the prose: "furniture" that holds more is a misnamed wrapper
_LINK_LINE = 0.7  # a line with more link text than this is a link, not prose
_LINK_COST = 0.5
_CORE_SHARE = 0.85  # of the best score: a smaller box that keeps this much is the better choice
_SHORT_LINE = 60
_BYLINE_SIZE = 600
_LEAST_ARTICLE = 80


@dataclass(frozen=True, slots=True)
class Content:
    lines: list[int]  # indices into the layout's lines
    area: Box
    furniture: set[Box]
    link_share: float

    def holds(self, placed: Placed) -> bool:
        area, box = self.area, placed.box
        inside = area.start <= box.start and box.end <= area.end
        return inside and box not in self.furniture and any(b is area for b in box.lineage(50))


def select_content(layout: Layout) -> Content:
    lines = layout.lines
    if not lines:
        return Content([], layout.boxes[0], set(), 0.0)
    furniture = _furniture(layout)
    usable = [line.box not in furniture and line.furniture_share < 0.6 for line in lines]
    area = _area(layout, usable)
    inside = [index for index in range(area.start, area.end) if usable[index]]
    kept = _without_link_lists(lines, inside)
    return Content(kept, area, furniture, _link_share(layout, usable, area))


def _prose(line: Line) -> float:
    """How much the line counts as running text: short lines are often labels."""
    if line.link_share > _LINK_LINE:
        return 0.0
    size = len(line.text) * (1 - line.link_share)
    return size if size >= _SHORT_LINE else size / 2


def _furniture(layout: Layout) -> set[Box]:
    """The boxes that lie in menus, sidebars, comments and the like."""
    lines = layout.lines
    before = [0.0, *accumulate(map(_prose, lines))]
    articles: set[Box] = set()
    for box in layout.boxes:
        if box.tag == "main" or (box.role is Role.CONTENT and box.tag != "article"):
            if before[box.end] - before[box.start] >= _LEAST_ARTICLE:
                articles.update(box.lineage(30))
    found: set[Box] = set()
    for box in layout.boxes:
        if box.parent in found:
            found.add(box)
        elif box.role > Role.CONTENT:
            prose = before[box.end] - before[box.start]
            wrapper = prose > _WRAPPER_SHARE * before[-1]
            if box.role is Role.COMMENTS or box.tag in ("aside", "footer", "nav"):
                wrapper = before[-1] - prose < _LEAST_ARTICLE / 2 < prose / 4
            elif box.role is Role.BYLINE:
                wrapper = prose > _BYLINE_SIZE or (wrapper and prose > _LEAST_ARTICLE)
            if not (wrapper or box in articles):
                found.add(box)
    return found


def _area(layout: Layout, usable: list[bool]) -> Box:
    """The smallest box that has nearly all the prose and few of the links."""
    scores = (
        _prose(line) - _LINK_COST * len(line.text) * (line.link_share > _LINK_LINE) if use else 0
        for line, use in zip(layout.lines, usable, strict=True)
    )
    before = [0.0, *accumulate(scores)]
    boxes = [
        box
        for box in layout.boxes
        if box.end > box.start and box.tag not in ("p", "ul", "ol", "pre", "dl", *HEADINGS)
    ]
    best = max(before[box.end] - before[box.start] for box in boxes)
    if best <= 0:
        return layout.boxes[0]
    good = (box for box in boxes if before[box.end] - before[box.start] >= _CORE_SHARE * best)
    return min(good, key=lambda box: box.end - box.start)


def _without_link_lists(lines: list[Line], inside: list[int]) -> list[int]:
    return [index for index in inside if lines[index].link_share <= _LINK_LINE]


def _link_share(layout: Layout, usable: list[bool], area: Box) -> float:
    lines = [line for line, use in zip(layout.lines, usable, strict=True) if use]
    size = sum(len(line.text) for line in lines)
    return sum(len(line.text) * line.link_share for line in lines) / size if size else 1.0
