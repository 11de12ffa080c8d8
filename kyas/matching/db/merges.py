"""The names of entities, and the log of what was asked to be merged and split."""

from __future__ import annotations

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
_PLACE = update(entities).where(entities.c.entity_id == bindparam("which"))


def chunks(items: Iterable[T]) -> Iterator[list[T]]:
    return batched(list(items), _CHUNK)


def is_known(connection: Connection, entity_id: str) -> bool:
    return bool(_KNOWN.rows(connection, {"which": entity_id}))


def is_logged(connection: Connection, entity_id: str) -> bool:
    return bool(_LOGGED.rows(connection, {"which": entity_id}))


def add_names(connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    _ADD.execute(connection, rows)


def remove_names(connection: Connection, ids: Iterable[str]) -> None:
    for some in chunks(ids):
        connection.execute(delete(entities).where(entities.c.entity_id.in_(some)))


def names(connection: Connection, column: str, values: Iterable[str]) -> list[EntityName]:
    """Those that have one of these values as their `entity_id`, `key`, `block` or `root_id`."""
    queries = (_NAMES.where(entities.c[column].in_(some)) for some in chunks(values))
    return [EntityName._make(row) for query in queries for row in connection.execute(query)]


def initials(connection: Connection) -> list[str]:
    query = select(entities.c.entity_id).where(entities.c.block.is_not(None))
    return list(connection.scalars(query.where(entities.c.key.like("_ %"))))


def place(connection: Connection, roots: Mapping[str, str]) -> None:
    if roots:
        connection.execute(_PLACE, [{"which": which, "root_id": n} for which, n in roots.items()])


def log(connection: Connection, action: Action, one: str | None, other: str | None) -> Request:
    clock = connection.scalar(select(func.max(assertions.c.id))) or 0
    row = {"entity_id": one, "other_id": other, "clock": clock, "made_at": time.time()}
    new = insert(merge_log).values(action=action, **row).returning(merge_log)
    return Request._make(connection.execute(new).one())


def last_request(connection: Connection) -> int:
    return connection.scalar(select(func.max(merge_log.c.id))) or 0


def requests(connection: Connection, ids: Collection[str]) -> set[Request]:
    """Those that name one of these."""
    queries = (
        select(merge_log).where(merge_log.c.entity_id.in_(some) | merge_log.c.other_id.in_(some))
        for some in chunks(ids)
    )
    return {Request(*row) for query in queries for row in connection.execute(query)}


def sweeps(connection: Connection) -> set[Request]:
    """The uses of the rule on every name."""
    return {
        Request(*row) for row in connection.execute(select(merge_log).filter_by(entity_id=None))
    }
