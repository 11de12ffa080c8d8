"""The tables. Importing this package puts all of them into `metadata`."""

from kyas.store.tables import (
    collections,
    crawl,
    curation,
    deliveries,
    flow,
    library,
    pdfs,
    providers,
    reviews,
    seeds,
)
from kyas.store.tables.base import metadata

__all__ = [
    "collections",
    "crawl",
    "curation",
    "deliveries",
    "flow",
    "library",
    "metadata",
    "pdfs",
    "providers",
    "reviews",
    "seeds",
]
