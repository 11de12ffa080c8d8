"""The process that reads one PDF. PDFium can crash or hang on a bad file, and is not thread-safe.

It takes a line of JSON and then the file on its input, and writes a line of JSON for each unit.
"""

import json
import resource
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from kyas.documents.pdf.columns import in_reading_order
from kyas.documents.pdf.headings import Bookmark, find_title, mark_headings
from kyas.documents.pdf.initials import join_initials
from kyas.documents.pdf.lines import PrintedLine, body_size
from kyas.documents.pdf.margins import strip_margins
from kyas.documents.pdf.markup import to_html
from kyas.documents.pdf.options import DamagedError, PdfOptions, UnreadableError
from kyas.documents.pdf.paragraphs import read_paragraphs
from kyas.documents.pdf.scans import Recogniser, is_scan
from kyas.documents.pdf.stamps import strip_stamps
from kyas.documents.pdf.text import read_lines
from kyas.documents.pdf.units import cut
from kyas.errors import describe

_TAIL = 4096  # bytes in which the end mark must stand
_NO_TESSERACT = "install Tesseract to read scans"


class _PdfReader:
    def __init__(self, options: PdfOptions, cache: Path | None) -> None:
        self._options = options
        self._recogniser = Recogniser(options, cache)
        self._scans: list[int] = []  # the numbers of pages that could not be read
        self._broken: list[int] = []

    def split(self, data: bytes) -> None:
        with self._deadline():
            pdf = self._open(data)
            outline = list(_outline(pdf))
            title, author = (_metadata(pdf, key) for key in ("Title", "Author"))
        pages = [self._lines(pdf, number) for number in range(1, len(pdf) + 1)]
        with self._deadline(1 + len(pages) / 500):
            body = body_size(line for page in pages for line in page)
            bare = strip_margins(join_initials(strip_stamps(pages, body)), body)
            lines = [line for page in bare for line in in_reading_order(page)]
            paragraphs = mark_headings(list(read_paragraphs(lines, body)), outline, body)
            title = find_title(title, paragraphs)
            units = list(cut(paragraphs, title, self._options.subheadings, body))
        if not units:
            scan = f"a scan; {_NO_TESSERACT}" if self._scans else "it has no text"
            raise DamagedError("damaged" if self._broken else scan)
        # The stated author is often whoever owned the computer.
        if not any(author in line.text for page in pages[:3] for line in page):
            author = ""
        started: Counter[int] = Counter()
        for unit in units:
            started[unit.page] += 1
            _send(page=unit.page, nth=started[unit.page], html=to_html(unit, title, author))
        _send(end="; ".join(self._notes(len(pages))), unread=self._scans + self._broken)

    def _open(self, data: bytes) -> Any:
        if b"%%EOF" not in data.rstrip(b"\0")[-_TAIL:]:
            raise DamagedError("truncated")
        try:
            pdf = pypdfium2.PdfDocument(data)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
                raise UnreadableError("encrypted") from None
            raise DamagedError("damaged") from None
        limit = self._options.max_pages
        if len(pdf) > limit:
            raise DamagedError(f"{len(pdf):,} pages, and KYAS_PDF_MAX_PAGES is {limit:,}")
        return pdf

    def _lines(self, pdf: Any, number: int) -> list[PrintedLine]:
        _send(reading=number)
        lines: list[PrintedLine] = []
        with self._deadline():
            try:
                page = pdf[number - 1]
                lines = read_lines(page, number)
                if is_scan(page, lines):
                    if self._recogniser.is_installed:
                        lines = self._recogniser.read(page, number) or lines
                    else:
                        lines = []
                        self._scans.append(number)
                page.close()
            except pypdfium2.PdfiumError:
                self._broken.append(number)
        return lines

    def _notes(self, pages: int) -> Iterator[str]:
        if self._scans:
            yield f"{len(self._scans):,} of {pages:,} pages are scans; {_NO_TESSERACT}"
        if self._broken:
            yield f"{len(self._broken):,} of {pages:,} pages are damaged"

    @contextmanager
    def _deadline(self, times: float = 1) -> Iterator[None]:
        """Set a timer. Its signal has no handler, so it ends the process even inside PDFium."""
        signal.setitimer(signal.ITIMER_REAL, times * self._options.timeout)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)


def _outline(pdf: Any) -> Iterator[Bookmark]:
    with suppress(pypdfium2.PdfiumError, UnicodeError):
        for bookmark in pdf.get_toc():
            target = bookmark.get_dest()
            index = target.get_index() if target else None
            if index is not None:
                mode, view = target.get_view()
                y = -view[1] if mode == pdfium.PDFDEST_VIEW_XYZ and view[1:] and view[1] else None
                title = " ".join(bookmark.get_title().replace("\0", "").split())
                yield Bookmark(bookmark.level + 1, title, index + 1, y)


def _metadata(pdf: Any, key: str) -> str:
    with suppress(UnicodeError):
        return " ".join(pdf.get_metadata_value(key).replace("\0", "").split())
    return ""


def _send(**message: object) -> None:
    print(json.dumps(message), flush=True)


def main() -> None:
    request = json.loads(sys.stdin.buffer.readline())
    options = PdfOptions(**request["options"])
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError, OSError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (options.memory_mb << 20,) * 2)
    cache = Path(request["cache"]) if request["cache"] else None
    try:
        _PdfReader(options, cache).split(sys.stdin.buffer.read())
    except UnreadableError as error:
        _send(unreadable=str(error), damaged=isinstance(error, DamagedError))
    except MemoryError:
        _send(unreadable=f"it needs over {options.memory_mb} MB (KYAS_PDF_MEMORY_MB)", damaged=True)
    except Exception as error:  # noqa: BLE001 - raised again by the parent
        _send(failure=describe(error))


if __name__ == "__main__":
    main()
