"""Points and series as they are read: with their entities as those stand after merges."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

from sqlalchemy import Connection

from kyas.matching.db import entities
from kyas.publishing.db import series
from kyas.publishing.db.events import NANOSECONDS, event_id
from kyas.publishing.events.subjects import subject_of
from kyas.publishing.events.times import iso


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
    """It remembers what it has looked up, so it is for one query."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._known: dict[int, Series] = {}
        self._family = cache(lambda entity_id: entities.merged_ids(db, entity_id))
        self._name = cache(lambda entity_id: entities.name_of(db, entity_id))

    def strands(self, row: Any) -> list[int]:
        """The ids of the stored series that merges have made one with this, lowest first."""
        families = [self._family(entity_id) for entity_id in row.entities.values()]
        if all(len(family) == 1 for family in families):
            return [row.id]
        spellings = (
            row.tags | dict(zip(row.entities, ids, strict=True)) for ids in product(*families)
        )
        place = (row.job, row.measurement, row.of, row.record_id)
        return series.ids_of(self._db, [series.key_of(*place, values) for values in spellings])

    def series(self, row: Any) -> Series:
        if row.id not in self._known:
            tags = row.tags | {
                tag: self._name(self._family(entity_id)[0]) or row.tags[tag]
                for tag, entity_id in row.entities.items()
            }
            subject = subject_of(row.job, row.measurement, *([tags.get(row.of)] if row.of else []))
            first = self.strands(row)[0]
            self._known[row.id] = Series(first, subject, row.job, row.measurement, row.name, tags)
        return self._known[row.id]

    def points(self, rows: Sequence[Any]) -> list[Point]:
        if unknown := {row.series_id for row in rows} - self._known.keys():
            for found in series.load(self._db, unknown):
                self.series(found)
        return [_point(row, self._known[row.series_id]) for row in rows]


def _point(row: Any, line: Series) -> Point:
    time = row.time_ns // NANOSECONDS
    return Point(
        subject=line.subject,
        time=iso(time),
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
