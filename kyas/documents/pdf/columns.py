"""Puts the lines of a page into reading order."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from statistics import median

from kyas.documents.pdf.lines import PrintedLine, body_size, rows_of

_MIN_LINES = 3  # on each side of a gutter
_MIN_WORDS = 3.5  # in a line of a column; a table's cells have fewer
_STOP = re.compile(r"[.!?。]\W?$")
_MARKER = re.compile(r"\W|\(?(?:\d+(?:\.\d+)*|\w|[IVX]+)[.)]?")


def in_reading_order(lines: list[PrintedLine], edge: float | None = None) -> list[PrintedLine]:
    """Order lines column by column, between those that span columns. Full lines end at `edge`."""
    rows = rows_of(lines)
    gutter = _gutter(lines, rows)
    if gutter is None:
        return _column(lines, edge)
    ordered: list[PrintedLine] = []
    margin = min(line.left for line in lines)
    width = max(line.right for line in lines)
    left_width = max(line.right for line in lines if line.right <= gutter)
    for spans, band in _bands(rows, gutter):
        left, right = _sides(band, gutter)
        if spans:
            ordered += in_reading_order(band, None if len(band) > _MIN_LINES else width)
        elif _is_table(left, right, min(left_width - margin, width - gutter)):
            ordered += _column(band, width)
        else:
            ordered += in_reading_order(left, _edge(left, left_width))
            ordered += in_reading_order(right, _edge(right, width))
    return ordered


def _gutter(lines: list[PrintedLine], rows: list[list[PrintedLine]]) -> float | None:
    """Return the position of a gap with prose on both sides, on some part of the page."""
    margin = min((line.left for line in lines), default=0)
    inner = (line for line in _long(lines) if line.left > margin + 6 * line.size)
    starts = Counter(round(line.left / 3) * 3 for line in inner)
    for start in sorted(start for start, count in starts.most_common(4) if count > 1):
        gutter = start - 2.5
        for spans, band in _bands(rows, gutter):
            left, right = _sides(band, gutter)
            if spans or not (_is_prose(right) and (_is_prose(left) or _is_sidebar(left, right))):
                continue
            beside = [line for line in left if right[0].y - 20 <= line.y <= right[-1].y + 20]
            has_left = any(line.right <= gutter for line in beside)
            if has_left and (_flows(_long(right)) or _flows(_long(left) or left)):
                return gutter
    return None


def _bands(
    rows: list[list[PrintedLine]], gutter: float
) -> Iterator[tuple[bool, list[PrintedLine]]]:
    """Yield the lines of each run of rows that span a gutter, or that do not, and which it is."""
    # A formula or an address may stick out of its column a little.
    spanning = [
        any(ln.left < gutter < ln.right - (gutter - ln.left) / 20 for ln in row) for row in rows
    ]
    for number in range(1, len(rows) - 1):
        if not spanning[number - 1] and _heads_both(rows, number, gutter, spanning[number + 1]):
            spanning[number] = True
    for spans, band in groupby(zip(spanning, rows, strict=True), lambda pair: pair[0]):
        yield spans, [line for _, row in band for line in row]


def _heads_both(rows: list[list[PrintedLine]], number: int, gutter: float, is_last: bool) -> bool:
    """Return whether a row is a heading over both columns, though too short to reach the second."""
    heading, below = rows[number][-1], rows[number + 1]
    if heading.left >= gutter or heading.size < 1.15 * below[0].size:
        return False
    above = [line for row in rows[:number] for line in row if line.left >= gutter]
    if not above or is_last:
        return bool(above)
    # The second column stops above it as the first does, and both start again below it.
    stops = rows[number - 1][0].y - above[-1].y < 3 * above[-1].size
    is_clear = heading.y - above[-1].y > 1.5 * heading.size
    beside = below[-1]
    is_text = beside.left >= gutter and beside.size == below[0].size
    return stops and is_clear and is_text and bool(_STOP.search(above[-1].text))


def _sides(band: list[PrintedLine], gutter: float) -> tuple[list[PrintedLine], list[PrintedLine]]:
    return [ln for ln in band if ln.left < gutter], [ln for ln in band if ln.left >= gutter]


def _edge(column: list[PrintedLine], widest: float) -> float | None:
    return None if len(column) > 15 and _flows(column) else widest


def _flows(lines: list[PrintedLine]) -> bool:
    """Return whether most lines are filled, as a table's cells are not."""
    widths = sorted(line.right - line.left for line in lines)
    return median(widths) > 0.75 * widths[-1 - len(widths) // 15]


def _is_table(left: list[PrintedLine], right: list[PrintedLine], column: float) -> bool:
    """Return whether a band has cells on both sides, and hardly a line that fills a column."""
    full = sum(line.right - line.left > 0.75 * column for line in (*left, *right))
    return min(len(left), len(right)) >= _MIN_LINES and full < _MIN_LINES


def _is_prose(lines: list[PrintedLine]) -> bool:
    """Return whether most of the text is in long lines. A column may hold a table or a figure."""
    long = _long(lines)
    amount = sum(len(line.text) for line in long)
    return len(long) >= _MIN_LINES and amount > 0.6 * sum(len(line.text) for line in lines)


def _is_sidebar(lines: list[PrintedLine], text: list[PrintedLine]) -> bool:
    """Return whether short lines are in smaller type than the text, as a table's are not."""
    return len(lines) >= 2 * _MIN_LINES and body_size(lines) < 0.9 * body_size(text)


def _long(lines: list[PrintedLine]) -> list[PrintedLine]:
    # A script without spaces has a word in about every five ems.
    return [
        line
        for line in lines
        if max(len(line.text.split()), (line.right - line.left) / line.size / 5) >= _MIN_WORDS
    ]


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
