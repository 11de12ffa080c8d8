"""The tables. Importing this package puts all of them into `metadata`."""

# ruff: noqa: F401

from kyas.store.tables import (
    articles,
    blobs,
    collections,
    crawl,
    curation,
    deliveries,
    downloads,
    entities,
    events,
    excerpts,
    factory,
    feeds,
    flow,
    history,
    holds,
    library,
    pdfs,
    privacy,
    processes,
    providers,
    reviews,
    search,
    seeds,
    templates,
)
from kyas.store.tables.base import metadata

__all__ = ["metadata"]
