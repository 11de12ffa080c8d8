"""Entities: the list, and one with its names, relations, series and assertions."""

from __future__ import annotations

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
from kyas.publishing.db import series
from kyas.publishing.events import queries
from kyas.publishing.events.points import Series
from kyas.publishing.events.queries import Selection
from kyas.web.api import entities
from kyas.web.api.entities import NewMerge, NewSplit
from kyas.web.dependencies import Dependencies, Injected
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import PAGE_SIZE, Given, Offset, Text
from kyas.web.plots import Plot, plot
from kyas.web.snapshots import is_coming
from kyas.web.views import render, see

router = APIRouter()

MOST_SERIES, MOST_POINTS = 24, 500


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
    deps: Injected,
    q: Annotated[Text, Query(max_length=200)] = "",
    kind: Text = "",
    cursor: Offset = 0,
) -> Response:
    def read_kinds() -> list[str]:
        with deps.store.read() as db:
            return stored.kinds(db)

    page, kinds = None, deps.snapshots.get("kinds", read_kinds)
    if kinds and kind and kind not in kinds.value:
        raise RefusalError(422, f"no entity is of the kind {kind!r}", "kind")
    if kinds:
        key = "entities", _version(deps), q, kind, cursor
        page = deps.snapshots.get(
            key, lambda: entities.list_entities(deps, q, kind or None, cursor=cursor)
        )
    values = {"kinds": kinds.value if kinds else [], "page": page and page.value}
    return render(
        request, "entities", coming=is_coming(page), q=q, kind=kind, cursor=cursor, **values
    )


@router.get("/entities/{entity_id}")
def entity(request: Request, deps: Injected, entity_id: Text, cursor: Offset = 0) -> Response:
    with blaming("entity"), deps.store.read() as db:
        root = merging.find(db, entity_id, None).root_id
        name = stored.name_of(db, root)

    def read() -> tuple[EntityProfile, list[Chart]]:
        profile = catalogue.show(deps.store, root, offset=cursor, limit=PAGE_SIZE)
        with deps.store.read() as db:
            return profile, [] if cursor else _charts(db, profile.entity)

    found = deps.snapshots.get(("entity", _version(deps), root, cursor), read)
    profile, charts = found.value if found else (None, [])
    values = {"profile": profile, "charts": charts, "size": PAGE_SIZE, "coming": is_coming(found)}
    return render(request, "entity", name=name, cursor=cursor, **values)


@router.post("/entities/{entity_id}/merge")
def merge(deps: Injected, entity_id: Text, into: Given) -> Response:
    made = entities.merge(deps, NewMerge(alias=entity_id, into=into))
    return see("entities", made.into.entity_id, done="saved")


@router.post("/entities/{entity_id}/split")
def split(deps: Injected, entity_id: Text, alias: Given) -> Response:
    entities.split(deps, NewSplit(alias=alias))
    return see("entities", entity_id, done="saved")


def _version(deps: Dependencies) -> int:
    """Part of a snapshot's key, so that none outlives a merge or a split."""
    with deps.store.read() as db:
        return merges.last_request(db)


def _charts(db: Connection, entity: Entity) -> list[Chart]:
    """One for each numeric field of each series that has the entity as a tag."""
    found: dict[int, Series] = {}
    for tag in (tag for tag in series.tags(db) if tag.kind == entity.kind):
        selection = Selection(tag.job, tag.measurement, tags={tag.name: entity.entity_id})
        lines = queries.list_series(db, selection, limit=MOST_SERIES).items
        found |= {line.series_id: line for line in lines}
    charts = []
    for line in list(found.values())[:MOST_SERIES]:
        numbers: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
        for point in (points := queries.recent(db, line.series_id, MOST_POINTS)):
            for name, value in point.fields.items():
                if type(value) in {int, float} and abs(value) < 1e20:
                    unit = str(point.fields.get(f"{name}_currency", ""))
                    numbers[name, unit].append((point.time_ns / 1e9, value))
        charts += [Chart(line, *key, points[-1].source_url, plot(v)) for key, v in numbers.items()]
    return charts
