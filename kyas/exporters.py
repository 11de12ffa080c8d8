"""Scrapy's CSV and XML exporters, adapted to nested, varied and untrusted items."""

import json
import re
from contextlib import closing
from io import BytesIO
from typing import Any

from scrapy import exporters
from scrapy.utils.serialize import ScrapyJSONEncoder

from kyas.publishing.exports import Row, Spool
from kyas.publishing.exports.csv_writer import cell

_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_NOT_IN_A_NAME = re.compile(r"[^\w.-]|^(?![^\W\d])", re.ASCII)


class CsvItemExporter(exporters.CsvItemExporter):
    """Writes the fields of all items, not only of the first, when the feed closes.

    If the fields are given, it writes each item at once."""

    def __init__(self, file: BytesIO, **kwargs: Any) -> None:
        kwargs.setdefault("errors", "replace")
        super().__init__(file, **kwargs)
        self._spool = None if self.fields_to_export else Spool()

    def serialize_field(self, field: Any, name: str, value: Any) -> str:
        return cell(value)

    def export_item(self, item: Any) -> None:
        if self._spool:
            self._spool.add(_as_json(item))
        else:
            super().export_item(_as_json(item))

    def finish_exporting(self) -> None:
        if self._spool:
            with closing(self._spool) as spool:
                self.fields_to_export = spool.columns
                for row in spool:
                    super().export_item(row)
        super().finish_exporting()


class XmlItemExporter(exporters.XmlItemExporter):
    """Writes well-formed XML, whatever characters the names and texts hold."""

    def serialize_field(self, field: Any, name: str, value: Any) -> Any:
        return _for_xml(value)

    def export_item(self, item: Any) -> None:
        row = _as_json(item)
        super().export_item(row if self.fields_to_export else _for_xml(row))


def _as_json(item: Any) -> Row:
    row: Row = json.loads(ScrapyJSONEncoder().encode(item))
    return row


def _for_xml(value: Any) -> Any:
    if isinstance(value, dict):
        return {_NOT_IN_A_NAME.sub("_", name): _for_xml(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return list(map(_for_xml, value))
    if isinstance(value, str):
        return _NOT_IN_XML.sub("\ufffd", value)
    return "" if value is None else json.dumps(value)
