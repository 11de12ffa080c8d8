"""Reads the lines of a scanned page with Tesseract."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from functools import cached_property
from math import sqrt
from pathlib import Path
from statistics import fmean, median
from typing import Any

import pypdfium2.raw as pdfium
from selectolax.lexbor import LexborHTMLParser, LexborNode

from kyas.documents.pdf.lines import PrintedLine
from kyas.documents.pdf.options import PdfOptions

_STAMP = 100  # characters: a scan may carry a page number or a library's mark as text
_SCALE = 300 / 72
_MAX_PIXELS = 16_000_000
_MIN_CONFIDENCE = 50  # of a line, in percent; below it Tesseract is reading a picture
_LINES = ".ocr_line, .ocr_header, .ocr_caption, .ocr_textfloat"


def is_scan(page: Any, lines: list[PrintedLine]) -> bool:
    if sum(len(line.text) for line in lines) > _STAMP:
        return False
    images = page.get_objects(filter=[pdfium.FPDF_PAGEOBJ_IMAGE])
    boxes = (image.get_bounds() for image in images)
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(covered > 0.3 * page.get_width() * page.get_height())


class Recogniser:
    """Runs OCR, and caches each page's result so that a resumed run repeats none."""

    def __init__(self, options: PdfOptions, cache: Path | None) -> None:
        self._options = options
        self._cache = cache
        self._program = shutil.which(options.tesseract)

    @property
    def is_installed(self) -> bool:
        return self._program is not None

    def read(self, page: Any, number: int) -> list[PrintedLine]:
        width, height = page.get_size()
        scale = min(_SCALE, sqrt(_MAX_PIXELS / (width * height)))
        cached = self._cache / f"{number}.hocr" if self._cache else None
        hocr = cached.read_bytes() if cached and cached.exists() else self._recognise(page, scale)
        if cached and not cached.exists():
            cached.parent.mkdir(parents=True, exist_ok=True)
            partial = cached.with_suffix(f".{os.getpid()}")
            partial.write_bytes(hocr)
            partial.replace(cached)
        lines = list(_lines(hocr, number, scale, height))
        # The sizes are estimates: only a clear difference counts.
        usual = median(line.size for line in lines) if lines else 0
        for line in lines:
            line.size = round(usual if 0.75 < line.size / usual < 1.25 else line.size) or 1
        return lines

    def _recognise(self, page: Any, scale: float) -> bytes:
        bitmap = page.render(scale=scale, grayscale=True)
        header = f"P5 {bitmap.stride} {bitmap.height} 255\n".encode()
        options = ["--dpi", str(round(scale * 72)), "-c", "tessedit_create_hocr=1"]
        image = header + bytes(bitmap.buffer)
        return self._run("stdin", "stdout", "-l", self._languages, *options, image=image)

    @cached_property
    def _languages(self) -> str:
        from babel.core import get_global

        if self._options.ocr_languages:
            return self._options.ocr_languages
        installed = self._run("--list-langs").decode().splitlines()[1:]
        wanted = (self._options.language or "en").partition("-")[0]
        short = get_global("language_aliases")
        return "+".join(name for name in installed if short.get(name[:3]) == wanted) or "eng"

    def _run(self, *arguments: str, image: bytes = b"") -> bytes:
        assert self._program
        done = subprocess.run(
            [self._program, *arguments],
            input=image,
            capture_output=True,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
            check=False,
        )
        if done.returncode:
            reason = done.stderr.decode(errors="replace").partition("\n")[0]
            raise OSError(f"{self._program} failed: {reason}")
        return done.stdout


def _lines(hocr: bytes, number: int, scale: float, height: float) -> Iterator[PrintedLine]:
    for node in LexborHTMLParser(hocr).css(_LINES):
        words = node.css(".ocrx_word")
        if not words or fmean(_numbers(word, "x_wconf")[0] for word in words) < _MIN_CONFIDENCE:
            continue
        left, _, right, bottom = _numbers(node, "bbox")
        baseline = bottom + (_numbers(node, "baseline") or [0])[-1]
        size = _numbers(node, "x_size")[0]
        if text := " ".join(" ".join(word.text() for word in words).split()):
            y = baseline / scale - height
            yield PrintedLine(text, number, left / scale, right / scale, y, max(1.0, size / scale))


def _numbers(node: LexborNode, name: str) -> list[float]:
    stated = re.search(rf"\b{name} ([^;]+)", node.attributes.get("title") or "")
    return [float(number) for number in stated[1].split()] if stated else []
