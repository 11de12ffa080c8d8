"""Finds the deliveries that have something to send, and leases them to senders."""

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
_CHECK_AT = table.c.ledger["check_at"].as_float()
_NEW = table.c.remote_id.is_(None) & ~entries.c.withdrawn
# A page waits for a stage, as after an import that may show that the library has the subject.
_UNDECIDED = exists().where(
    members.c.subject_id == entries.c.subject_id,
    candidates.c.candidate_id == members.c.candidate_id,
    candidates.c.stage.is_not(None),
)


@dataclass(frozen=True)
class Queue:
    """Queries one job's outbox for one library."""

    job: str
    target: str | None  # None for all, in a listing
    per_day: int  # new entries in trickle mode; changes to those that are out are never held

    def due(self, db: Connection) -> Iterator[Payload]:
        return deliveries.payloads(db, self._all.where(_DUE))

    def first(self, db: Connection, after: int, exclude: Collection[int]) -> int | None:
        """Return the id of the next delivery that may be sent now."""
        ready = self._ready(db, exclude).where(table.c.not_before <= time.time())
        query = ready.with_only_columns(table.c.id).where(table.c.id > after)
        key: int | None = db.scalar(query.order_by(table.c.id).limit(1))
        return key

    def first_to_check(self, db: Connection, after: int) -> Payload | None:
        """Return the next delivery that has nothing to send, but a write to look for."""
        query = self._all.where(~_DUE, _needs_check(), table.c.id > after)
        row = db.execute(query.order_by(table.c.id).limit(1)).first()
        return deliveries.payload(row) if row else None

    def watched(self, db: Connection) -> int:
        """Count the entries with a write that may still show."""
        query = self._all.where(_CHECK_AT.is_not(None)).with_only_columns(func.count())
        return db.scalar(query) or 0

    def next_send_time(self, db: Connection, exclude: Collection[int]) -> float | None:
        """Return when one may next be sent, ignoring those that wait for a day or a verdict."""
        query = self._ready(db, exclude).with_only_columns(func.min(table.c.not_before))
        turn: float | None = db.scalar(query)
        return turn

    def take(self, db: Connection, delivery_id: int, seconds: float) -> Payload | None:
        """Lease a delivery for `seconds`, or return None if another sender came first."""
        now = time.time()
        ready = self._ready(db, ()).where(table.c.not_before <= now)
        row = db.execute(ready.where(table.c.id == delivery_id)).first()
        if row is None:
            return None
        found = deliveries.payload(row)
        found.delivery.not_before = now + seconds
        found.delivery.seen_at = None
        if row.mode == "trickle" and row.remote_id is None and not row.withdrawn:
            found.delivery.released_at = now
        deliveries.save(db, found.delivery)
        found.delivery.revision += 1
        return found

    def room(self, db: Connection) -> int:
        """Return how many more entries may trickle out today (UTC)."""
        spent = select(func.count()).where(*self._own, table.c.released_at >= _midnight())
        return max(0, self.per_day - (db.scalar(spent) or 0))

    def rationed(self, db: Connection) -> set[str]:
        """Return the ids of the entries that have yet to be counted against a day's quota."""
        query = self._all.where(_DUE, _NEW, _needs_quota()).with_only_columns(table.c.entry_id)
        return set(db.scalars(query))

    def held(self, db: Connection) -> tuple[int, int]:
        """Count the entries that wait for another day, and those that wait for a verdict."""
        counted = self._all.where(_DUE, _NEW).with_only_columns(func.count())
        rationed = 0 if self.room(db) else len(self.rationed(db))
        return rationed, db.scalar(counted.where(_UNDECIDED)) or 0

    def failed_deliveries(self, db: Connection) -> list[Payload]:
        """Return the dead letters, and the entries that were sent without their picture."""
        no_picture = table.c.ledger["no_picture"].as_string().is_not(None)
        query = self._all.where((table.c.state == DeliveryState.REJECTED) | no_picture)
        return list(deliveries.payloads(db, query))

    def retry(self, db: Connection, ids: Collection[str] | None) -> None:
        """Queue the failed deliveries again, or only those with these entry ids."""
        for found in self.failed_deliveries(db):
            if ids is None or found.entry.entry_id in ids:
                ledger = found.delivery.ledger
                if ledger.attempt:
                    ledger.attempt = replace(ledger.attempt, answered=False)
                deliveries.save(db, replace(found.delivery, seen_at=None, not_before=0))

    def unindexed(self, db: Connection) -> list[tuple[int, int]]:
        query = select(table.c.id, table.c.revision).where(*self._own, ~table.c.indexed)
        return [(key, revision) for key, revision in db.execute(query)]

    def mark_indexed(self, db: Connection, found: Collection[tuple[int, int]]) -> None:
        for key, revision in found:
            unchanged = update(table).filter_by(id=key, revision=revision)
            db.execute(unchanged.values(indexed=True))

    def published(self, db: Connection, after: int, limit: int) -> list[Payload]:
        query = self._all.where(table.c.remote_id.is_not(None), ~entries.c.withdrawn)
        return list(deliveries.payloads(db, query.where(table.c.id > after).limit(limit)))

    @property
    def _own(self) -> list[ColumnElement[bool]]:
        return [table.c.job == self.job, *([table.c.target == self.target] if self.target else [])]

    @property
    def _all(self) -> Select[Any]:
        return deliveries.payload_query(self.job, self.target)

    def _ready(self, db: Connection, exclude: Collection[int]) -> Select[Any]:
        held = _UNDECIDED if self.room(db) else _UNDECIDED | _needs_quota()
        return self._all.where(_DUE, ~(_NEW & held), table.c.id.not_in(exclude))


def has_work(db: Connection, job: str) -> bool:
    query = (
        deliveries.payload_query(job, None)
        .where(_DUE | ~table.c.indexed | _needs_check())
        .with_only_columns(table.c.id)
    )
    return db.scalar(query.limit(1)) is not None


def sources(db: Connection, subject_id: int) -> list[Candidate]:
    """Return the candidates that an entry was composed from, as they were judged."""
    query = (
        select(members.c.decided)
        .join(contributions, contributions.c.candidate_id == members.c.candidate_id)
        .where(contributions.c.subject_id == subject_id)
    )
    return [from_json(Candidate, data) for data in db.scalars(query) if data]


def _midnight() -> float:
    return time.time() // DAY * DAY


def _needs_check() -> ColumnElement[bool]:
    due: ColumnElement[bool] = time.time() >= _CHECK_AT
    return due


def _needs_quota() -> ColumnElement[bool]:
    return (table.c.mode == "trickle") & (func.coalesce(table.c.released_at, 0) < _midnight())
