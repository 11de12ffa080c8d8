"""Flagged merges and proposals, one at a time and one key an answer."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from kyas.matching.db import entities as stored
from kyas.matching.db import merges
from kyas.matching.entities import merging
from kyas.matching.entities.merging import Merge, Proposal
from kyas.web.api import entities
from kyas.web.api.entities import NewMerge, NewSplit
from kyas.web.dependencies import Dependencies, Injected
from kyas.web.fields import Offset, Text
from kyas.web.snapshots import is_coming
from kyas.web.views import render, see

router = APIRouter()

ALL = 10**9
AHEAD = 100  # of the counted queue, the names that are looked at again for each page
PAGES_SHOWN, CHOICES = 3, 9


@router.get("/review/merges")
def review(request: Request, deps: Injected, passed: Offset = 0) -> Response:
    with deps.store.read() as db:
        sweeps = len(merges.sweeps(db))
    # Finding the queue takes long in a large store, and checking its front does not.
    counted = deps.snapshots.get(("merges", sweeps), lambda: _questions(deps, None))
    queue = counted.value if counted else {}
    front = list(queue)[max(passed - AHEAD, 0) : passed + AHEAD]
    now = _questions(deps, front) if front else {}
    answered = set(front) - now.keys()
    waiting = [which for which in queue if which not in answered]
    card = now.get(waiting[passed]) if passed < len(waiting) else None
    choices = []
    if card:
        choices = [card.into, *card.rivals] if isinstance(card, Merge) else card.candidates
        choices = sorted(choices, key=lambda name: (name != card.into, name.name))[:CHOICES]
    with deps.store.read() as db:
        names = [card.alias, *choices] if card else []
        pages = {n.entity_id: stored.pages_naming(db, n.entity_id, PAGES_SHOWN) for n in names}
    return render(
        request,
        "merges",
        queue="merges",
        counted=bool(counted),
        coming=is_coming(counted),
        passed=passed,
        card=card,
        flagged=isinstance(card, Merge),
        choices=choices,
        pages=pages,
        waiting=len(waiting),
        sure=sum(isinstance(q := queue[n], Proposal) and bool(q.into) for n in waiting),
    )


@router.post("/review/merges")
def answer(
    deps: Injected,
    alias: Annotated[Text, Form()],
    into: Annotated[Text, Form()] = "",
    passed: Offset = 0,
) -> Response:
    if into:
        entities.merge(deps, NewMerge(alias=alias, into=into))
    else:
        entities.split(deps, NewSplit(alias=alias))
    return see("review", "merges", passed=passed or None, done="saved")


@router.post("/review/merges/proposed")
def merge_proposed(deps: Injected) -> Response:
    entities.merge_proposed(deps)
    return see("review", "merges", done="saved")


def _questions(deps: Dependencies, near: list[str] | None) -> dict[str, Merge | Proposal]:
    """By the alias's id."""
    found: list[Merge | Proposal] = [*merging.flagged(deps.store, near=near, limit=ALL).items]
    found += merging.proposals(deps.store, near=near, limit=ALL).items
    return {each.alias.entity_id: each for each in found}
