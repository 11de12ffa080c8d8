"""Cuts lines at narrow gutters. PDFium joins a row across columns that were drawn row by row."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from statistics import median
from typing import NamedTuple

from kyas.documents.pdf.letters import Letters

_SPACE = re.compile(r"(?<=\S)\s+(?=[^\s.])")  # the dots of a table of contents are no words
_MIN_GUTTER = 0.4  # ems
_MIN_ROWS = 3
_MIN_COLUMN = 12  # characters
_MIN_WIDTH = 80  # points, of a column


class Run(NamedTuple):
    """The letters from `start` up to `end`, which stand in one line."""

    start: int
    end: int
    angle: int


def cut_at_gutters(letters: Letters, runs: list[Run]) -> list[Run]:
    for gutter in list(_hidden_gutters(letters, runs)):
        runs = [piece for run in runs for piece in _cut(letters, run, gutter, is_hidden=True)]
    for gutter in _open_gutters(letters, runs):
        runs = [piece for run in runs for piece in _cut(letters, run, gutter, is_hidden=False)]
    return runs


def _open_gutters(letters: Letters, runs: list[Run]) -> list[float]:
    """Return the places at which a column's lines start. A few may be joined to the one before."""
    long = (run for run in runs if run.end - run.start >= 2 * _MIN_COLUMN)
    starts = Counter(round(letters.position(run.start, run.angle)[0]) for run in long)
    inner = min(starts, default=0) + _MIN_WIDTH
    return [place - 1 for place, count in starts.items() if count >= _MIN_ROWS and place > inner]


def _hidden_gutters(letters: Letters, runs: list[Run]) -> Iterator[float]:
    """Yield the places at which a word starts after a wide space, row after row."""
    starts = defaultdict(list)
    for row, run in enumerate(runs):
        for space in _SPACE.finditer(letters.text, run.start + _MIN_COLUMN, run.end - _MIN_COLUMN):
            starts[round(letters.position(space.end(), run.angle)[0])].append((row, space))
    for place, spaces in starts.items():
        if len(spaces) >= _MIN_ROWS and _are_near([row for row, _ in spaces]):
            wide = [row for row, space in spaces if _stands_out(letters, runs[row], space)]
            if _are_near(wide):
                yield place - 1


def _are_near(rows: list[int]) -> bool:
    """Return whether enough of some rows follow each other. One may be indented."""
    return any(b - a <= _MIN_ROWS for a, b in zip(rows, rows[_MIN_ROWS - 1 :], strict=False))


def _stands_out(letters: Letters, run: Run, space: re.Match[str]) -> bool:
    """Return whether a space is wider than its line's others, which a typewriter's is not."""
    width = _width(letters, run, space)
    if width < _MIN_GUTTER * letters.size(space.end()):
        return False
    spaces = islice(_SPACE.finditer(letters.text, run.start, run.end), 6)
    others = [_width(letters, run, other) for other in spaces if other.end() != space.end()]
    return not others or width > 1.2 * median(others)


def _width(letters: Letters, run: Run, space: re.Match[str]) -> float:
    return letters.position(space.end(), run.angle)[0] - letters.right(space.start() - 1, run.angle)


def _cut(letters: Letters, run: Run, gutter: float, *, is_hidden: bool) -> list[Run]:
    if (
        not letters.position(run.start, run.angle)[0]
        < gutter
        < letters.right(run.end - 1, run.angle)
    ):
        return [run]
    for space in _SPACE.finditer(letters.text, run.start, run.end):
        if letters.position(space.end(), run.angle)[0] >= gutter:
            clear = gutter + 1 - letters.right(space.start() - 1, run.angle)
            if clear < _MIN_GUTTER * letters.size(space.end()):
                break  # the line spans the columns
            if not (is_hidden or _stands_out(letters, run, space)):
                break
            return [run._replace(end=space.start()), run._replace(start=space.end())]
    return [run]
