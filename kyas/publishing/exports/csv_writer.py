"""Writes rows as CSV in which no spreadsheet takes crawled text for a formula."""

import csv
import json
from codecs import getwriter
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any, BinaryIO

from kyas.documents.tables import escape_formula
from kyas.publishing.exports import Row, Spool


def cell(value: Any) -> str:
    """Format a list of texts one to a line, as `kyas import` reads it, and other data as JSON."""
    if isinstance(value, list) and all(isinstance(v, str) and "\n" not in v for v in value):
        value = "\n".join(value)
    if isinstance(value, str):
        return escape_formula(value)
    return "" if value is None or value == {} else json.dumps(value, ensure_ascii=False)


def write_csv(rows: Iterable[Row], file: BinaryIO, columns: Sequence[str] = ()) -> None:
    """Write the rows. Without `columns`, every field of any row gets a column."""
    writer = csv.writer(getwriter("utf-8")(file, "replace"))
    with closing(Spool()) as spool:
        if not columns:
            for row in rows:
                spool.add(row)
            rows = spool
            columns = spool.columns
        if columns:
            writer.writerow(map(escape_formula, columns))
            writer.writerows([cell(row.get(name)) for name in columns] for row in rows)
