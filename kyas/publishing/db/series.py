"""Series, and the tags by which they are found."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, insert, select, update

from kyas.store.prepared import PreparedQuery
from kyas.store.tables.events import event_tags, series, series_tags

_BY_KEY = PreparedQuery(select(series.c.id).where(series.c.key == bindparam("key")))
_MARKED = select(series_tags.c.series_id).where(series_tags.c.mark == bindparam("mark")).limit(1)
_TAGS = select(event_tags)
_THE_TAG = [column == bindparam(f"its_{column.name}") for column in event_tags.primary_key]
_DISTINCT = select(event_tags.c.distinct_values).where(*_THE_TAG)
_COUNT = (
    update(event_tags)
    .where(*_THE_TAG)
    .values(distinct_values=event_tags.c.distinct_values + bindparam("more"))
)
_NEW_TAG, _NEW_MARK = insert(event_tags), insert(series_tags)
_NEW = insert(series).returning(series.c.id)


@dataclass(frozen=True)
class Tag:
    name: str
    text: str
    kind: str = ""
    entity_id: str | None = None

    @property
    def value(self) -> str:
        """What tells it from another: an entity is one value however it is spelt."""
        return self.entity_id or self.text


@dataclass(frozen=True)
class Identity:
    """What the points of one series have in common."""

    job: str
    measurement: str
    tags: Sequence[Tag]
    of: str | None = None
    record_id: str | None = None
    name: str | None = None

    @property
    def key(self) -> bytes:
        values = {tag.name: tag.value for tag in self.tags}
        return key_of(self.job, self.measurement, self.of, self.record_id, values)


def key_of(
    job: str, measurement: str, of: str | None, record_id: str | None, values: Mapping[str, str]
) -> bytes:
    return _digest(job, measurement, of, record_id, sorted(values.items()))


def mark_of(job: str, measurement: str, tag: str, value: str) -> bytes:
    return _digest(job, measurement, tag, value)


def find(connection: Connection, identity: Identity) -> int | None:
    found: int | None = _BY_KEY.scalar(connection, {"key": identity.key})
    return found


def add(connection: Connection, identity: Identity) -> int:
    job, measurement, tags = identity.job, identity.measurement, identity.tags
    row = vars(identity) | {
        "key": identity.key,
        "tags": {tag.name: tag.text for tag in tags},
        "entities": {tag.name: tag.entity_id for tag in tags if tag.entity_id},
    }
    series_id: int = connection.execute(_NEW, row).scalar_one()
    for tag in tags:
        mark = mark_of(job, measurement, tag.name, tag.value)
        _register(connection, identity, tag, connection.scalar(_MARKED, {"mark": mark}) is None)
        connection.execute(_NEW_MARK, {"mark": mark, "series_id": series_id})
    return series_id


def has_room(connection: Connection, identity: Identity, tag: Tag, limit: int) -> bool:
    """Whether the tag has this value already, or fewer than `limit` others."""
    mark = mark_of(identity.job, identity.measurement, tag.name, tag.value)
    if connection.scalar(_MARKED, {"mark": mark}) is not None:
        return True
    return bool((connection.scalar(_DISTINCT, _prefixed(_place(identity, tag))) or 0) < limit)


def tags(connection: Connection) -> Sequence[Any]:
    """A row for each tag of each measurement."""
    return connection.execute(_TAGS).all()


def measurements(connection: Connection) -> list[str]:
    return list(connection.scalars(select(series.c.measurement).distinct()))


def marked(marks: Collection[bytes]) -> ColumnElement[bool]:
    return series.c.id.in_(select(series_tags.c.series_id).where(series_tags.c.mark.in_(marks)))


def load(connection: Connection, ids: Collection[int]) -> Sequence[Any]:
    return connection.execute(select(series).where(series.c.id.in_(ids))).all()


def ids_of(connection: Connection, keys: Collection[bytes]) -> list[int]:
    return sorted(connection.scalars(select(series.c.id).where(series.c.key.in_(keys))))


def _register(connection: Connection, identity: Identity, tag: Tag, is_new: bool) -> None:
    place = _place(identity, tag)
    change = {"is_of": tag.name == identity.of}
    if not connection.execute(_COUNT, _prefixed(place) | change | {"more": int(is_new)}).rowcount:
        connection.execute(_NEW_TAG, place | change | {"distinct_values": 1})


def _place(identity: Identity, tag: Tag) -> dict[str, Any]:
    return {
        "job": identity.job,
        "measurement": identity.measurement,
        "name": tag.name,
        "kind": tag.kind,
    }


def _prefixed(place: Mapping[str, Any]) -> dict[str, Any]:
    return {f"its_{name}": value for name, value in place.items()}


def _digest(*parts: object) -> bytes:
    return blake2b(json.dumps(parts).encode(), digest_size=16).digest()
