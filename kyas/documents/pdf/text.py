"""Reads a page's text layer with PDFium, measuring only a few letters of each line."""

import ctypes
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import atan2, cos, degrees, hypot, radians, sin
from typing import Any

import pypdfium2.raw as pdfium

from kyas.documents.pdf.lines import PrintedLine

# PDFium puts a mark of its own in place of a hyphen and the line break after it.
_LINE = re.compile(r"[^\s\x02\ufffe][^\r\n\x02\ufffe]*[\x02\ufffe]?")
_WORD = re.compile(r"\S+")
_BOLD = re.compile(rb"bold|black|heavy|demi|-medi\b|(?:cm|sf|ec)(?:ss)?b", re.IGNORECASE)
_NOTE_MARK = re.compile(r"(?=\d)(?<=[^\W\d]{3}|[^\W\d]{2}[.,;”)])\d{1,3}(?!\S)")
_LETTERS = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_LETTERS |= dict.fromkeys((*range(9), *range(14, 28), *range(0xD800, 0xE000)), "")
_LETTERS |= {0x02: "-", 0xFFFE: "-", 0x7F: "•", 0xF0A7: "•", 0xF0B7: "•"}
_GAP = 1.5  # ems: a wider space lies between columns or cells


def read_lines(page: Any, number: int) -> list[PrintedLine]:
    """Return a page's lines, except those at another angle than most, such as a watermark."""
    textpage = page.get_textpage()
    try:
        found = list(_Letters(textpage.raw, number).lines())
    finally:
        textpage.close()
    amounts: Counter[int] = Counter()
    for angle, line in found:
        amounts[angle] += len(line.text)
    upright = max(amounts, key=amounts.__getitem__, default=0)
    return [line for angle, line in found if abs(angle - upright) <= 3 and line.text]


class _Letters:
    def __init__(self, handle: Any, page: int) -> None:
        self._handle = handle
        self._page = page
        self._text = _text_of(handle)
        self._matrix = pdfium.FS_MATRIX()
        self._numbers = [ctypes.c_double() for _ in range(4)]
        self._font = ctypes.create_string_buffer(256)

    def lines(self) -> Iterator[tuple[int, PrintedLine]]:
        for match in _LINE.finditer(self._text):
            start = match.start()
            end = start + len(match[0].rstrip())
            pdfium.FPDFText_GetMatrix(self._handle, start, self._matrix)
            angle = round(degrees(atan2(self._matrix.b, self._matrix.a)))
            for piece in self._pieces(start, end, angle):
                yield angle, self._line(*piece, angle)

    def _line(self, start: int, end: int, angle: int) -> PrintedLine:
        samples = (start, self._skip_spaces((start + end) // 2), end - 1)
        # The median of three sizes is neither an initial's nor a footnote mark's.
        size, usual = sorted((self._size(index), index) for index in samples)[1]
        opens_bold = self._is_bold(start)
        bold = opens_bold and all(map(self._is_bold, samples[1:]))

        def unless_raised(mark: re.Match[str]) -> str:
            return "" if self._size(start + mark.start()) < 0.85 * size else mark[0]

        return PrintedLine(
            _tidy(_NOTE_MARK.sub(unless_raised, self._text[start:end])),
            self._page,
            left=self._position(start, angle)[0],
            right=self._position(end - 1, angle)[0] + size / 2,
            y=self._position(usual, angle)[1],
            size=size,
            bold=bold,
            lead=self._lead(start, end) if opens_bold and not bold else "",
        )

    def _pieces(self, start: int, end: int, angle: int) -> Iterator[tuple[int, int]]:
        """Split a line at wide gaps, because PDFium joins a whole row across columns."""
        boxes = pdfium.FPDFText_CountRects(self._handle, start, end - start)
        if boxes > 1 and (angle or self._widest_gap(boxes) > _GAP * self._size(start)):
            for word, following in pairwise(_WORD.finditer(self._text, start, end)):
                last, first = word.end() - 1, following.start()
                gap = self._position(first, angle)[0] - self._position(last, angle)[0]
                if not 0 < gap < (_GAP + 0.5) * self._size(first):
                    yield start, word.end()
                    start = first
        yield start, end

    def _widest_gap(self, boxes: int) -> float:
        left, _, right, _ = self._numbers
        spans = []
        for box in range(boxes):
            pdfium.FPDFText_GetRect(self._handle, box, *self._numbers)
            spans.append((left.value, right.value))
        return max(after[0] - before[1] for before, after in pairwise(sorted(spans)))

    def _lead(self, start: int, end: int) -> str:
        words = _WORD.finditer(self._text, start, end)
        plain = next((word.start() for word in words if not self._is_bold(word.start())), start)
        return _tidy(self._text[start:plain])

    def _skip_spaces(self, index: int) -> int:
        while self._text[index].isspace():
            index += 1
        return index

    def _position(self, index: int, angle: int) -> tuple[float, float]:
        x, y = self._numbers[:2]
        pdfium.FPDFText_GetCharOrigin(self._handle, index, x, y)
        along, across = cos(radians(angle)), sin(radians(angle))
        return x.value * along + y.value * across, x.value * across - y.value * along

    def _size(self, index: int) -> float:
        """Return a letter's scaled size. Some programs set all text in one point, and scale it."""
        pdfium.FPDFText_GetMatrix(self._handle, index, self._matrix)
        stated: float = pdfium.FPDFText_GetFontSize(self._handle, index)
        return max(1.0, round(abs(stated) * hypot(self._matrix.c, self._matrix.d) * 2) / 2)

    def _is_bold(self, index: int) -> bool:
        length = pdfium.FPDFText_GetFontInfo(self._handle, index, self._font, 256, None)
        return 0 < length <= 256 and bool(_BOLD.search(self._font.value.rpartition(b"+")[2]))


def _text_of(handle: Any) -> str:
    """Return the text with one character for each of PDFium's, so that indices agree."""
    count = max(0, pdfium.FPDFText_CountChars(handle))
    buffer = (ctypes.c_ushort * (2 * count + 1))()
    length = pdfium.FPDFText_GetText(handle, 0, count, buffer) - 1
    text = bytes(buffer)[: 2 * length].decode("utf-16-le", "replace")
    if len(text) == count:
        return text
    codes = (pdfium.FPDFText_GetUnicode(handle, index) for index in range(count))
    return "".join(chr(code) if code < 0x110000 else "\ufffd" for code in codes)


def _tidy(text: str) -> str:
    return " ".join(text.translate(_LETTERS).split())
