"""Reads tables as people save them: CSV in any dialect, JSON Lines, and spreadsheets."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from kyas.documents.decoding import decode
from kyas.documents.tables.formats import MAX_BYTES, csv_rows, json_rows, sheet_rows, too_large
from kyas.documents.tables.headings import Headings, Row, Table, label
from kyas.errors import InputError

__all__ = ["Row", "Table", "as_text", "label", "read_table"]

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
            raise too_large(path)
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    headings = Headings(path, wanted, required)
    if data.startswith(_WORKBOOK):
        return headings.table(sheet_rows(path, data, sheet, headings))
    text = decode(data, "", Counter()).lstrip("\ufeff").rstrip("\x1a\0")
    if text.count("\0") * 100 > len(text):
        raise InputError(f"{path}: not CSV, JSON Lines or a spreadsheet")
    damage = text.find("\ufffd")
    if damage >= 0 and not _is_unicode(data):
        line = text.count("\n", 0, damage) + 1
        raise InputError(f"{path}:{line}: mixed encodings; save the file as UTF-8")
    text = _FENCE.sub("", text.replace("\0", ""))
    if _JSON.match(text):
        return headings.table(json_rows(path, text))
    return headings.table(csv_rows(path, text, headings))


def as_text(cell: str) -> str:
    """Escape a cell, so that a spreadsheet shows it and does not run it as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _is_unicode(data: bytes) -> bool:
    return b"\0" in data or data.decode(errors="ignore").encode() == data
