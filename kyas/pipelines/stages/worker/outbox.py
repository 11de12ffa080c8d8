"""The outbox of the stage queues.

A record's next stage is committed with the last one's output, and that row is the outbox: what
waits and has no ticket is yet to be sent. So no stage, and no command, needs to know of queues."""

from __future__ import annotations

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

MOST = 1000  # a stage's, so that looking for records without one stays cheap
UNSENT_SECONDS = 10.0  # after which whoever issued a ticket is taken for dead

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


def any_due(connection: Connection, stage: Stage) -> bool:
    """Whether `issue` has anything to do. It takes no lock to ask."""
    return bool(_abandoned(connection, stage) or _unticketed(connection, stage))


def issue(connection: Connection, stage: Stage) -> list[OutboxRow]:
    """The tickets that the caller is now to send."""
    remove(connection, _abandoned(connection, stage))
    issued = [OutboxRow(stage, which, uuid4().hex) for which in _unticketed(connection, stage)]
    if issued:
        state = {"issued_at": time.time(), "sent": False}
        connection.execute(tickets.insert(), [asdict(ticket) | state for ticket in issued])
    return issued


def mark_sent(connection: Connection, tokens: Collection[str]) -> None:
    connection.execute(update(tickets).where(tickets.c.token.in_(tokens)).values(sent=True))


def remove(connection: Connection, tokens: Collection[str]) -> None:
    """If their records still wait, they get new ones."""
    if tokens:
        connection.execute(delete(tickets).where(tickets.c.token.in_(tokens)))


def is_valid(connection: Connection, token: str) -> bool:
    return bool(connection.scalar(_IS_VALID, {"token": token}))


def sent(connection: Connection, stage: Stage) -> list[str]:
    return list(connection.scalars(select(tickets.c.token).filter_by(stage=stage, sent=True)))


def _abandoned(connection: Connection, stage: Stage) -> list[str]:
    asked = {"stage": stage, "then": time.time() - UNSENT_SECONDS}
    return list(connection.scalars(_ABANDONED, asked))


def _unticketed(connection: Connection, stage: Stage) -> list[str]:
    room = MOST - (connection.scalar(_COUNT, {"stage": stage}) or 0)
    names = connection.scalars(select(jobs.c.name)).all() if room > 0 else []
    # Each job gets a share of the room, so that a large one does not hold up a small one.
    asked = {"limit": max(1, room // max(1, len(names)))}
    return [
        which for job in names for which in connection.scalars(_query(stage), asked | {"job": job})
    ]


@cache
def _query(stage: Stage) -> Select[Any]:
    table, which = table_of(stage), id_of(stage)
    ticketed = exists().where(tickets.c.stage == stage, tickets.c.record_id == which)
    waits = (table.c.job == bindparam("job")) & (table.c.stage == stage) & table.c.reason.is_(None)
    return select(which).where(waits, ~ticketed).order_by(table.c.id).limit(bindparam("limit"))
