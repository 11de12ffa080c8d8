"""Tracks which waiting records have been sent to the stage queues.

A record that waits and has no outbox row is yet to be sent, so no stage needs to know of queues.
"""

import time
from collections.abc import Collection
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, Select, bindparam, delete, exists, func, select, update

from kyas.items import Stage
from kyas.store.backlog import id_of, table_of
from kyas.store.tables.crawl import jobs
from kyas.store.tables.processes import tickets

MAX_ROWS = 1000  # rows of one stage, so that finding unsent records stays cheap
UNSENT_SECONDS = 10.0  # after which whoever issued a row is taken for dead

_COUNT = select(func.count()).where(tickets.c.stage == bindparam("stage"))
_IS_VALID = select(exists().where(tickets.c.token == bindparam("token")))
_ABANDONED = select(tickets.c.token).where(
    tickets.c.stage == bindparam("stage"), ~tickets.c.sent, tickets.c.issued_at < bindparam("then")
)


@dataclass(frozen=True)
class OutboxRow:
    stage: Stage
    record_id: str
    token: str


def any_due(db: Connection, stage: Stage) -> bool:
    """Return whether `issue` has anything to do, without taking a lock."""
    return bool(_abandoned(db, stage) or _unissued(db, stage))


def issue(db: Connection, stage: Stage) -> list[OutboxRow]:
    """Add rows for the records that have none, and return them for the caller to send."""
    remove(db, _abandoned(db, stage))
    issued = [OutboxRow(stage, which, uuid4().hex) for which in _unissued(db, stage)]
    if issued:
        state = {"issued_at": time.time(), "sent": False}
        db.execute(tickets.insert(), [asdict(row) | state for row in issued])
    return issued


def mark_sent(db: Connection, tokens: Collection[str]) -> None:
    db.execute(update(tickets).where(tickets.c.token.in_(tokens)).values(sent=True))


def remove(db: Connection, tokens: Collection[str]) -> None:
    """Delete rows. Records that still wait get new ones."""
    if tokens:
        db.execute(delete(tickets).where(tickets.c.token.in_(tokens)))


def is_valid(db: Connection, token: str) -> bool:
    return bool(db.scalar(_IS_VALID, {"token": token}))


def sent(db: Connection, stage: Stage) -> list[str]:
    return list(db.scalars(select(tickets.c.token).filter_by(stage=stage, sent=True)))


def _abandoned(db: Connection, stage: Stage) -> list[str]:
    asked = {"stage": stage, "then": time.time() - UNSENT_SECONDS}
    return list(db.scalars(_ABANDONED, asked))


def _unissued(db: Connection, stage: Stage) -> list[str]:
    room = MAX_ROWS - (db.scalar(_COUNT, {"stage": stage}) or 0)
    names = db.scalars(select(jobs.c.name)).all() if room > 0 else []
    # Each job gets a share of the room, so that a large one does not hold up a small one.
    asked = {"limit": max(1, room // max(1, len(names)))}
    return [which for job in names for which in db.scalars(_query(stage), asked | {"job": job})]


@cache
def _query(stage: Stage) -> Select[Any]:
    table, which = table_of(stage), id_of(stage)
    is_issued = exists().where(tickets.c.stage == stage, tickets.c.record_id == which)
    waits = (table.c.job == bindparam("job")) & (table.c.stage == stage) & table.c.reason.is_(None)
    return select(which).where(waits, ~is_issued).order_by(table.c.id).limit(bindparam("limit"))
