"""Rows as CSV in which crawled text stays text."""

from __future__ import annotations

import csv
import json
from codecs import getwriter
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any, BinaryIO

from kyas.documents.tables import as_text
from kyas.publishing.exports import Row
from kyas.publishing.exports.spool import Spool


def cell(value: Any) -> str:
    """A list of texts has a line for each, as `kyas import` reads it. What is nested is JSON."""
    if isinstance(value, list) and all(isinstance(v, str) and "\n" not in v for v in value):
        value = "\n".join(value)
    if isinstance(value, str):
        return as_text(value)
    return "" if value is None or value == {} else json.dumps(value, ensure_ascii=False)


def write_csv(rows: Iterable[Row], file: BinaryIO, columns: Sequence[str] = ()) -> None:
    """Without `columns`, there is one for each field of any row."""
    writer = csv.writer(getwriter("utf-8")(file, "replace"))
    with closing(Spool()) as spool:
        if not columns:
            for row in rows:
                spool.add(row)
            rows, columns = spool, spool.columns
        if columns:
            writer.writerow(map(as_text, columns))
            writer.writerows([cell(row.get(name)) for name in columns] for row in rows)
