"""Chooses the facets: the fields by which results are counted and filtered.

A shape names its own in its job file, under `search: {facets: [...]}`. All others are chosen here.
Every target reads them from the index's layout, and a changed layout rebuilds the index."""

from collections.abc import Mapping

from kyas.jobs.properties import Property

# Any field of `kyas.search.documents.entry_record` can be one.
ENTRY_FACETS = ("category", "province", "mode")


def default_facets(properties: Mapping[str, Property]) -> list[str]:
    """Return the facets of a shape that has no `search` section."""
    types = {"entity", "country", "boolean"}
    return [name for name, prop in properties.items() if prop.lookup or prop.value_type in types]
