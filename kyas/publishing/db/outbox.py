"""The deliveries that have something to send, and whose turn it is."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, exists, func, select, update

from kyas.items import Candidate
from kyas.publishing.db import deliveries
from kyas.publishing.db.deliveries import DeliveryState, Payload
from kyas.store.serialise import from_json
from kyas.store.tables.deliveries import deliveries as table
from kyas.store.tables.flow import candidates
from kyas.store.tables.library import contributions, entries, members

DAY = 86_400

_DUE = table.c.seen_at.is_distinct_from(entries.c.updated_at)
_NEW = table.c.remote_id.is_(None) & ~entries.c.withdrawn
# Such as after an import, which may show that the library has the subject already.
_UNDECIDED = exists().where(
    members.c.subject_id == entries.c.subject_id,
    candidates.c.candidate_id == members.c.candidate_id,
    candidates.c.stage.is_not(None),
)


@dataclass(frozen=True)
class Queue:
    """One job's outbox for one library."""

    job: str
    target: str | None  # None for all, in a listing
    per_day: int  # new entries in trickle mode; changes to those that are out are never held

    def due(self, connection: Connection) -> Iterator[Payload]:
        return deliveries.parcels(connection, self._all.where(_DUE))

    def first(self, connection: Connection, after: int, but: Collection[int]) -> int | None:
        """The id of the next delivery that may go now."""
        ready = self._ready(connection, but).where(table.c.not_before <= time.time())
        query = ready.with_only_columns(table.c.id).where(table.c.id > after)
        key: int | None = connection.scalar(query.order_by(table.c.id).limit(1))
        return key

    def next_turn(self, connection: Connection, but: Collection[int]) -> float | None:
        """When one may go, leaving aside those that wait for another day or for a verdict."""
        query = self._ready(connection, but).with_only_columns(func.min(table.c.not_before))
        turn: float | None = connection.scalar(query)
        return turn

    def take(self, connection: Connection, delivery_id: int, seconds: float) -> Payload | None:
        """Keep other senders off a delivery for a while; None if one of them came first."""
        now = time.time()
        ready = self._ready(connection, ()).where(table.c.not_before <= now)
        if (row := connection.execute(ready.where(table.c.id == delivery_id)).first()) is None:
            return None
        found = deliveries.payload(row)
        found.delivery.not_before, found.delivery.seen_at = now + seconds, None
        if row.mode == "trickle" and row.remote_id is None and not row.withdrawn:
            found.delivery.released_at = now
        deliveries.save(connection, found.delivery)
        found.delivery.revision += 1
        return found

    def room(self, connection: Connection) -> int:
        """How many more entries may trickle out today (UTC)."""
        spent = select(func.count()).where(*self._own, table.c.released_at >= _midnight())
        return max(0, self.per_day - (connection.scalar(spent) or 0))

    def rationed(self, connection: Connection) -> set[str]:
        """The ids of the entries that have yet to be counted against a day's trickle."""
        query = self._all.where(_DUE, _NEW, _rationed()).with_only_columns(table.c.entry_id)
        return set(connection.scalars(query))

    def held(self, connection: Connection) -> tuple[int, int]:
        """How many wait for another day, and how many for a verdict."""
        counted = self._all.where(_DUE, _NEW).with_only_columns(func.count())
        rationed = 0 if self.room(connection) else len(self.rationed(connection))
        return rationed, connection.scalar(counted.where(_UNDECIDED)) or 0

    def faulty(self, connection: Connection) -> list[Payload]:
        """The dead letters, and the entries that went out without their picture."""
        bare = table.c.ledger["no_picture"].as_string().is_not(None)
        query = self._all.where((table.c.state == DeliveryState.REJECTED) | bare)
        return list(deliveries.parcels(connection, query))

    def retry(self, connection: Connection, ids: Collection[str] | None) -> None:
        """Queue the faulty ones again, or those of them that have these entry ids."""
        for found in self.faulty(connection):
            if ids is None or found.entry.entry_id in ids:
                ledger = found.delivery.ledger
                if ledger.attempt:
                    ledger.attempt = replace(ledger.attempt, answered=False)
                deliveries.save(connection, replace(found.delivery, seen_at=None, not_before=0))

    def unindexed(self, connection: Connection) -> list[tuple[int, int]]:
        query = select(table.c.id, table.c.revision).where(*self._own, ~table.c.indexed)
        return [(key, revision) for key, revision in connection.execute(query)]

    def mark_indexed(self, connection: Connection, found: Collection[tuple[int, int]]) -> None:
        for key, revision in found:
            connection.execute(
                update(table).filter_by(id=key, revision=revision).values(indexed=True)
            )

    def standing(self, connection: Connection, after: int, limit: int) -> list[Payload]:
        query = self._all.where(table.c.remote_id.is_not(None), ~entries.c.withdrawn)
        return list(deliveries.parcels(connection, query.where(table.c.id > after).limit(limit)))

    @property
    def _own(self) -> list[ColumnElement[bool]]:
        return [table.c.job == self.job, *([table.c.target == self.target] if self.target else [])]

    @property
    def _all(self) -> Select[Any]:
        return deliveries.at(self.job, self.target)

    def _ready(self, connection: Connection, but: Collection[int]) -> Select[Any]:
        held = _UNDECIDED if self.room(connection) else _UNDECIDED | _rationed()
        return self._all.where(_DUE, ~(_NEW & held), table.c.id.not_in(but))


def has_work(connection: Connection, job: str) -> bool:
    query = deliveries.at(job, None).where(_DUE | ~table.c.indexed).with_only_columns(table.c.id)
    return connection.scalar(query.limit(1)) is not None


def sources(connection: Connection, subject_id: int) -> list[Candidate]:
    """The candidates that an entry was composed from, as they were judged."""
    query = (
        select(members.c.decided)
        .join(contributions, contributions.c.candidate_id == members.c.candidate_id)
        .where(contributions.c.subject_id == subject_id)
    )
    return [from_json(Candidate, data) for data in connection.scalars(query) if data]


def _midnight() -> float:
    return time.time() // DAY * DAY


def _rationed() -> ColumnElement[bool]:
    return (table.c.mode == "trickle") & (func.coalesce(table.c.released_at, 0) < _midnight())
