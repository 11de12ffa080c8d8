"""The tables. Importing this package puts all of them into `metadata`."""

from kyas.store.tables import collections, crawl, flow, library, providers, reviews
from kyas.store.tables.base import metadata

__all__ = ["collections", "crawl", "flow", "library", "metadata", "providers", "reviews"]
