"""Stores which version of each record a feed has been given."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, select, update

from kyas.store.engines import put_rows, upsert
from kyas.store.tables.feeds import feed_records, feeds


class Version(NamedTuple):
    serial: int
    digest: str


def find_or_add(db: Connection, name: str, since: int) -> tuple[int, int]:
    """Return a feed's id, and the serial up to which it counts as having every record."""
    db.execute(upsert(db, feeds).on_conflict_do_nothing(), {"name": name, "since": since})
    row = db.execute(select(feeds).filter_by(name=name)).one()
    return row.id, row.since


def reset(db: Connection, feed_id: int, since: int) -> None:
    db.execute(delete(feed_records).filter_by(feed_id=feed_id))
    db.execute(update(feeds).filter_by(id=feed_id).values(since=since, unfinished=None))


def versions(db: Connection, feed_id: int, keys: Collection[str]) -> dict[str, Version]:
    query = select(feed_records).filter_by(feed_id=feed_id).where(feed_records.c.key.in_(keys))
    return {row.key: Version(row.serial, row.digest) for row in db.execute(query)}


def add(db: Connection, feed_id: int, given: Mapping[str, Version]) -> None:
    """Note that a feed has these versions, which finishes the append that wrote them."""
    rows = [{"feed_id": feed_id, "key": key, **version._asdict()} for key, version in given.items()]
    put_rows(db, feed_records, rows, "feed_id", "key")
    set_unfinished(db, feed_id, None)


def unfinished(db: Connection, feed_id: int) -> dict[str, Any] | None:
    append: dict[str, Any] | None = db.scalar(select(feeds.c.unfinished).filter_by(id=feed_id))
    return append


def set_unfinished(db: Connection, feed_id: int, append: dict[str, Any] | None) -> None:
    db.execute(update(feeds).filter_by(id=feed_id).values(unfinished=append))
