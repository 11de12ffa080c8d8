"""Finds the header among a table's rows, and the wanted columns in it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from kyas.errors import InputError

TITLE_ROWS = 30  # the header is looked for this far down


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True)
class Table:
    """The rows below the header that are not empty, each with as many cells as the header."""

    path: Path
    header: list[str]
    columns: dict[str, int]  # where the wanted columns are
    rows: list[Row]

    def values(self, row: Row) -> dict[str, str]:
        """Return the wanted cells that are not empty."""
        cells = ((name, row.cells[at].strip()) for name, at in self.columns.items())
        return {name: text for name, text in cells if text}


def label(text: str) -> str:
    """Return a text without case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, normalize("NFKD", text.casefold())))


class Headings:
    def __init__(self, path: Path, wanted: Mapping[str, Sequence[str]], required: str) -> None:
        self._path = path
        self._wanted = {name: list(map(label, others)) for name, others in wanted.items()}
        self._required = required
        self._hint = " or ".join(map(repr, wanted[required][:3]))

    def columns(self, cells: list[str]) -> dict[str, int]:
        labels = [label(re.sub(r"(?<=.)\(.*\)", "", cell[:200])) for cell in cells]
        found: dict[str, int] = {}
        for name, known in self._wanted.items():
            places = (labels.index(heading) for heading in known if heading in labels)
            at = next((n for n in places if n not in found.values()), None)
            if at is not None:
                found[name] = at
        return found

    def fit(self, row: Row) -> tuple[int, int]:
        """Score how much a row is like the header, or return (0, 0) if it cannot be."""
        found = self.columns(row.cells)
        return (len(found), sum(map(bool, row.cells))) if self._required in found else (0, 0)

    def header(self, rows: Sequence[Row]) -> Row | None:
        """Return the first of the rows that name the most columns."""
        best = max(rows[:TITLE_ROWS], key=lambda row: self.fit(row)[0], default=None)
        return best if best and any(self.fit(best)) else None

    def table(self, found: Iterable[Row]) -> Table:
        rows = [row for row in found if is_filled(row)]
        if not rows:
            raise InputError(f"{self._path}: the file is empty")
        header = self.header(rows)
        if header is None:
            first = ", ".join(" ".join(cell.split()) for cell in rows[0].cells)[:80]
            raise InputError(
                f"{self._path}:{rows[0].line}: no column is called {self._hint}; found: {first}"
            )
        columns = self.columns(header.cells)
        for at in columns.values():
            if list(map(label, header.cells)).count(label(header.cells[at])) > 1:
                twice = f"two columns are called {header.cells[at].strip()!r}"
                raise InputError(f"{self._path}:{header.line}: {twice}")
        body = [row for row in rows[rows.index(header) + 1 :] if row.cells != header.cells]
        width = len(header.cells)
        for line, cells in body:
            if any(map(str.strip, cells[width:])):
                raise InputError(
                    f"{self._path}:{line}: {len(cells)} cells under {width} headings; "
                    "put quotes around a cell that holds the separator"
                )
            cells[:] = [*cells[:width], *[""] * (width - len(cells))]
        return Table(self._path, header.cells, columns, body)


def is_filled(row: Row) -> bool:
    return any(map(str.strip, row.cells))
