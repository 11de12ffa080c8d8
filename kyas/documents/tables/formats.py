"""Reads the rows of each kind of file."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from kyas.documents.tables.headings import TITLE_ROWS, Headings, Row, is_filled, label
from kyas.errors import InputError

MAX_BYTES = 1 << 30

_DELIMITERS = ",;\t|"
_BETWEEN_OBJECTS = re.compile(r"(?:[\s,\[\]\ufeff]|(?://|#).*)*")


def too_large(path: Path) -> InputError:
    return InputError(f"{path}: larger than {MAX_BYTES >> 30} GiB, unpacked; split it")


def csv_rows(path: Path, text: str, headings: Headings) -> Iterator[Row]:
    """Yield the rows, split by the separator that gives the best header."""
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    start = text[:100_000]

    def header(delimiter: str) -> Row:
        rows = csv.reader(io.StringIO(start, newline=None), delimiter=delimiter)
        filled = filter(is_filled, (Row(0, cells) for cells in rows))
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


def json_rows(path: Path, text: str) -> Iterator[Row]:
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


def sheet_rows(path: Path, data: bytes, wanted: str | None, headings: Headings) -> list[Row]:
    """Return the rows of a sheet. A formula gives the value that was saved with it."""
    from python_calamine import CalamineError, CalamineWorkbook

    with suppress(BadZipFile, NotImplementedError, ValueError), ZipFile(io.BytesIO(data)) as packed:
        if sum(part.file_size for part in packed.infolist()) > MAX_BYTES:
            raise too_large(path)
    sheets = {}
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if wanted is not None and wanted not in book.sheet_names:
            names = ", ".join(book.sheet_names)
            raise InputError(f"{path}: no sheet is called {wanted!r}; there are {names}")
        for name in [wanted] if wanted else book.sheet_names:
            grid = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            rows = (Row(n, list(map(_text, cells))) for n, cells in enumerate(grid, 1))
            sheets[name] = list(filter(is_filled, rows))
    except CalamineError as error:
        raise InputError(f"{path}: not a spreadsheet that can be read: {error}") from None
    fitting = [name for name, rows in sheets.items() if headings.header(rows)]
    if len(fitting) > 1:
        raise InputError(f"{path}: choose a sheet with --sheet: {', '.join(fitting)}")
    return sheets[fitting[0]] if fitting else next(filter(None, sheets.values()), [])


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
