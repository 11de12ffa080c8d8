"""The tables. Importing this package puts all of them into `metadata`."""

from kyas.store.tables import (
    collections,
    crawl,
    curation,
    deliveries,
    detections,
    entities,
    events,
    factory,
    flow,
    library,
    pdfs,
    processes,
    providers,
    rejects,
    reviews,
    seeds,
)
from kyas.store.tables.base import metadata

__all__ = [
    "collections",
    "crawl",
    "curation",
    "deliveries",
    "detections",
    "entities",
    "events",
    "factory",
    "flow",
    "library",
    "metadata",
    "pdfs",
    "processes",
    "providers",
    "rejects",
    "reviews",
    "seeds",
]
