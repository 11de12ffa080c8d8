"""Reading what was fetched: pages, URLs, sitemaps and feeds, archives."""

from kyas.documents.blocks import Block
from kyas.documents.document import Document
from kyas.documents.images import Image
from kyas.documents.links import Link
from kyas.documents.outline import Heading

__all__ = ["Block", "Document", "Heading", "Image", "Link"]
