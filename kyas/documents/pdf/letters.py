"""A page's letters as PDFium has them: their text, and the place, size and ink of each."""

import ctypes
import re
from math import atan2, cos, degrees, hypot, radians, sin
from typing import Any

import pypdfium2.raw as pdfium

_BOLD = re.compile(rb"bold|black|heavy|demi|-medi\b|(?:cm|sf|ec)(?:ss)?b", re.IGNORECASE)


class Letters:
    """Each question is a call into PDFium, so ask about few letters."""

    def __init__(self, handle: Any) -> None:
        self.text = _text_of(handle)
        self._handle = handle
        self._matrix = pdfium.FS_MATRIX()
        self._box = pdfium.FS_RECTF()
        self._numbers = [ctypes.c_double() for _ in range(4)]
        self._font = ctypes.create_string_buffer(256)

    def position(self, index: int, angle: int) -> tuple[float, float]:
        """Return a letter's origin, along and across a line at that angle."""
        x, y = self._numbers[:2]
        pdfium.FPDFText_GetCharOrigin(self._handle, index, x, y)
        if not angle:
            return x.value, -y.value
        along, across = cos(radians(angle)), sin(radians(angle))
        return x.value * along + y.value * across, x.value * across - y.value * along

    def right(self, index: int, angle: int) -> float:
        """Return where a letter ends."""
        if angle:
            return self.position(index, angle)[0] + self.size(index) / 2
        pdfium.FPDFText_GetLooseCharBox(self._handle, index, self._box)
        return float(self._box.right)

    def angle(self, index: int) -> int:
        pdfium.FPDFText_GetMatrix(self._handle, index, self._matrix)
        return round(degrees(atan2(self._matrix.b, self._matrix.a)))

    def size(self, index: int) -> float:
        """Return a letter's scaled size. Some programs set all text in one point, and scale it."""
        pdfium.FPDFText_GetMatrix(self._handle, index, self._matrix)
        stated: float = pdfium.FPDFText_GetFontSize(self._handle, index)
        return max(1.0, round(abs(stated) * hypot(self._matrix.c, self._matrix.d) * 2) / 2)

    def is_bold(self, index: int) -> bool:
        length = pdfium.FPDFText_GetFontInfo(self._handle, index, self._font, 256, None)
        return 0 < length <= 256 and bool(_BOLD.search(self._font.value.rpartition(b"+")[2]))

    def is_pale(self, index: int) -> bool:
        """Return whether a letter is tinted or translucent. White is for a dark ground."""
        channels = [ctypes.c_uint() for _ in range(4)]
        if not pdfium.FPDFText_GetFillColor(self._handle, index, *channels):
            return False
        *colour, opacity = (channel.value / 255 for channel in channels)
        return opacity < 0.55 or 0.65 < min(colour) < 0.98

    def boxes(self, start: int, end: int) -> list[tuple[float, float, float]]:
        """Return the left, right and height of each part of a run that was drawn on its own."""
        left, top, right, bottom = self._numbers
        found = []
        for box in range(pdfium.FPDFText_CountRects(self._handle, start, end - start)):
            pdfium.FPDFText_GetRect(self._handle, box, left, top, right, bottom)
            found.append((left.value, right.value, top.value - bottom.value))
        return found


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
