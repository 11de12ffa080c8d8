"""Decides whose turn it is to ask a host, among all processes and jobs of a database."""

import time
from typing import Any

from sqlalchemy import Connection, bindparam, delete, select, update

from kyas.store.engines import put_rows
from kyas.store.store import Store
from kyas.store.tables.crawl import pauses
from kyas.store.tables.processes import turns

GRACE = 2.0  # seconds in which a turn must be used

_TURN = select(turns).where(turns.c.host == bindparam("host"))
_PAUSED_UNTIL = select(pauses.c.until).where(pauses.c.host == bindparam("host"))
_USED = (
    update(turns)
    .where(turns.c.host == bindparam("name"), turns.c.run_id == bindparam("run"))
    .values(next_at=bindparam("at"))
)


def claim(db: Connection, host: str, run_id: int, gap: float) -> float:
    """Claim a turn. Return 0 if it is granted, or else the seconds after which to ask again.

    The run must send its request within GRACE and call `used`. It keeps its own delay by itself.
    """
    paused = (db.scalar(_PAUSED_UNTIL, {"host": host}) or 0) - time.time()
    if paused > 0:
        return paused
    now = _now(db)
    turn = db.execute(_TURN, {"host": host}).first()
    wait = _wait(turn, run_id, now, gap) if turn else 0
    if turn and wait > 0:
        if turn.next_run_id is None and turn.run_id != run_id:
            db.execute(update(turns).filter_by(host=host).values(next_run_id=run_id))
        return wait
    _put(db, host, run_id, now + GRACE + gap)
    return 0


def mark_used(db: Connection, host: str, run_id: int, gap: float) -> None:
    db.execute(_USED, {"name": host, "run": run_id, "at": _now(db) + gap})


def book(store: Store, host: str, gap: float, earliest: float) -> float:
    """Book the first turn at least `earliest` seconds away, and return the seconds until it."""

    def step(db: Connection) -> float:
        now = _now(db)
        turn = db.execute(_TURN, {"host": host}).first()
        wait = max(earliest, turn.next_at - now if turn else 0)
        _put(db, host, None, now + wait + gap)
        return float(wait)

    return store.write(step)


def forget_past(db: Connection) -> None:
    db.execute(delete(turns).where(turns.c.next_at < _now(db) - GRACE))


def _wait(turn: Any, run_id: int, now: float, gap: float) -> float:
    left = float(turn.next_at - now)
    if turn.next_run_id not in (None, run_id):
        return max(left, min(gap, left + GRACE))  # that run goes first, unless it has left
    if turn.run_id == run_id:
        return 0
    return left - GRACE if left > GRACE else left  # the turn may be used, and so end, sooner


def _put(db: Connection, host: str, run_id: int | None, next_at: float) -> None:
    row = {"host": host, "run_id": run_id, "next_at": next_at, "next_run_id": None}
    put_rows(db, turns, [row], "host")


def _now(db: Connection) -> float:
    """Read the server's clock, as those of machines may differ by more than a delay."""
    if db.dialect.name == "sqlite":
        return time.time()
    query = "SELECT extract(epoch FROM clock_timestamp())"
    return float(db.exec_driver_sql(query).scalar_one())
