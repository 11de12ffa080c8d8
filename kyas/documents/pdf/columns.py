"""Puts the lines of a page into reading order."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby
from statistics import median

from kyas.documents.pdf.lines import PrintedLine, rows_of

_MIN_LINES = 3  # on each side of a gutter
_MIN_WORDS = 3.5  # in a line of a column; a table's cells have fewer
_MARKER = re.compile(r"\W|\(?(?:\d+(?:\.\d+)*|\w|[IVX]+)[.)]?")


def in_reading_order(lines: list[PrintedLine], edge: float | None = None) -> list[PrintedLine]:
    """Order lines column by column, between those that span columns. Full lines end at `edge`."""
    gutter = _gutter(lines)
    if gutter is None:
        return _column(lines, edge)
    ordered: list[PrintedLine] = []
    width = max(line.right for line in lines)
    left_width = max(line.right for line in lines if line.right <= gutter)
    rows = rows_of(lines)
    for spans, band in groupby(rows, lambda row: any(ln.left < gutter < ln.right for ln in row)):
        found = [line for row in band for line in row]
        if spans:
            ordered += _column(found, width)
        else:
            ordered += in_reading_order([ln for ln in found if ln.left < gutter], left_width)
            ordered += in_reading_order([ln for ln in found if ln.left >= gutter], width)
    return ordered


def _gutter(lines: list[PrintedLine]) -> float | None:
    """Return the position of a gap with prose on both sides, if there is one."""
    margin = min((line.left for line in lines), default=0)
    starts = Counter(round(ln.left / 3) * 3 for ln in lines if ln.left > margin + 6 * ln.size)
    for start in sorted(start for start, count in starts.most_common(4) if count > 1):
        gutter = start - 4
        right = [line for line in lines if line.left >= gutter]
        top = min(line.y for line in right) - 20
        bottom = max(line.y for line in right) + 20
        beside = [line for line in lines if line.left < gutter and top <= line.y <= bottom]
        left = [line for line in beside if line.right <= gutter]
        if len(left) > 0.6 * len(beside) and _is_prose(left) and _is_prose(right):
            return gutter
    return None


def _is_prose(lines: list[PrintedLine]) -> bool:
    if len(lines) < _MIN_LINES:
        return False
    # A script without spaces has a word in about every five ems.
    words = (max(len(ln.text.split()), (ln.right - ln.left) / ln.size / 5) for ln in lines)
    return median(words) >= _MIN_WORDS


def _column(lines: list[PrintedLine], edge: float | None) -> list[PrintedLine]:
    rows = rows_of(lines)
    starts = [{round(line.left / 3) for line in _cells(row)[1:]} for row in rows]
    joined = []
    for n, row in enumerate(rows):
        neighbours = [*starts[max(0, n - 1) : n], *starts[n + 1 : n + 2]]
        joined.append(_join(row, in_table=any(starts[n] & other for other in neighbours)))
    if edge is None and joined:
        # A line or two may stick out.
        edge = sorted(line.right for line in joined)[-1 - len(joined) // 15]
    for line in joined:
        line.room = (edge or 0) - line.right
    return joined


def _cells(row: list[PrintedLine]) -> list[PrintedLine]:
    return row[1:] if _MARKER.fullmatch(row[0].text) else row


def _join(row: list[PrintedLine], *, in_table: bool) -> PrintedLine:
    if len(row) == 1:
        return row[0]
    return replace(
        max(row, key=lambda line: len(line.text)),
        text=" ".join(line.text for line in row),
        left=row[0].left,
        right=row[-1].right,
        lead=row[0].lead,
        cells=tuple(line.text for line in row) if in_table else (),
    )
