"""Search, with facets and the reasons for each rank."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Request
from starlette.responses import Response

from kyas.factory.checks import shortened
from kyas.publishing.db import browsing
from kyas.search import Snippet
from kyas.web.api.search import Asked, SearchAnswer, search
from kyas.web.dependencies import Injected
from kyas.web.fields import Text
from kyas.web.snapshots import is_coming
from kyas.web.views import render

router = APIRouter()


@router.get("/search")
def results(
    request: Request, deps: Injected, query: Asked, q: Text = "", job: Text = ""
) -> Response:
    found: SearchAnswer | None = None
    coming = False
    if query and q.strip():
        found = search(deps, replace(query, explain=True))
    elif query:  # every record matches, and is counted
        deps.searcher.check(query)
        snapshot = deps.snapshots.get(repr(query), partial(search, deps, query))
        found, coming = snapshot.value if snapshot else None, is_coming(snapshot)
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
        coming=coming,
        entries=entries,
        facets=sorted(facets, key=lambda facet: -sum(facet[1].values())),
        pieces=_pieces,
        in_words=in_words,
        shortened=shortened,
    )


def _pieces(snippet: Snippet) -> Iterator[tuple[str, bool]]:
    """Its text, each stretch with whether it is marked."""
    at = 0
    for start, end in snippet.marks:
        yield snippet.text[at:start], False
        yield snippet.text[start : (at := end)], True
    yield snippet.text[at:], False


def in_words(field: str) -> str:
    """`author.name` and `articleSection` as "author" and "article section"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[._]", " ", field.removesuffix(".name")).lower()
