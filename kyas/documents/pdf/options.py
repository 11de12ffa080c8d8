"""The options and errors of the process that reads a PDF."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class PdfOptions:
    max_pages: int = 10_000
    timeout: float = 120  # seconds for one page
    memory_mb: int = 1024
    tesseract: str = "tesseract"
    ocr_languages: str | None = None  # as Tesseract's `-l` takes them
    language: str | None = None  # the job's, which sets the default of `ocr_languages`
    subheadings: Sequence[str] = ()  # such as "history": they open no unit of their own


class UnreadableError(Exception):
    """The message says why a PDF gives no text."""


class DamagedError(UnreadableError):
    """This copy or this machine may be at fault, so the URL's earlier records are kept."""
