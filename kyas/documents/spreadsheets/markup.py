"""Reads what calamine leaves out of an xlsx file: formats, links, formulas, errors and hiding."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple
from zipfile import ZipFile

from lxml import etree

Place = tuple[int, int]  # a row and a column, counted from 0
Element = etree._Element

_RANGE = re.compile(r"([A-Z]{1,3})(\d+)(?::([A-Z]{1,3})(\d+))?")
_TRUE = ("1", "true")
_WORKBOOK = "xl/workbook.xml"
_STYLES = "xl/styles.xml"


class Formula(NamedTuple):
    text: str
    origin: Place  # the cell that it was written for, and copied from
    has_value: bool


class Link(NamedTuple):
    first: Place
    last: Place
    address: str


@dataclass
class Markup:
    formats: dict[Place, str] = field(default_factory=dict)  # the numbers' custom formats
    formulas: dict[Place, Formula] = field(default_factory=dict)
    errors: dict[Place, str] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)


def is_xlsx(archive: ZipFile) -> bool:
    return _WORKBOOK in archive.namelist()


@cache
def column_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def column_letters(number: int) -> str:
    rest, last = divmod(number, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + last)


class MarkupReader:
    """Streams one sheet, and keeps only the cells that are more than a value."""

    def __init__(self, archive: ZipFile, name: str) -> None:
        self._archive = archive
        sheets = {
            sheet.get("name"): _relation_id(sheet) for sheet in self._find(_WORKBOOK, "sheet")
        }
        target = self._relations(_WORKBOOK)[sheets[name]]
        self._part = posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")
        # Programs that cannot calculate ask for this, and save 0 as each formula's value.
        self._uncalculated = any(
            settings.get("fullCalcOnLoad") in _TRUE for settings in self._find(_WORKBOOK, "calcPr")
        )
        self._formats = self._custom_formats()
        self._shared: dict[str | None, tuple[str, Place]] = {}
        self._markup = Markup()

    def read(self) -> Markup:
        addresses = self._relations(self._part)
        row = -1
        for element in self._find(self._part, "row", "hyperlink"):
            if str(element.tag).endswith("row"):
                row = int(element.get("r", row + 2)) - 1
                self._read_row(element, row)
            elif address := addresses.get(_relation_id(element)):
                self._read_link(element, address)
        return self._markup

    def _read_row(self, element: Element, row: int) -> None:
        if element.get("hidden") in _TRUE:
            self._markup.hidden_rows.add(row)
        column = -1
        for cell in element:
            reference = cell.get("r")
            column = column_number(reference.rstrip("0123456789")) if reference else column + 1
            kind = cell.get("t", "n")
            if kind in ("s", "inlineStr") or not len(cell):
                continue
            if kind == "e":
                self._markup.errors[row, column] = cell.findtext("{*}v", "")
            elif number_format := self._formats.get(cell.get("s", "0")):
                self._markup.formats[row, column] = number_format
            if str(cell[0].tag).endswith("f"):
                self._read_formula(cell, (row, column))

    def _read_formula(self, cell: Element, place: Place) -> None:
        written = (cell[0].text or "", place)
        if cell[0].get("t") == "shared":
            written = self._shared.setdefault(cell[0].get("si"), written)
        value = cell.findtext("{*}v")
        if cell.get("t") == "str":
            has_value = value is not None
        else:
            has_value = bool(value) and not (self._uncalculated and value == "0")
        self._markup.formulas[place] = Formula(*written, has_value)

    def _read_link(self, element: Element, address: str) -> None:
        if fragment := element.get("location"):
            address = f"{address}#{fragment}"
        if cells := _RANGE.fullmatch(element.get("ref", "")):
            first = (int(cells[2]) - 1, column_number(cells[1]))
            last = (int(cells[4]) - 1, column_number(cells[3])) if cells[3] else first
            self._markup.links.append(Link(first, last, address))

    def _custom_formats(self) -> dict[str, str]:
        """Return the number formats by style. No built-in format is a mask."""
        codes = {
            each.get("numFmtId"): each.get("formatCode", "")
            for group in self._find(_STYLES, "numFmts")
            for each in group
        }
        return {
            str(number): codes.get(style.get("numFmtId"), "")
            for group in self._find(_STYLES, "cellXfs")
            for number, style in enumerate(group)
        }

    def _relations(self, part: str) -> dict[str | None, str]:
        folder, name = posixpath.split(part)
        relations = self._find(f"{folder}/_rels/{name}.rels", "Relationship")
        return {each.get("Id"): each.get("Target", "") for each in relations}

    def _find(self, part: str, *names: str) -> Iterator[Element]:
        """Yield a part's elements with these names. Each is freed when the next is asked for."""
        if part not in self._archive.namelist():
            return
        tags = [f"{{*}}{name}" for name in names]
        with self._archive.open(part) as file:
            events = etree.iterparse(
                file, tag=tags, resolve_entities=False, remove_comments=True, remove_pis=True
            )
            for _, element in events:
                yield element
                element.clear()


def _relation_id(element: Element) -> str | None:
    return next((value for name, value in element.items() if name.endswith("}id")), None)
