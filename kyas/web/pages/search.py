"""The search page, with facets and the reasons for each rank."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from starlette.responses import Response

from kyas.factory.checks import shortened
from kyas.publishing.db import browsing
from kyas.search import Query, Snippet
from kyas.web.api.search import SearchAnswer, query_builder, search
from kyas.web.cache import is_stale
from kyas.web.dependencies import Deps
from kyas.web.fields import Text
from kyas.web.views import render

router = APIRouter()

OwnersQuery = Annotated[Query | None, Depends(query_builder(private=True))]


@router.get("/search")
def results(
    request: Request, deps: Deps, query: OwnersQuery, q: Text = "", job: Text = ""
) -> Response:
    found: SearchAnswer | None = None
    stale = False
    if query and q.strip():
        found = search(deps, replace(query, explain=True))
    elif query:  # every record matches, so counting is slow
        deps.searcher_for(private=True).check(query)
        cached = deps.cache.get(repr(query), partial(search, deps, query))
        found = cached.value if cached else None
        stale = is_stale(cached)
    with deps.store.read() as db:
        entries = {hit.id for hit in (found.items if found else ()) if browsing.entry(db, hit.id)}
    facets = found.facets.items() if found else ()
    return render(
        request,
        "search",
        q=q,
        job=job or None,
        job_names=list(deps.known_jobs()),
        query=query,
        found=found,
        stale=stale,
        entries=entries,
        facets=sorted(facets, key=lambda facet: -sum(facet[1].values())),
        pieces=_pieces,
        in_words=in_words,
        shortened=shortened,
    )


def _pieces(snippet: Snippet) -> Iterator[tuple[str, bool]]:
    """Yield each piece of the snippet's text, with whether it is highlighted."""
    at = 0
    for start, end in snippet.marks:
        yield snippet.text[at:start], False
        yield snippet.text[start:end], True
        at = end
    yield snippet.text[at:], False


def in_words(field: str) -> str:
    """Turn `author.name` into "author", and `articleSection` into "article section"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[._]", " ", field.removesuffix(".name")).lower()
