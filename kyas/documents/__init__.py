"""Reads fetched bytes: pages, PDFs, tables, sitemaps, feeds and archives."""

from kyas.documents.blocks import Block, Heading
from kyas.documents.document import Document
from kyas.documents.images import Image
from kyas.documents.links import Link

__all__ = ["Block", "Document", "Heading", "Image", "Link"]
