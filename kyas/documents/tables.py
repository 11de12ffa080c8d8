"""Reads tables as people save them: CSV in any dialect, JSON Lines, and spreadsheets."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize
from zipfile import BadZipFile, ZipFile

from w3lib.encoding import html_to_unicode

from kyas.documents.decoding import detect_encoding
from kyas.errors import InputError

TITLE_ROWS = 30  # the header is looked for this far down
MAX_BYTES = 1 << 30
_DELIMITERS = ",;\t|"
_BETWEEN_OBJECTS = re.compile(r"(?:[\s,\[\]\ufeff]|(?://|#).*)*")
_FENCE = re.compile(r"\A```\w*|```\s*\Z")  # around a table that was copied from Markdown
_JSON = re.compile(r"(?:\s|(?://|#).*+)*+(?:\[\s*)?\{")
_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# A signed number or a telephone number such as +1 (312) 555-0100 can run nothing.
_FORMULA = re.compile(r"\s*(?:[=@].|[-+](?![\d\s().,-]*\Z))", re.DOTALL)


def read_table(
    path: Path, wanted: Mapping[str, Sequence[str]], required: str, sheet: str | None = None
) -> Table:
    """Read a table. `wanted` gives each column's possible headings, the best first."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise _too_large(path)
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    headings = HeaderFinder(path, wanted, required)
    if data.startswith(_WORKBOOK):
        return headings.table(_sheet_rows(path, data, sheet, headings))
    encoding = detect_encoding(data) or "utf-8"
    text = data.decode(encoding, "replace").lstrip("\ufeff").rstrip("\x1a\0")
    if text.count("\0") * 100 > len(text):
        raise InputError(f"{path}: not CSV, JSON Lines or a spreadsheet")
    _check_encoding(path, data, encoding)
    text = _FENCE.sub("", text.replace("\0", ""))
    if _JSON.match(text):
        return headings.table(_json_rows(path, text))
    return headings.table(_csv_rows(path, text, headings))


def escape_formula(cell: str) -> str:
    """Escape a cell, so that a spreadsheet shows it and does not run it as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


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


class HeaderFinder:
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
        rows = [row for row in found if _is_filled(row)]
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


def _is_filled(row: Row) -> bool:
    return any(map(str.strip, row.cells))


def _too_large(path: Path) -> InputError:
    return InputError(f"{path}: larger than {MAX_BYTES >> 30} GiB, unpacked; split it")


def _csv_rows(path: Path, text: str, headings: HeaderFinder) -> Iterator[Row]:
    """Yield the rows, split by the separator that gives the best header."""
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    start = text[:100_000]

    def header(delimiter: str) -> Row:
        rows = csv.reader(io.StringIO(start, newline=None), delimiter=delimiter)
        filled = filter(_is_filled, (Row(0, cells) for cells in rows))
        return headings.header(list(islice(filled, TITLE_ROWS))) or Row(0, [])

    delimiter = max(_DELIMITERS, key=lambda mark: headings.fit(header(mark)))
    padded = any(cell.startswith(" ") for cell in header(delimiter).cells)
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=padded, strict=True
    )
    line = 1
    try:
        for cells in reader:
            yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        problem = 'a quote is not closed; inside quotes, write " as ""'
        raise InputError(f"{path}:{line}: {problem}") from None


def _json_rows(path: Path, text: str) -> Iterator[Row]:
    """Yield a header of all keys, then a row for each object, in an array or not."""
    decoder = json.JSONDecoder()
    keys: dict[str, str] = {}
    objects = []
    line = 1
    start = end = 0
    while gap := _BETWEEN_OBJECTS.match(text, end):
        if gap.end() == len(text):
            break
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}:{line}: not JSON: {getattr(error, 'msg', error)}") from None
        if not isinstance(value, dict):
            raise InputError(f"{path}:{line}: not a JSON object")
        objects.append((line, {keys.setdefault(label(k), k): v for k, v in value.items()}))
    yield Row(1, list(keys.values()))
    for line, value in objects:
        yield Row(line, [_text(value.get(key)) for key in keys.values()])


def _sheet_rows(path: Path, data: bytes, wanted: str | None, headings: HeaderFinder) -> list[Row]:
    """Return the rows of a sheet. A formula gives the value that was saved with it."""
    from python_calamine import CalamineError, CalamineWorkbook

    with suppress(BadZipFile, NotImplementedError, ValueError), ZipFile(io.BytesIO(data)) as packed:
        if sum(part.file_size for part in packed.infolist()) > MAX_BYTES:
            raise _too_large(path)
    sheets = {}
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if wanted is not None and wanted not in book.sheet_names:
            names = ", ".join(book.sheet_names)
            raise InputError(f"{path}: no sheet is called {wanted!r}; there are {names}")
        for name in [wanted] if wanted else book.sheet_names:
            grid = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            rows = (Row(n, list(map(_text, cells))) for n, cells in enumerate(grid, 1))
            sheets[name] = list(filter(_is_filled, rows))
    except CalamineError as error:
        raise InputError(f"{path}: not a spreadsheet that can be read: {error}") from None
    fitting = [name for name, rows in sheets.items() if headings.header(rows)]
    if len(fitting) > 1:
        raise InputError(f"{path}: choose a sheet with --sheet: {', '.join(fitting)}")
    return sheets[fitting[0]] if fitting else next(filter(None, sheets.values()), [])


def _check_encoding(path: Path, data: bytes, encoding: str) -> None:
    """Refuse a file that mixes encodings, or whose unusual one a browser would not confirm."""
    if b"\0" in data or _is_utf8(data):  # UTF-16 has zero bytes
        return
    lines = {n: line for n, line in enumerate(data.splitlines(), 1) if not line.isascii()}
    others = [number for number, line in lines.items() if not _is_utf8(line)]
    if len(others) <= len(lines) / 2:
        raise InputError(f"{path}:{others[0]}: mixed encodings; save the file as UTF-8")
    readings = (data.decode("cp1252", "replace"), html_to_unicode(None, data)[1])
    if data.decode(encoding, "replace") not in readings:
        raise InputError(f"{path}:{others[0]}: the encoding is unclear; save the file as UTF-8")


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _text(value: Any) -> str:
    """Return a cell as text. A list gives a line for each item."""
    if isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()
    if isinstance(value, list):
        return "\n".join(map(_text, value))
    if isinstance(value, dict | bool):
        return _text(json.dumps(value, ensure_ascii=False))
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
