"""Stores series, and the tags by which they are found."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, insert, select, update

from kyas.store.prepared import PreparedQuery
from kyas.store.tables.events import event_tags, series, series_tags

_BY_KEY = PreparedQuery(select(series.c.id).where(series.c.key == bindparam("key")))
_WITH_TAG = select(series_tags.c.series_id).where(series_tags.c.mark == bindparam("mark")).limit(1)
_TAGS = select(event_tags)
_THE_TAG = [column == bindparam(f"its_{column.name}") for column in event_tags.primary_key]
_DISTINCT = select(event_tags.c.distinct_values).where(*_THE_TAG)
_INCREASED = event_tags.c.distinct_values + bindparam("more")
_COUNT = update(event_tags).where(*_THE_TAG).values(distinct_values=_INCREASED)
_NEW_TAG = insert(event_tags)
_ADD_SERIES_TAG = insert(series_tags)
_NEW = insert(series).returning(series.c.id)


@dataclass(frozen=True)
class Tag:
    name: str
    text: str
    kind: str = ""
    entity_id: str | None = None

    @property
    def value(self) -> str:
        """Return the value to compare by. An entity has one value however it is spelt."""
        return self.entity_id or self.text


@dataclass(frozen=True)
class Identity:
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


def tag_key(job: str, measurement: str, tag: str, value: str) -> bytes:
    return _digest(job, measurement, tag, value)


def find(db: Connection, identity: Identity) -> int | None:
    found: int | None = _BY_KEY.scalar(db, {"key": identity.key})
    return found


def add(db: Connection, identity: Identity) -> int:
    row = vars(identity) | {
        "key": identity.key,
        "tags": {tag.name: tag.text for tag in identity.tags},
        "entities": {tag.name: tag.entity_id for tag in identity.tags if tag.entity_id},
    }
    series_id: int = db.execute(_NEW, row).scalar_one()
    for tag in identity.tags:
        key = tag_key(identity.job, identity.measurement, tag.name, tag.value)
        _register(db, identity, tag, db.scalar(_WITH_TAG, {"mark": key}) is None)
        db.execute(_ADD_SERIES_TAG, {"mark": key, "series_id": series_id})
    return series_id


def has_room(db: Connection, identity: Identity, tag: Tag, limit: int) -> bool:
    """Return whether the tag has this value already, or fewer than `limit` others."""
    key = tag_key(identity.job, identity.measurement, tag.name, tag.value)
    if db.scalar(_WITH_TAG, {"mark": key}) is not None:
        return True
    return bool((db.scalar(_DISTINCT, _prefixed(_tag_row(identity, tag))) or 0) < limit)


def tags(db: Connection) -> Sequence[Any]:
    return db.execute(_TAGS).all()


def measurements(db: Connection) -> list[str]:
    return list(db.scalars(select(series.c.measurement).distinct()))


def with_tag_keys(keys: Collection[bytes]) -> ColumnElement[bool]:
    return series.c.id.in_(select(series_tags.c.series_id).where(series_tags.c.mark.in_(keys)))


def load(db: Connection, ids: Collection[int]) -> Sequence[Any]:
    return db.execute(select(series).where(series.c.id.in_(ids))).all()


def ids_of(db: Connection, keys: Collection[bytes]) -> list[int]:
    return sorted(db.scalars(select(series.c.id).where(series.c.key.in_(keys))))


def _register(db: Connection, identity: Identity, tag: Tag, is_new: bool) -> None:
    row = _tag_row(identity, tag)
    change = {"is_of": tag.name == identity.of}
    if not db.execute(_COUNT, _prefixed(row) | change | {"more": int(is_new)}).rowcount:
        db.execute(_NEW_TAG, row | change | {"distinct_values": 1})


def _tag_row(identity: Identity, tag: Tag) -> dict[str, Any]:
    return {
        "job": identity.job,
        "measurement": identity.measurement,
        "name": tag.name,
        "kind": tag.kind,
    }


def _prefixed(row: Mapping[str, Any]) -> dict[str, Any]:
    return {f"its_{name}": value for name, value in row.items()}


def _digest(*parts: object) -> bytes:
    return blake2b(json.dumps(parts).encode(), digest_size=16).digest()
