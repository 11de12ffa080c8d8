"""The tables. Importing this package puts all of them into `metadata`."""

from kyas.store.tables import collections, crawl, flow, library, pdfs, providers, reviews, seeds
from kyas.store.tables.base import metadata

__all__ = [
    "collections",
    "crawl",
    "flow",
    "library",
    "metadata",
    "pdfs",
    "providers",
    "reviews",
    "seeds",
]
