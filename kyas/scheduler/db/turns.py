"""Whose turn it is to ask a host, among all processes and jobs of a database."""

from __future__ import annotations

import time
from typing import Any

from sqlalchemy import Connection, bindparam, delete, select, update

from kyas.store.engines import put_rows
from kyas.store.store import Store
from kyas.store.tables.crawl import holds
from kyas.store.tables.processes import turns

GRACE = 2.0  # seconds in which a turn must be used

_TURN = select(turns).where(turns.c.host == bindparam("host"))
_HELD_UNTIL = select(holds.c.until).where(holds.c.host == bindparam("host"))
_USED = (
    update(turns)
    .where(turns.c.host == bindparam("name"), turns.c.run_id == bindparam("run"))
    .values(next_at=bindparam("at"))
)


def claim(connection: Connection, host: str, run_id: int, gap: float) -> float:
    """0 if the run may send one request within GRACE, and must then say `used`; else the seconds
    after which to ask again. A run keeps the gap after its own requests by itself."""
    if (held := (connection.scalar(_HELD_UNTIL, {"host": host}) or 0) - time.time()) > 0:
        return held
    now, turn = _now(connection), connection.execute(_TURN, {"host": host}).first()
    if turn and (wait := _wait(turn, run_id, now, gap)) > 0:
        if turn.next_run_id is None and turn.run_id != run_id:
            connection.execute(update(turns).filter_by(host=host).values(next_run_id=run_id))
        return wait
    _put(connection, host, run_id, now + GRACE + gap)
    return 0


def used(connection: Connection, host: str, run_id: int, gap: float) -> None:
    connection.execute(_USED, {"name": host, "run": run_id, "at": _now(connection) + gap})


def book_in(store: Store, host: str, gap: float, earliest: float) -> float:
    """Take the first turn that is `earliest` seconds away or more; the seconds until it."""

    def step(connection: Connection) -> float:
        now, turn = _now(connection), connection.execute(_TURN, {"host": host}).first()
        wait = max(earliest, turn.next_at - now if turn else 0)
        _put(connection, host, None, now + wait + gap)
        return float(wait)

    return store.write(step)


def forget_past(connection: Connection) -> None:
    connection.execute(delete(turns).where(turns.c.next_at < _now(connection) - GRACE))


def _wait(turn: Any, run_id: int, now: float, gap: float) -> float:
    left = float(turn.next_at - now)
    if turn.next_run_id not in (None, run_id):
        return max(left, min(gap, left + GRACE))  # that run goes first, unless it has left
    if turn.run_id == run_id:
        return 0
    return left - GRACE if left > GRACE else left  # the turn may be used, and so end, sooner


def _put(connection: Connection, host: str, run_id: int | None, next_at: float) -> None:
    row = {"host": host, "run_id": run_id, "next_at": next_at, "next_run_id": None}
    put_rows(connection, turns, [row], "host")


def _now(connection: Connection) -> float:
    """The server's clock, since those of machines may differ by more than a delay."""
    if connection.dialect.name == "sqlite":
        return time.time()
    query = "SELECT extract(epoch FROM clock_timestamp())"
    return float(connection.exec_driver_sql(query).scalar_one())
