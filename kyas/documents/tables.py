"""Reads tables as people save them: CSV in any dialect, JSON Lines, and spreadsheets."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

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
    path: Path,
    wanted: Mapping[str, Sequence[str]],
    required: str,
    *,
    types: Mapping[str, str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Table:
    """Read a table. `wanted` gives each column's possible headings, the best first.

    In a column whose type is `url`, `email` or `phone`, a spreadsheet's link gives its address."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: larger than {MAX_BYTES >> 30} GiB; split it")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    headings = HeaderFinder(path, wanted, required)
    if data.startswith(_WORKBOOK):
        return _read_workbook(path, data, headings, types or {}, sheet)
    return _read_text(path, data, headings, encoding or detect_encoding(data))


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
    header_line: int
    notes: list[str] = field(default_factory=list)  # how the file was read, for the user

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
        return Table(self._path, header.cells, columns, body, header.line)


def _is_filled(row: Row) -> bool:
    return any(map(str.strip, row.cells))


def _read_text(path: Path, data: bytes, headings: HeaderFinder, encoding: str | None) -> Table:
    if encoding is None:
        raise InputError(f"{path}: not CSV, JSON Lines or a spreadsheet; or give its --encoding")
    text = _decode(path, data, encoding).lstrip("\ufeff").rstrip("\x1a\0")
    text = _FENCE.sub("", text.replace("\0", ""))
    rows = _json_rows(path, text) if _JSON.match(text) else _csv_rows(path, text, headings)
    try:
        table = headings.table(rows)
    except InputError as error:  # a wrong encoding can hide the header
        raise InputError(f"{error}{'' if data.isascii() else f' (read as {encoding})'}") from None
    table.notes.append(_encoding_note(table, encoding))
    return table


def _decode(path: Path, data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"{path}:{line}: the byte {data[error.start]:#04x} does not fit the encoding "
            f"{encoding}; name the right one with --encoding"
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            f"--encoding {encoding}: no such encoding; examples are utf-8, cp1250 and shift_jis"
        ) from None


def _encoding_note(table: Table, encoding: str) -> str:
    """Name the encoding, with a word by which a person can tell whether it is the right one."""
    cells = (cell for row in table.rows for cell in row.cells if not cell.isascii())
    word = next((word for cell in cells for word in cell.split() if not word.isascii()), None)
    if word is None:
        return f"encoding: {encoding} (every row is plain ASCII)"
    return f"encoding: {encoding}, as in {word[:40]!r}; --encoding names another"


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


def _read_workbook(
    path: Path, data: bytes, headings: HeaderFinder, types: Mapping[str, str], name: str | None
) -> Table:
    from kyas.documents.spreadsheets.workbook import Workbook

    book = Workbook(path, data, MAX_BYTES)
    starts = {each: book.first_rows(each, TITLE_ROWS) for each in book.names}
    name = _choose_sheet(path, starts, headings, name)
    sheet = book.sheet(name)
    table = headings.table(Row(line, cells) for line, cells in enumerate(sheet.rows, 1))
    header = table.header_line - 1
    try:  # the table's rows are the sheet's own lists
        sheet.read_body(header, {at: types.get(key, "text") for key, at in table.columns.items()})
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    if others := [other for other, rows in starts.items() if rows and other != name]:
        table.notes.append(f"sheet read: {name}; not read: {', '.join(others)}")
    if hidden := sum(row.line - 1 in sheet.hidden_rows for row in table.rows):
        table.notes.append(f"hidden rows that were read too: {hidden:,}")
    if labelled := [table.header[at] for at in sheet.labelled_columns(header)]:
        table.notes.append(f"links read as their labels: {', '.join(labelled)}")
    if not book.is_xlsx:
        table.notes.append("number formats and links were not read; save the file as xlsx for them")
    return table


def _choose_sheet(
    path: Path, starts: Mapping[str, list[list[str]]], headings: HeaderFinder, name: str | None
) -> str:
    """Return the named sheet, or the one that has the header. `starts` has their first rows."""
    if name is not None:
        if name not in starts:
            raise InputError(f"{path}: no sheet is called {name!r}; there are {', '.join(starts)}")
        return name
    filled = [each for each, rows in starts.items() if rows]
    fitting = [each for each in filled if headings.header([Row(0, row) for row in starts[each]])]
    if len(fitting) > 1:
        raise InputError(f"{path}: choose a sheet with --sheet: {', '.join(fitting)}")
    if not filled:
        raise InputError(f"{path}: the file is empty")
    return (fitting or filled)[0]


def _text(value: Any) -> str:
    """Return a JSON value as text. A list gives a line for each item."""
    if isinstance(value, str):
        text = value.replace("\0", "")
        return text if text.isascii() else text.encode(errors="replace").decode()
    if isinstance(value, list):
        return "\n".join(map(_text, value))
    if isinstance(value, dict | bool):
        return _text(json.dumps(value, ensure_ascii=False))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
