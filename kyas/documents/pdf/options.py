"""What the process that reads a PDF is told, and how it can refuse."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class PdfOptions:
    max_pages: int = 10_000
    timeout: float = 120  # seconds for one page
    memory_mb: int = 1024
    tesseract: str = "tesseract"
    ocr_languages: str | None = None  # as Tesseract's `-l` takes them
    language: str | None = None  # the job's, from which the former follows if it is not given
    subheadings: Sequence[str] = ()  # such as "history": they open no unit of their own


class UnreadableError(Exception):
    """The message says why a PDF gives no text."""


class DamagedError(UnreadableError):
    """The fault may be one of this download, so what the URL gave before still stands."""
