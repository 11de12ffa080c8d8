"""Routes for records as points in time. Integers that JavaScript would round are strings."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query

from kyas.publishing.db import events
from kyas.publishing.events import queries
from kyas.publishing.events.points import Point, Series
from kyas.publishing.events.queries import ResultPage, Selection
from kyas.store.serialise import to_json
from kyas.web.dependencies import Deps
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import PAGE_SIZE, Cursor, CursorPage, Limit, Pairs, Text
from kyas.web.streams import EventStream, LastEventId, StreamEvent, event_stream

router = APIRouter(tags=["events"])

JS_INT_LIMIT = 2**53


@dataclass(frozen=True)
class SentPoint(Point):
    time_ns: str  # type: ignore[assignment]


def _selection(
    deps: Deps,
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
        with blaming("series_id"), deps.store.read() as db:
            queries.list_series(db, Selection(series_id=series_id))
    return Selection(job, measurement, of, tags, series_id)


Selected = Annotated[Selection, Depends(_selection)]


@router.get("/events")
def list_points(
    deps: Deps,
    which: Selected,
    since: datetime | None = None,
    until: datetime | None = None,
    cursor: Annotated[int | None, Query(gt=-(2**63), lt=2**63 - 1024)] = None,
    limit: Limit = PAGE_SIZE,
) -> CursorPage[SentPoint]:
    """List points from `since` to just before `until`, oldest first. Times default to UTC."""
    with blaming("tag"), deps.store.read() as db:
        return _paged(queries.in_range(db, which, since, until, cursor, limit))


@router.get("/events/latest")
def list_latest(
    deps: Deps, which: Selected, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> CursorPage[SentPoint]:
    """List the latest point of each series."""
    with blaming("tag"), deps.store.read() as db:
        return _paged(queries.latest(db, which, cursor, limit))


@router.get("/events/series")
def list_series(
    deps: Deps, which: Selected, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> CursorPage[Series]:
    """List the series that match the filters."""
    with blaming("tag"), deps.store.read() as db:
        batch = queries.list_series(db, which, cursor, limit)
    return CursorPage(items=batch.items, next=batch.after)


@router.get("/events/follow", response_class=EventStream)
def follow_points(
    deps: Deps, which: Selected, after: Cursor | None = None, last_event_id: LastEventId = None
) -> EventStream:
    """Stream points as they are written, revised or withdrawn, starting after a `sequence`."""
    with deps.store.read() as db:
        starts = (last_event_id, after, events.last_sequence(db))
    reached = next(start for start in starts if start is not None)

    def read(_: int) -> list[StreamEvent]:
        nonlocal reached  # also moves past the points of other series
        with deps.store.read() as db:
            batch = queries.changes(db, which, reached, 200)
        reached = batch.after or reached
        return [StreamEvent(point.sequence, to_json(_sent(point))) for point in batch.items]

    return event_stream(deps, read, reached)


@router.get("/events/bodies/{reference}")
def get_body(deps: Deps, reference: Text) -> Any:
    """Return a long value that a point lists in its `references`."""
    with blaming("reference"), deps.store.read() as db:
        return _js_safe(queries.resolve(db, reference))


def _paged(batch: ResultPage[Point]) -> CursorPage[SentPoint]:
    return CursorPage(items=list(map(_sent, batch.items)), next=_js_safe(batch.after))


def _sent(point: Point) -> SentPoint:
    changes = {"time_ns": str(point.time_ns), "fields": _js_safe(point.fields)}
    return SentPoint(**(vars(point) | changes))


def _js_safe(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _js_safe(inner) for name, inner in value.items()}
    if isinstance(value, list):
        return list(map(_js_safe, value))
    return str(value) if isinstance(value, int) and abs(value) >= JS_INT_LIMIT else value
