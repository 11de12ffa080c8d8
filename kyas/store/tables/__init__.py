"""The tables. Importing this package puts all of them into `metadata`."""

from kyas.store.tables import crawl, flow, library, providers
from kyas.store.tables.base import metadata

__all__ = ["crawl", "flow", "library", "metadata", "providers"]
