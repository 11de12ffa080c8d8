"""Opens a spreadsheet file."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from lxml.etree import XMLSyntaxError
from python_calamine import CalamineError, CalamineWorkbook

from kyas.documents.spreadsheets.markup import Markup, MarkupReader, is_xlsx
from kyas.documents.spreadsheets.sheet import Sheet, cell_text
from kyas.errors import InputError

_DAMAGE = (
    *(CalamineError, BadZipFile, zlib.error, XMLSyntaxError),
    *(KeyError, ValueError, OverflowError, NotImplementedError),
)


class Workbook:
    def __init__(self, path: Path, data: bytes, max_bytes: int) -> None:
        self._path = path
        with self._reporting_damage():
            self._archive = ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
            parts = self._archive.infolist() if self._archive else []
            if sum(part.file_size for part in parts) > max_bytes:
                raise InputError(f"{path}: larger than {max_bytes >> 30} GiB, unpacked; split it")
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        self.names = self._book.sheet_names
        self.is_xlsx = self._archive is not None and is_xlsx(self._archive)

    def first_rows(self, name: str, count: int) -> list[list[str]]:
        """Return the first rows of a sheet that are not empty."""
        with self._reporting_damage():
            sheet = self._book.get_sheet_by_name(name)
            rows = (list(map(cell_text, cells)) for cells in sheet.iter_rows()) if sheet.end else ()
            return list(islice((cells for cells in rows if any(map(str.strip, cells))), count))

    def sheet(self, name: str) -> Sheet:
        with self._reporting_damage():
            markup = Markup()
            if self._archive and self.is_xlsx:
                markup = MarkupReader(self._archive, name).read()
            sheet = self._book.get_sheet_by_name(name)
            values = sheet.to_python(skip_empty_area=False)
            return Sheet(values, sheet.merged_cell_ranges or [], markup)

    @contextmanager
    def _reporting_damage(self) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as error:
            raise InputError(f"{self._path}: not a spreadsheet that can be read: {error}") from None
