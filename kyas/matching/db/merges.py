"""Stores the names of entities, and the log of requested merges and splits."""

import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from kyas.store.prepared import PreparedQuery, PreparedUpdate
from kyas.store.tables.entities import assertions, entities, merge_log
from kyas.utils.batches import batched

T = TypeVar("T")

_CHUNK = 2000  # both databases limit a statement's parameters


class Action(StrEnum):
    MERGE = "merge"
    SPLIT = "split"
    RULE = "rule"


class EntityName(NamedTuple):
    entity_id: str
    kind: str
    name: str
    block: str | None
    root_id: str
    since: int  # the id of its first assertion


class Request(NamedTuple):
    id: int
    action: str
    entity_id: str | None
    other_id: str | None
    clock: int
    made_at: float


_SINCE = (
    select(func.min(assertions.c.id))
    .where(assertions.c.entity_id == entities.c.entity_id, ~assertions.c.retracted)
    .scalar_subquery()
)
_NAMES = select(*(entities.c[field] for field in EntityName._fields[:-1]), _SINCE)
_ADD = PreparedUpdate(insert(entities))
_KNOWN = PreparedQuery(select(entities.c.kind).where(entities.c.entity_id == bindparam("which")))
_LOGGED = PreparedQuery(
    select(merge_log.c.id).where(
        (merge_log.c.entity_id == bindparam("which")) | (merge_log.c.other_id == bindparam("which"))
    )
)
_SET_ROOT = update(entities).where(entities.c.entity_id == bindparam("which"))


def chunks(items: Iterable[T]) -> Iterator[list[T]]:
    return batched(list(items), _CHUNK)


def is_known(db: Connection, entity_id: str) -> bool:
    return bool(_KNOWN.rows(db, {"which": entity_id}))


def is_logged(db: Connection, entity_id: str) -> bool:
    return bool(_LOGGED.rows(db, {"which": entity_id}))


def add_names(db: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    _ADD.execute(db, rows)


def remove_names(db: Connection, ids: Iterable[str]) -> None:
    for chunk in chunks(ids):
        db.execute(delete(entities).where(entities.c.entity_id.in_(chunk)))


def names(db: Connection, column: str, values: Iterable[str]) -> list[EntityName]:
    """Return the names whose `column` has one of these values."""
    queries = (_NAMES.where(entities.c[column].in_(chunk)) for chunk in chunks(values))
    return [EntityName._make(row) for query in queries for row in db.execute(query)]


def initials(db: Connection) -> list[str]:
    query = select(entities.c.entity_id).where(entities.c.block.is_not(None))
    return list(db.scalars(query.where(entities.c.key.like("_ %"))))


def set_roots(db: Connection, roots: Mapping[str, str]) -> None:
    if roots:
        db.execute(_SET_ROOT, [{"which": which, "root_id": n} for which, n in roots.items()])


def log(db: Connection, action: Action, one: str | None, other: str | None) -> Request:
    clock = db.scalar(select(func.max(assertions.c.id))) or 0
    row = {"entity_id": one, "other_id": other, "clock": clock, "made_at": time.time()}
    new = insert(merge_log).values(action=action, **row).returning(merge_log)
    return Request._make(db.execute(new).one())


def last_request(db: Connection) -> int:
    return db.scalar(select(func.max(merge_log.c.id))) or 0


def requests(db: Connection, ids: Collection[str]) -> set[Request]:
    """Return the requests that name one of these entities."""
    queries = (
        select(merge_log).where(merge_log.c.entity_id.in_(chunk) | merge_log.c.other_id.in_(chunk))
        for chunk in chunks(ids)
    )
    return {Request(*row) for query in queries for row in db.execute(query)}


def global_requests(db: Connection) -> set[Request]:
    """Return the requests to apply the rule to every name."""
    return {Request(*row) for row in db.execute(select(merge_log).filter_by(entity_id=None))}
