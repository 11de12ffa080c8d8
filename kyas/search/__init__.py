"""Indexes records and entries, and answers queries.

To add a facet, start at `facets`. `layout` says which fields are searched and ranked, `indexing`
keeps the indices current, `searcher` queries them, and `targets` holds the search engines."""

from kyas.search.queries import Hit, Query, Snippet

__all__ = ["Hit", "Query", "Snippet"]
