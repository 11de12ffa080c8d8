"""Splits a PDF into units, which the stages read like web pages."""

from kyas.documents.pdf.markup import cited_page, document_url, is_unit, link_to, page_of_quote
from kyas.documents.pdf.options import DamagedError, PdfOptions, UnreadableError
from kyas.documents.pdf.process import Splitter

__all__ = [
    "DamagedError",
    "PdfOptions",
    "Splitter",
    "UnreadableError",
    "cited_page",
    "document_url",
    "is_unit",
    "link_to",
    "page_of_quote",
]
