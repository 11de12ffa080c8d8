"""Records as points in time. A whole number that JavaScript would round is sent as a string."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query

from kyas.publishing.db import events
from kyas.publishing.events import bodies, queries
from kyas.publishing.events.points import Point, Series
from kyas.publishing.events.queries import Batch, Selection
from kyas.store.serialise import to_json
from kyas.web.dependencies import AtDesk
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import PAGE_SIZE, Cursor, Limit, Paged, Pairs, Text
from kyas.web.streams import EventStream, LastEventId, Sent, tail

router = APIRouter(tags=["events"])

EXACT = 2**53


@dataclass(frozen=True)
class SentPoint(Point):
    time_ns: str  # type: ignore[assignment]


def _selection(
    desk: AtDesk,
    job: Text | None = None,
    measurement: Text | None = None,
    of: Annotated[Text | None, Query(description="An entity's name or id")] = None,
    tag: Pairs = (),
    series_id: Cursor | None = None,
) -> Selection:
    tags = {name: value for name, _, value in (pair.partition("=") for pair in tag)}
    if len(tags) < len(tag):
        raise RefusalError(422, "give each name once", "tag")
    if series_id is not None:
        with blaming("series_id"), desk.store.read() as db:
            queries.list_series(db, Selection(series_id=series_id))
    return Selection(job, measurement, of, tags, series_id)


Selected = Annotated[Selection, Depends(_selection)]


@router.get("/events")
def list_points(
    desk: AtDesk,
    which: Selected,
    since: datetime | None = None,
    until: datetime | None = None,
    cursor: Annotated[int | None, Query(gt=-(2**63), lt=2**63 - 1024)] = None,
    limit: Limit = PAGE_SIZE,
) -> Paged[SentPoint]:
    """Oldest first, from `since` up to but not including `until`; UTC unless they have a zone."""
    with blaming("tag"), desk.store.read() as db:
        return _paged(queries.in_range(db, which, since, until, cursor, limit))


@router.get("/events/latest")
def list_latest(
    desk: AtDesk, which: Selected, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> Paged[SentPoint]:
    """The latest point of each series."""
    with blaming("tag"), desk.store.read() as db:
        return _paged(queries.latest(db, which, cursor, limit))


@router.get("/events/series")
def list_series(
    desk: AtDesk, which: Selected, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> Paged[Series]:
    with blaming("tag"), desk.store.read() as db:
        batch = queries.list_series(db, which, cursor, limit)
    return Paged(items=batch.items, next=batch.after)


@router.get("/events/follow", response_class=EventStream)
def follow_points(
    desk: AtDesk, which: Selected, after: Cursor | None = None, last_event_id: LastEventId = None
) -> EventStream:
    """Each point that is written, revised or withdrawn from now on, or after this `sequence`."""
    with desk.store.read() as db:
        starts = (last_event_id, after, events.last_sequence(db))
    reached = next(start for start in starts if start is not None)

    def read(_: int) -> list[Sent]:
        nonlocal reached  # which also passes the points of other series
        with desk.store.read() as db:
            batch = queries.changes(db, which, reached, 200)
        reached = batch.after or reached
        return [Sent(point.sequence, to_json(_sent(point))) for point in batch.items]

    return tail(desk, read, reached)


@router.get("/events/bodies/{reference}")
def get_body(desk: AtDesk, reference: Text) -> Any:
    """A long value, as a point names it among its `references`."""
    with blaming("reference"), desk.store.read() as db:
        return _exact(bodies.resolve(db, reference))


def _paged(batch: Batch[Point]) -> Paged[SentPoint]:
    return Paged(items=list(map(_sent, batch.items)), next=_exact(batch.after))


def _sent(point: Point) -> SentPoint:
    changes = {"time_ns": str(point.time_ns), "fields": _exact(point.fields)}
    return SentPoint(**(vars(point) | changes))


def _exact(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _exact(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return list(map(_exact, value))
    return str(value) if isinstance(value, int) and abs(value) >= EXACT else value
