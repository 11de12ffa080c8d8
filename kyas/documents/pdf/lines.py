"""A line of print. Lengths are in points, and `y` grows down the page."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(slots=True)
class PrintedLine:
    text: str
    page: int  # from 1
    left: float
    right: float
    y: float  # of the baseline
    size: float
    bold: bool = False
    lead: str = ""  # a bold run that opens the line
    cells: tuple[str, ...] = ()  # in a table
    pale: bool = False  # and large
    room: float = 0.0  # between its end and the edge of its column


def body_size(lines: Iterable[PrintedLine]) -> float:
    """Return the font size of most of the text."""
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=10.0)


def rows_of(lines: Iterable[PrintedLine]) -> list[list[PrintedLine]]:
    """Group lines that stand side by side, top to bottom and left to right."""
    rows: list[list[PrintedLine]] = []
    for line in sorted(lines, key=lambda line: line.y):
        if rows and line.y - rows[-1][0].y < 0.5 * max(line.size, rows[-1][0].size):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.left) for row in rows]
