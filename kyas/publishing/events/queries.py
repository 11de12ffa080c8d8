"""Answers queries about events, a page at a time."""

import json
import re
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection

from kyas.errors import InputError, suggestion
from kyas.extraction.entities.names import entity_id, printable_line
from kyas.matching.db import entities
from kyas.publishing.db import event_notes, events, series
from kyas.publishing.db.events import EARLIEST, LATEST, NANOSECONDS
from kyas.publishing.events.points import Point, PointReader, Series, milliseconds

T = TypeVar("T")
PAGE = 1000


@dataclass(frozen=True)
class Selection:
    """Selects series. An entity may be given by any of its names, or by its id."""

    job: str | None = None
    measurement: str | None = None
    of: str | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    series_id: int | None = None


@dataclass(frozen=True)
class ResultPage(Generic[T]):
    """Holds one page. Pass `after` for the next until it is None, even after a short page."""

    items: list[T]
    after: int | None


@dataclass(frozen=True)
class EventProblem:
    job: str
    measurement: str
    record_id: str
    source_url: str
    problem: str


def latest(
    db: Connection, selection: Selection, after: int | None = None, limit: int = PAGE
) -> ResultPage[Point]:
    """Return the latest point of each series."""
    reader = PointReader(db)
    found = _live_series(db, reader, selection, after, limit)
    times = [newest for _, newest in found.items]
    by_time = {point.time_ns: point for point in reader.points(events.at(db, times))}
    return ResultPage([by_time[newest] for newest in times], found.after)


def list_series(
    db: Connection, selection: Selection, after: int | None = None, limit: int = PAGE
) -> ResultPage[Series]:
    found = _live_series(db, PointReader(db), selection, after, limit)
    return ResultPage([line for line, _ in found.items], found.after)


def in_range(
    db: Connection,
    selection: Selection,
    since: datetime | None = None,
    until: datetime | None = None,
    after: int | None = None,
    limit: int = PAGE,
) -> ResultPage[Point]:
    """Return the points from `since` up to but not including `until`, the oldest first."""
    reader = PointReader(db)
    first, end = _bound(since, EARLIEST), _bound(until, LATEST + 1)
    first = first if after is None else max(first, after + 1)
    rows = events.between(db, _conditions(db, reader, selection), first, end - 1, limit)
    return ResultPage(reader.points(rows), rows[-1].time_ns if len(rows) == limit else None)


def recent(db: Connection, series_id: int, limit: int = PAGE) -> list[Point]:
    """Return the last points of one series, the oldest first."""
    reader = PointReader(db)
    ids = (each for row in series.load(db, [series_id]) for each in reader.merged_series_ids(row))
    rows = [row for each in ids for row in events.last_of(db, each, limit)]
    return reader.points(sorted(rows, key=lambda row: row.time_ns)[-limit:])


def changes(
    db: Connection, selection: Selection, after: int | None = None, limit: int = PAGE
) -> ResultPage[Point]:
    """Return the points that were written, revised or withdrawn after a `sequence`, or after now.

    The result's `after` is always where to ask next. A tag may be named before any point has it."""
    reader = PointReader(db)
    last = events.last_sequence(db)
    if after is None or after >= last:
        return ResultPage([], last if after is None else after)
    which = _conditions(db, reader, selection, strict=False)
    rows = events.changed(db, which, after, last, limit)
    return ResultPage(reader.points(rows), rows[-1].sequence if len(rows) == limit else last)


def problems(
    db: Connection, selection: Selection, after: int | None = None, limit: int = PAGE
) -> ResultPage[EventProblem]:
    """Return the records that gave no point, or one that is not as declared."""
    scope = {"job": selection.job, "measurement": selection.measurement}
    rows = event_notes.problems(db, after or 0, limit, **scope)
    found = [EventProblem(r.job, r.measurement, r.record_id, r.url, r.problem) for r in rows]
    return ResultPage(found, rows[-1].id if len(rows) == limit else None)


def every(query: Callable[..., ResultPage[T]]) -> Iterator[T]:
    """Yield the items of all pages of a query that has an end."""
    page = query(after=None)
    yield from page.items
    while page.after is not None:
        page = query(after=page.after)
        yield from page.items


def _live_series(
    db: Connection, reader: PointReader, selection: Selection, after: int | None, limit: int
) -> ResultPage[tuple[Series, int]]:
    """Return the series that have a point, each with the `time_ns` of its latest."""
    rows = events.with_newest(db, _conditions(db, reader, selection), after or 0, limit)
    found = []
    for row in rows:
        first, *others = reader.merged_series_ids(row)
        if first != row.id:
            continue
        merged = [row]
        if others:
            merged += events.with_newest(db, events.among(None, None, others), 0, len(others))
        times = [each.newest for each in merged if each.newest is not None]
        if times:
            found.append((reader.series(row), max(times)))
    return ResultPage(found, rows[-1].id if len(rows) == limit else None)


def _conditions(
    db: Connection, reader: PointReader, selection: Selection, *, strict: bool = True
) -> events.Conditions:
    job, measurement = selection.job, selection.measurement
    ids = None
    if selection.series_id is not None:
        rows = series.load(db, [selection.series_id]) if 0 < selection.series_id < 2**63 else []
        if not rows:
            raise InputError(f"there is no series {selection.series_id}")
        ids = reader.merged_series_ids(rows[0])
    if selection.of is None and not selection.tags:
        return events.among(job, measurement, ids)
    tags = [
        t for t in series.tags(db) if job in {None, t.job} and measurement in {None, t.measurement}
    ]
    wanted = [([t for t in tags if t.name == name], text) for name, text in selection.tags.items()]
    known = sorted({tag.name for tag in tags})
    for name in selection.tags:
        if strict and name not in known:
            hint = suggestion(name, known) or (f"; there are {', '.join(known)}" if known else "")
            raise InputError(f"no series has the tag {name!r}{hint}")
    if selection.of is not None:
        wanted.append(([tag for tag in tags if tag.is_of], selection.of))
    # A tag's key holds its job and measurement, so those need no condition of their own.
    return [
        *events.among(None, None, ids),
        *(series.with_tag_keys(_tag_keys(db, *w)) for w in wanted),
    ]


def _tag_keys(db: Connection, tags: Sequence[Any], text: str) -> list[bytes]:
    def values(kind: str) -> set[str]:
        if not kind:
            return {printable_line(text)}
        ids = [entity_id(kind, text), *([text] if text.isascii() and text.isalnum() else [])]
        return {merged for which in ids for merged in entities.merged_ids(db, which)}

    by_kind = {kind: values(kind) for kind in {tag.kind for tag in tags}}
    return [series.tag_key(t.job, t.measurement, t.name, v) for t in tags for v in by_kind[t.kind]]


def _bound(moment: datetime | None, default: int) -> int:
    time = default if moment is None else milliseconds(moment)
    return min(max(time, EARLIEST), LATEST + 1) * NANOSECONDS


_REFERENCE = re.compile(r"body:[0-9a-f]{32}")


def resolve(db: Connection, reference: str) -> Any:
    packed = event_notes.body(db, reference) if _REFERENCE.fullmatch(reference) else None
    if packed is None:
        raise InputError(f"{reference!r}: no stored point has this among its `references`")
    return json.loads(zlib.decompress(packed))
