"""The tables. Importing this package puts all of them into `metadata`."""

from kyas.store.tables import (
    collections,
    crawl,
    curation,
    deliveries,
    entities,
    factory,
    flow,
    library,
    pdfs,
    processes,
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
    "entities",
    "factory",
    "flow",
    "library",
    "metadata",
    "pdfs",
    "processes",
    "providers",
    "reviews",
    "seeds",
]
