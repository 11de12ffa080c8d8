"""The pages that list entities, show one, and review flagged and proposed merges."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request
from sqlalchemy import Connection
from starlette.responses import Response

from kyas.matching.db import entities as stored
from kyas.matching.db import merges
from kyas.matching.db.entities import Entity
from kyas.matching.entities import catalogue, merging
from kyas.matching.entities.catalogue import EntityProfile
from kyas.matching.entities.merging import Merge, Proposal
from kyas.publishing.db import series
from kyas.publishing.events import queries
from kyas.publishing.events.points import Series
from kyas.publishing.events.queries import Selection
from kyas.web.api import entities
from kyas.web.api.entities import NewMerge, NewSplit
from kyas.web.cache import is_stale
from kyas.web.dependencies import Dependencies, Deps
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import PAGE_SIZE, FormText, Offset, Text
from kyas.web.plots import Plot, plot
from kyas.web.views import redirect, render

router = APIRouter()

MAX_SERIES, MAX_POINTS = 24, 500
ALL = 10**9
AHEAD = 100  # how many names of the cached merge queue each request checks again
PAGES_SHOWN, CHOICES = 3, 9


@dataclass(frozen=True)
class Chart:
    series: Series
    field: str
    unit: str
    source_url: str
    plot: Plot


@router.get("/entities")
def listing(
    request: Request,
    deps: Deps,
    q: Annotated[Text, Query(max_length=200)] = "",
    kind: Text = "",
    cursor: Offset = 0,
) -> Response:
    def read_kinds() -> list[str]:
        with deps.store.read() as db:
            return stored.kinds(db)

    page = None
    kinds = deps.cache.get("kinds", read_kinds)
    if kinds and kind and kind not in kinds.value:
        raise RefusalError(422, f"no entity is of the kind {kind!r}", "kind")
    if kinds:
        key = "entities", _version(deps), q, kind, cursor
        page = deps.cache.get(
            key, lambda: entities.list_entities(deps, q, kind or None, cursor=cursor)
        )
    values = {"kinds": kinds.value if kinds else [], "page": page.value if page else None}
    return render(
        request, "entities", stale=is_stale(page), q=q, kind=kind, cursor=cursor, **values
    )


@router.get("/entities/{entity_id}")
def entity(request: Request, deps: Deps, entity_id: Text, cursor: Offset = 0) -> Response:
    with blaming("entity"), deps.store.read() as db:
        root = merging.find(db, entity_id, None).root_id
        name = stored.name_of(db, root)

    def read() -> tuple[EntityProfile, list[Chart]]:
        profile = catalogue.show(deps.store, root, offset=cursor, limit=PAGE_SIZE)
        with deps.store.read() as db:
            return profile, [] if cursor else _charts(db, profile.entity)

    found = deps.cache.get(("entity", _version(deps), root, cursor), read)
    profile, charts = found.value if found else (None, [])
    values = {"profile": profile, "charts": charts, "size": PAGE_SIZE, "stale": is_stale(found)}
    return render(request, "entity", name=name, cursor=cursor, **values)


@router.post("/entities/{entity_id}/merge")
def merge(deps: Deps, entity_id: Text, into: FormText) -> Response:
    made = entities.merge(deps, NewMerge(alias=entity_id, into=into))
    return redirect("entities", made.into.entity_id, done="saved")


@router.post("/entities/{entity_id}/split")
def split(deps: Deps, entity_id: Text, alias: FormText) -> Response:
    entities.split(deps, NewSplit(alias=alias))
    return redirect("entities", entity_id, done="saved")


def _version(deps: Dependencies) -> int:
    """Return a number for cache keys, which changes with each merge or split."""
    with deps.store.read() as db:
        return merges.last_request(db)


def _charts(db: Connection, entity: Entity) -> list[Chart]:
    """Return a chart for each numeric field of each series tagged with the entity."""
    found: dict[int, Series] = {}
    for tag in (tag for tag in series.tags(db) if tag.kind == entity.kind):
        selection = Selection(tag.job, tag.measurement, tags={tag.name: entity.entity_id})
        lines = queries.list_series(db, selection, limit=MAX_SERIES).items
        found |= {line.series_id: line for line in lines}
    charts = []
    for line in list(found.values())[:MAX_SERIES]:
        numbers: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
        points = queries.recent(db, line.series_id, MAX_POINTS)
        for point in points:
            for name, value in point.fields.items():
                if type(value) in {int, float} and abs(value) < 1e20:
                    unit = str(point.fields.get(f"{name}_currency", ""))
                    numbers[name, unit].append((point.time_ns / 1e9, value))
        charts += [Chart(line, *key, points[-1].source_url, plot(v)) for key, v in numbers.items()]
    return charts


@router.get("/review/merges")
def review_merges(request: Request, deps: Deps, passed: Offset = 0) -> Response:
    with deps.store.read() as db:
        sweeps = len(merges.global_requests(db))
    # Building the queue is slow in a large store, but checking its front is fast.
    counted = deps.cache.get(("merges", sweeps), lambda: _merge_queue(deps, None))
    queue = counted.value if counted else {}
    front = list(queue)[max(passed - AHEAD, 0) : passed + AHEAD]
    now = _merge_queue(deps, front) if front else {}
    answered = set(front) - now.keys()
    waiting = [which for which in queue if which not in answered]
    proposals = [each for each in map(queue.get, waiting) if isinstance(each, Proposal)]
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
        stale=is_stale(counted),
        passed=passed,
        card=card,
        flagged=isinstance(card, Merge),
        choices=choices,
        pages=pages,
        waiting=len(waiting),
        sure=len([each for each in proposals if each.into]),
    )


@router.post("/review/merges")
def answer_merge(deps: Deps, alias: FormText, into: FormText = "", passed: Offset = 0) -> Response:
    if into:
        entities.merge(deps, NewMerge(alias=alias, into=into))
    else:
        entities.split(deps, NewSplit(alias=alias))
    return redirect("review", "merges", passed=passed or None, done="saved")


@router.post("/review/merges/proposed")
def merge_proposed(deps: Deps) -> Response:
    entities.merge_proposed(deps)
    return redirect("review", "merges", done="saved")


def _merge_queue(deps: Dependencies, near: list[str] | None) -> dict[str, Merge | Proposal]:
    """Return the flagged merges and the proposals, by alias id."""
    found: list[Merge | Proposal] = [*merging.flagged(deps.store, near=near, limit=ALL).items]
    found += merging.proposals(deps.store, near=near, limit=ALL).items
    return {each.alias.entity_id: each for each in found}
