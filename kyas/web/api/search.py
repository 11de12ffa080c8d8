"""The search route. It is the public search, so no parameter makes it show private records."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import Field

from kyas import search as searching
from kyas.search import Hit
from kyas.search.indexing.catalogue import EMBEDDED
from kyas.search.indexing.indexer import Indexer, known_index
from kyas.search.layout import layouts_of
from kyas.search.queries import MAX_DEPTH, MAX_LIMIT
from kyas.web.dependencies import Dependencies, Deps
from kyas.web.errors import blaming
from kyas.web.fields import CursorPage, OrBlank, Pairs, Text, Texts

router = APIRouter(tags=["search"])


class SearchAnswer(CursorPage[Hit]):
    total: int
    indices: dict[str, int]
    facets: dict[str, dict[str, int]]
    partial: bool = Field(description="No record has all of the words, so these have some")


def query_builder(*, private: bool) -> Callable[..., searching.Query | None]:
    """Return the dependency that reads a query, for the public or for the owner."""

    def build(
        deps: Deps,
        q: Annotated[Text, Query(description="If empty, all records in ranking order")] = "",
        job: Annotated[Text | None, OrBlank] = None,
        index: Texts = (),
        where: Pairs = (),
        facet: Annotated[Texts, Query(description="Count only these")] = (),
        explain: bool = False,
        cursor: Annotated[int, Query(ge=0, lt=MAX_DEPTH)] = 0,
        limit: Annotated[int, Query(ge=1, le=MAX_LIMIT)] = 10,
    ) -> searching.Query | None:
        """Build the query, or return None if there is no index to search."""
        searcher = deps.searcher_for(private=private)
        if deps.config.search_enabled and not searcher.backend.is_remote:
            deps.cache.get("indexing", lambda: _catch_up(deps))
        live = list(searcher.indices())
        if job is not None:
            with blaming("job"):
                own = {name for name, _ in layouts_of(deps.job(job)).values()}
            live = [name for name in live if name in own]
        with blaming("index"):
            indices = [known_index(name, live) for name in index] or live
        filters: dict[str, list[str]] = {}
        for name, _, value in (pair.partition("=") for pair in where):
            filters.setdefault(name, []).append(value)
        limit = min(limit, MAX_DEPTH - cursor)
        query = searching.Query(q, indices, filters, facet or None, cursor, limit, explain, private)
        return query if indices else None

    return build


SearchQuery = Annotated[searching.Query | None, Depends(query_builder(private=False))]


@router.get("/search")
def search(deps: Deps, query: SearchQuery) -> SearchAnswer:
    """Search records and entries. Snippets are plain text; `marks` count Unicode characters."""
    if query is None:
        return SearchAnswer(items=[], next=None, total=0, indices={}, facets={}, partial=False)
    given = {"where": query.filters, "facet": query.facets}
    with blaming(", ".join(name for name in given if given[name]) or "q"):
        found = deps.searcher_for(private=query.private).search(query)
    end = query.offset + query.limit
    return SearchAnswer(
        items=list(found.hits),
        next=end if end < min(found.total, MAX_DEPTH) else None,
        total=found.total,
        indices=dict(found.indices),
        facets={name: dict(counts) for name, counts in found.facets.items()},
        partial=found.partial,
    )


def _catch_up(deps: Dependencies) -> None:
    with Indexer(deps.store, deps.config, EMBEDDED) as indexer:
        indexer.catch_up()
