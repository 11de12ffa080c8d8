"""Formats items as further lines of a JSON Lines or CSV file."""

import csv
import logging
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

from itemadapter import ItemAdapter
from scrapy.exporters import BaseItemExporter, CsvItemExporter, JsonLinesItemExporter
from scrapy.extensions.feedexport import FeedSlot
from scrapy.utils.misc import build_from_crawler

from kyas.errors import describe
from kyas.extensions.feeds.files import replacing, size_of

logger = logging.getLogger(__name__)

_NOT_OF_THE_DIALECT = {"include_headers_line", "join_multivalued", "errors", "export_empty_fields"}
_MAX_CELL = 2**31 - 1


def has_lines(slot: FeedSlot) -> bool:
    """Return whether a feed's file is whole after each item."""
    options = slot.feed_options
    if options.get("postprocessing"):
        return False
    if _is_csv(slot):
        has_header = options["item_export_kwargs"].get("include_headers_line", True)
        return bool(has_header or options["fields"])
    return issubclass(slot.exporters[slot.format], JsonLinesItemExporter)


def export(exporter: BaseItemExporter, item: Any) -> bool:
    """Export an item, and return whether that worked. One bad item must not stop a feed."""
    try:
        exporter.export_item(item)
    except (TypeError, ValueError) as error:
        logger.error("A record cannot be written to the feed: %s", describe(error))
        return False
    return True


def further_lines(slot: FeedSlot, path: Path, items: Sequence[Any]) -> BytesIO:
    """Return the bytes to append for these items. A CSV file first gets the columns it lacks."""
    options = slot.feed_options
    arguments = {"fields_to_export": options["fields"], **options["item_export_kwargs"]}
    if _is_csv(slot) and arguments.get("include_headers_line", True):
        arguments["fields_to_export"] = _columns(slot, path, items)
        arguments["include_headers_line"] = not size_of(path)
    ending = _last_byte(path)
    file = BytesIO()
    file.write(ending)  # so that no second byte order mark is written
    if ending and b"\n" not in ending:
        file.write(b"\n")
    exporter = build_from_crawler(
        slot.exporters[slot.format],
        slot.crawler,
        file,
        encoding=options["encoding"],
        indent=options["indent"],
        **arguments,
    )
    exporter.start_exporting()
    for item in items:
        export(exporter, item)
    exporter.finish_exporting()
    return BytesIO(file.getvalue()[len(ending) :])


def _is_csv(slot: FeedSlot) -> bool:
    return issubclass(slot.exporters[slot.format], CsvItemExporter)


def _last_byte(path: Path) -> bytes:
    """Return a file's last byte, less the zeros with which wide encodings end a line."""
    size = size_of(path)
    if not size:
        return b""
    with path.open("rb") as file:
        file.seek(-min(size, 4), os.SEEK_END)
        return file.read().rstrip(b"\0")[-1:]


def _columns(slot: FeedSlot, path: Path, items: Sequence[Any]) -> dict[str, str]:
    """Return the heading of each field, in the file's order, once the file has them all."""
    fields = slot.feed_options["fields"] or [name for item in items for name in ItemAdapter(item)]
    headings = fields if isinstance(fields, Mapping) else {name: name for name in fields}
    field_under = {heading: name for name, heading in headings.items()}
    header: list[str] = []
    if size_of(path):
        with _rows(slot, path) as rows:
            header = next(rows, [])
    added = [heading for heading in field_under if heading not in header]
    if header and added:
        _add_columns(slot, path, added)
    return {
        field_under.get(heading, f"no field {number}"): heading
        for number, heading in enumerate([*header, *added])
    }


def _add_columns(slot: FeedSlot, path: Path, added: list[str]) -> None:
    with replacing(path) as file, _rows(slot, path) as rows:
        text = TextIOWrapper(file, _encoding(slot), "surrogateescape", newline="")
        writer = csv.writer(text, **_dialect(slot))
        writer.writerow(next(rows) + added)
        writer.writerows(row + [""] * len(added) for row in rows)
        text.detach()


@contextmanager
def _rows(slot: FeedSlot, path: Path) -> Iterator[Iterator[list[str]]]:
    csv.field_size_limit(_MAX_CELL)
    with path.open(encoding=_encoding(slot), errors="surrogateescape", newline="") as file:
        yield csv.reader(file, **_dialect(slot))


def _encoding(slot: FeedSlot) -> str:
    return slot.feed_options["encoding"] or "utf-8"


def _dialect(slot: FeedSlot) -> dict[str, Any]:
    arguments = slot.feed_options["item_export_kwargs"]
    return {name: value for name, value in arguments.items() if name not in _NOT_OF_THE_DIALECT}
