"""Writes a page's main content as GitHub Flavored Markdown."""

from kyas.documents.markdown.excerpt import Excerpt
from kyas.documents.markdown.structure import to_markdown

__all__ = ["Excerpt", "to_markdown"]
