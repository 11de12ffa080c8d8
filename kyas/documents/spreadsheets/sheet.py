"""Holds one sheet's cells as text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, time
from itertools import product
from typing import Any

from kyas.documents.spreadsheets.links import LINKED_TYPES, address_for, read_hyperlink
from kyas.documents.spreadsheets.markup import Markup, Place, column_letters
from kyas.documents.spreadsheets.numbers import number_text

_NO_VALUE = "is a formula without a saved value; open the file in a spreadsheet and save it"
_NO_ADDRESS = "has a link whose address is calculated; put the address itself into the cell"
_LIKE_AN_ADDRESS = re.compile(r"\S+\.\S+|[\d\s()+./-]*")


def cell_text(value: Any, number_format: str = "") -> str:
    """Return a value as text. Dates are in ISO form, which cannot be misread."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return number_text(value, number_format)
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value)


class Sheet:
    def __init__(
        self, values: list[list[Any]], merged: Sequence[tuple[Place, Place]], markup: Markup
    ) -> None:
        """`values` has rows of one length, from the cell A1 on, and becomes `rows`."""
        self.hidden_rows = markup.hidden_rows
        self._merged = merged
        self._links: dict[Place, str] = {}
        self._calculated_links: list[Place] = []
        self._faults: dict[Place, str] = {}
        for row, cells in enumerate(values):
            cells[:] = (
                cell_text(value, markup.formats.get((row, column), ""))
                for column, value in enumerate(cells)
            )
        self.rows: list[list[str]] = values
        self._make_room([*markup.formulas, *markup.errors])
        self._read_errors(markup)
        self._read_formulas(markup)
        for first, last, address in markup.links:
            self._links.update(dict.fromkeys(self._places(first, last), address))

    def read_body(self, header: int, types: Mapping[int, str]) -> None:
        """Complete the rows below the header. `types` has the type of each column that is read.

        Raise ValueError for a cell in those columns whose value is not in the file."""
        for (row, column), fault in sorted(self._faults.items()):
            if row > header and column in types:
                raise _bad_cell((row, column), fault)
        linked = {column: kind for column, kind in types.items() if kind in LINKED_TYPES}
        for row, column in self._calculated_links:
            is_address = _LIKE_AN_ADDRESS.fullmatch(self.rows[row][column])
            if row > header and column in linked and not is_address:
                raise _bad_cell((row, column), _NO_ADDRESS)
        for (row, column), link in list(self._links.items()):
            address = address_for(linked[column], link) if column in linked else None
            if row > header and address:
                self.rows[row][column] = address
                del self._links[row, column]
        self._fill_merged(header)

    def labelled_columns(self, header: int) -> list[int]:
        """Return the columns in which a link is left as its label."""
        return sorted({column for row, column in self._links if row > header})

    def _make_room(self, places: Sequence[Place]) -> None:
        """Grow the rows to hold these cells; calamine leaves out those without a value."""
        height = max((row + 1 for row, _ in places), default=0)
        width = max((column + 1 for _, column in places), default=0)
        width = max(width, len(self.rows[0]) if self.rows else 0)
        self.rows += ([] for _ in range(height - len(self.rows)))
        for cells in self.rows:
            cells += [""] * (width - len(cells))

    def _read_errors(self, markup: Markup) -> None:
        for (row, column), error in markup.errors.items():
            if error != "#N/A":  # which means that there is no value
                self.rows[row][column] = error
                self._faults[row, column] = f"holds the error {error[:20]}"

    def _read_formulas(self, markup: Markup) -> None:
        for place, formula in markup.formulas.items():
            row, column = place
            link = read_hyperlink(formula, place, self._text_at)
            if link:
                self._links[place] = link.address
            elif "HYPERLINK(" in formula.text.upper():
                self._calculated_links.append(place)
            if formula.has_value:
                continue
            if link and link.label is not None:
                self.rows[row][column] = link.label
            else:
                self.rows[row][column] = f"={formula.text}"
                self._faults[place] = _NO_VALUE

    def _fill_merged(self, header: int) -> None:
        """Give a cell that is merged downwards to each of its rows that holds anything else."""
        filled = [any(cells) for cells in self.rows]
        for first, (last_row, _) in self._merged:
            if first[0] > header:
                for row, column in self._places(first, (last_row, first[1])):
                    if filled[row]:
                        self.rows[row][column] = self._text_at(first)

    def _places(self, first: Place, last: Place) -> Iterator[Place]:
        """Return the cells of a range, as far as the sheet goes."""
        rows = range(len(self.rows))[first[0] : last[0] + 1]
        columns = range(len(self.rows[0]) if self.rows else 0)[first[1] : last[1] + 1]
        return product(rows, columns)

    def _text_at(self, place: Place) -> str:
        return "".join(self.rows[row][column] for row, column in self._places(place, place))


def _bad_cell(place: Place, fault: str) -> ValueError:
    return ValueError(f"cell {column_letters(place[1])}{place[0] + 1} {fault}")
