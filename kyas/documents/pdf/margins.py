"""Removes running headers, footers and page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from kyas.documents.pdf.lines import PrintedLine, rows_of

_NEARBY = (-4, -3, -2, -1, 1, 2, 3, 4)  # left and right pages differ, and plates have no head
_DEPTH = 3  # rows at each edge
_NOT_LETTERS = re.compile(r"[\W\d]+")
_ONLY_A_NUMBER = re.compile(r"\W*(?:\d{1,4}|[ivx]{1,6})\W*")


@dataclass(frozen=True, slots=True)
class _Edge:
    """A page's first or last row."""

    page: int
    lines: list[PrintedLine]
    text: str
    slot: int  # its height on the page
    apart: bool  # from the text next to it


def strip_margins(pages: list[list[PrintedLine]], body: float) -> list[list[PrintedLine]]:
    rows = [rows_of(lines) for lines in pages]
    for end in (0, -1):
        for _ in range(_DEPTH):
            for edge in _running_rows(list(_edges(rows, end, body))):
                del rows[edge.page][end]
    return [[line for row in page for line in row] for page in rows]


def _edges(rows: list[list[list[PrintedLine]]], end: int, body: float) -> Iterator[_Edge]:
    for number, page in enumerate(rows):
        if page and page[end][0].size <= 1.25 * body:
            row = page[end]
            inward = page[: _DEPTH + 1] if end == 0 else page[-_DEPTH - 1 :]
            gaps = [inward[n][0].y - inward[n - 1][0].y for n in range(1, len(inward))]
            text = " ".join(line.text for line in row)
            # A bold heading that opens a page stands closer to its text than a running head.
            apart = max(gaps, default=0) > (2.6 if row[0].bold else 1.7) * body
            yield _Edge(number, row, text, round(row[0].y / 4), apart)


def _running_rows(edges: list[_Edge]) -> list[_Edge]:
    """Return the rows that nearby pages repeat, and all at a height where most are repeated.

    The latter finds the header of a short chapter, which appears only once."""
    pages_with = defaultdict(set)
    for edge in edges:
        for key in _keys(edge):
            for slot in (edge.slot - 1, edge.slot, edge.slot + 1):
                pages_with[key, slot].add(edge.page)
    repeated = {
        edge.page
        for edge in edges
        if edge.apart
        for key in _keys(edge)
        if any(edge.page + step in pages_with[key, edge.slot] for step in _NEARBY)
    }
    votes: Counter[int] = Counter()
    for edge in edges:
        votes[edge.slot] += 1 if edge.page in repeated else -1
    return [
        edge
        for edge in edges
        if votes[edge.slot] > 0
        or (edge.page in repeated and votes[edge.slot] == 0)
        or _ONLY_A_NUMBER.fullmatch(edge.text)
    ]


def _keys(edge: _Edge) -> Iterator[str | int]:
    """Yield what stays the same from page to page: the words, and the page number's offset."""
    yield _NOT_LETTERS.sub("", edge.text.casefold())
    if len(edge.lines) > 1 or not edge.lines[0].bold:
        words = edge.text.split()
        numbers = (word for word in (words[0], words[-1]) if word.isdecimal() and len(word) < 6)
        yield from (int(number) - edge.page for number in numbers)
