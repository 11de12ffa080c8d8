"""Reads points and series, with their entities as they are after merges."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import product
from typing import Any

from sqlalchemy import Connection

from kyas.matching.db import entities
from kyas.publishing.db import series
from kyas.publishing.db.events import NANOSECONDS, event_id
from kyas.publishing.events.subjects import subject_of

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


@dataclass(frozen=True)
class Point:
    subject: str
    time: str
    measurement: str
    tags: dict[str, str]
    fields: dict[str, Any]
    references: dict[str, str]
    source_url: str
    job: str
    record_id: str
    series_id: int
    run_id: int
    event_id: str
    revision: int  # grows when the point is corrected, withdrawn or restored
    withdrawn: bool
    sequence: int  # the order in which points were written or last changed
    time_ns: int  # no other point has it


@dataclass(frozen=True)
class Series:
    series_id: int
    subject: str
    job: str
    measurement: str
    name: str | None  # of the record, for an observation
    tags: dict[str, str]


class PointReader:
    """Turns rows into points and series. It caches its look-ups, so use one for each query."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._known: dict[int, Series] = {}
        self._merged = cache(lambda entity_id: entities.merged_ids(db, entity_id))
        self._name = cache(lambda entity_id: entities.name_of(db, entity_id))

    def merged_series_ids(self, row: Any) -> list[int]:
        """Return the ids of the stored series that merges have joined with this, lowest first."""
        groups = [self._merged(entity_id) for entity_id in row.entities.values()]
        if all(len(group) == 1 for group in groups):
            return [row.id]
        spellings = (
            row.tags | dict(zip(row.entities, ids, strict=True)) for ids in product(*groups)
        )
        scope = (row.job, row.measurement, row.of, row.record_id)
        return series.ids_of(self._db, [series.key_of(*scope, values) for values in spellings])

    def series(self, row: Any) -> Series:
        if row.id not in self._known:
            tags = row.tags | {
                tag: self._name(self._merged(entity_id)[0]) or row.tags[tag]
                for tag, entity_id in row.entities.items()
            }
            subject = subject_of(row.job, row.measurement, *([tags.get(row.of)] if row.of else []))
            first = self.merged_series_ids(row)[0]
            self._known[row.id] = Series(first, subject, row.job, row.measurement, row.name, tags)
        return self._known[row.id]

    def points(self, rows: Sequence[Any]) -> list[Point]:
        if unknown := {row.series_id for row in rows} - self._known.keys():
            for found in series.load(self._db, unknown):
                self.series(found)
        return [_point(row, self._known[row.series_id]) for row in rows]


def milliseconds(moment: datetime) -> int:
    """Return the time since the epoch. Without a zone it is UTC, so that all machines agree."""
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - _EPOCH) // _MILLISECOND


def _point(row: Any, line: Series) -> Point:
    time = row.time_ns // NANOSECONDS
    moment = _EPOCH + time * _MILLISECOND
    return Point(
        subject=line.subject,
        time=moment.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
        measurement=line.measurement,
        tags=line.tags,
        fields={} if row.withdrawn else row.data["fields"],
        references={} if row.withdrawn else row.data["references"],
        source_url=row.url,
        job=line.job,
        record_id=row.record_id,
        series_id=line.series_id,
        run_id=row.run_id,
        event_id=event_id(row.record_id, time),
        revision=row.revision,
        withdrawn=row.withdrawn,
        sequence=row.sequence,
        time_ns=row.time_ns,
    )
