"""Stores pending changes, and the holds that they form."""

import time
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, func, select, update

from kyas.documents.sketch import Sketch
from kyas.holds.changes import NOTICE, Change, Kind
from kyas.store.engines import put_rows
from kyas.store.prepared import PreparedQuery, PreparedUpdate
from kyas.store.tables.holds import pending_changes as changes
from kyas.store.urls import Outcome, key_of


class State(StrEnum):
    SEEN = "seen"  # since it was last judged
    JUDGED = "judged"
    RELEASED = "released"


@dataclass(frozen=True)
class Hold:
    job: str
    host: str
    causes: dict[str, int]  # the number of pages, commonest first
    since: float
    example: str  # a URL

    @property
    def pages(self) -> int:
        return sum(self.causes.values())


_COMPARED = 20  # the most changes that a new page is compared with
_BRIEF = [column for column in changes.c if column.name not in {"page", "body"}]
_OWN = changes.c.key == bindparam("which")
_GET = select(*_BRIEF).where(_OWN)
_FORGET = PreparedUpdate(delete(changes).where(_OWN))
_FORGET_ANSWER = PreparedUpdate(delete(changes).where(_OWN, changes.c.kind != Kind.EMPTIED.value))
_FORGET_RELEASED = delete(changes).where(_OWN, changes.c.state == State.RELEASED)
_LATEST_TEXTS = PreparedQuery(
    select(changes.c.sketch)
    .filter_by(job=bindparam("job"), host=bindparam("host"))
    .order_by(changes.c.seen_at.desc())
    .limit(_COMPARED)
)
_SET = PreparedUpdate(update(changes).where(_OWN, changes.c.state == State.SEEN.value))


def put(db: Connection, job: str, frontier_id: int | None, change: Change) -> None:
    """Store a URL's change. If it repeats the last one, it keeps that one's age and hold."""
    now = time.time()
    earlier = get(db, job, change.url)
    repeats = earlier is not None and _repeats(change, earlier)
    row = vars(change) | {
        "key": key_of(job, change.url),
        "job": job,
        "frontier_id": frontier_id,
        "sketch": bytes(change.sketch) if change.sketch else None,
        "columns": {k: v for k, v in change.columns.items() if not isinstance(v, bytes)},
        "same_as": change.columns["same_as"] if change.outcome is Outcome.REDIRECT else None,
        "cause": earlier.cause if repeats else change.cause,
        "state": State.SEEN,
        "is_held": repeats and earlier.is_held,
        "is_asked_again": earlier is not None and earlier.is_asked_again,
        "since": earlier.since if repeats else now,
        "seen_at": now,
    }
    put_rows(db, changes, [row], "key")


def _repeats(change: Change, earlier: Any) -> bool:
    if earlier.cause != NOTICE:
        return bool((earlier.kind, earlier.cause) == (change.kind, change.cause))
    notice = Sketch.from_bytes(earlier.sketch)
    return bool(notice and change.sketch and notice.is_like(change.sketch))


def get(db: Connection, job: str, url: str) -> Any:
    return db.execute(_GET, {"which": key_of(job, url)}).first()


def forget(db: Connection, job: str, url: str) -> None:
    _FORGET.execute(db, [{"which": key_of(job, url)}])


def forget_answer(db: Connection, job: str, url: str) -> None:
    """Forget the change of a URL that gives a page again. Whether it gives a record is yet open."""
    _FORGET_ANSWER.execute(db, [{"which": key_of(job, url)}])


def forget_released(db: Connection, job: str, url: str) -> bool:
    """Forget a URL's change if it is released, and return whether it was."""
    return bool(db.execute(_FORGET_RELEASED, {"which": key_of(job, url)}).rowcount)


def redirect_target(db: Connection, job: str, row: Any) -> str | None:
    """Return where the URL of a row last redirected, even if that change is still pending."""
    pending = get(db, job, row.url) if row.content_hash else None
    if pending:
        target: str | None = pending.same_as
        return target
    return row.same_as if row.outcome == Outcome.REDIRECT else None


def redirecting_to(db: Connection, job: str, targets: Collection[str]) -> list[str]:
    """Return some of the URLs whose pending change is a redirect to one of these."""
    query = select(changes.c.url).where(changes.c.job == job, changes.c.same_as.in_(targets))
    return list(db.scalars(query.limit(_COMPARED)))


def latest_texts(db: Connection, job: str, host: str) -> list[Sketch | None]:
    """Return the new text, if any, of each of a host's latest changes."""
    rows = _LATEST_TEXTS.rows(db, {"job": job, "host": host})
    return [Sketch.from_bytes(data) for (data,) in rows]


def of_frontier(db: Connection, job: str, frontier_id: int | None) -> list[Any]:
    query = select(*_BRIEF).where(changes.c.job == job, changes.c.frontier_id == frontier_id)
    return list(db.execute(query.where(changes.c.state != State.RELEASED).order_by(changes.c.url)))


def unjudged(db: Connection, job: str) -> dict[int | None, float]:
    """Return when the oldest change that waits to be judged was seen, by frontier."""
    query = select(changes.c.frontier_id, func.min(changes.c.seen_at)).filter_by(
        job=job, state=State.SEEN
    )
    return dict(db.execute(query.group_by(changes.c.frontier_id)).all())


def count_undecided(db: Connection, job: str) -> int:
    """Count the changes that are neither held nor stored yet."""
    is_undecided = ~changes.c.is_held | (changes.c.state == State.RELEASED)
    return db.execute(select(func.count()).where(changes.c.job == job, is_undecided)).scalar_one()


def store_judgement(
    db: Connection, job: str, held: Mapping[str, str], released: Collection[str]
) -> None:
    """Hold changes with their causes, and release others. Those judged meanwhile are left."""
    holding = {"state": State.JUDGED.value, "is_held": True}
    rows = [{"which": key_of(job, url), "cause": cause} | holding for url, cause in held.items()]
    _SET.execute(db, rows)
    _SET.execute(db, [{"which": key_of(job, u), "state": State.RELEASED.value} for u in released])


def release(db: Connection, job: str, host: str) -> int:
    """Confirm a host's hold, and return the number of its pages."""
    held = update(changes).filter_by(job=job, host=host, is_held=True)
    held = held.where(changes.c.state != State.RELEASED)
    return db.execute(held.values(state=State.RELEASED)).rowcount


def released(db: Connection, job: str, limit: int) -> list[Any]:
    query = select(changes).filter_by(job=job, state=State.RELEASED)
    return list(db.execute(query.order_by(changes.c.seen_at).limit(limit)))


def take_up_held(db: Connection, frontier_id: int) -> Select[bytes]:
    """Prepare for a run that asks for the held URLs again, and select their keys."""
    held = (changes.c.frontier_id == frontier_id) & (changes.c.state == State.JUDGED)
    db.execute(update(changes).where(held).values(is_asked_again=False))
    return select(changes.c.key).where(held)


def note_asking_again(db: Connection, job: str, urls: Collection[str]) -> None:
    _SET.execute(db, [{"which": key_of(job, url), "is_asked_again": True} for url in urls])


def forget_strays(db: Connection, job: str) -> None:
    """Forget the held new pages of the hosts that have recovered, since nothing led to them."""
    is_new = changes.c.kind.in_([Kind.NEW, Kind.TARGET])
    ailing = select(changes.c.host).where(changes.c.job == job, ~is_new).correlate(None)
    held = delete(changes).filter_by(job=job, state=State.JUDGED)
    db.execute(held.where(is_new, changes.c.host.not_in(ailing)))


def forget_targets(db: Connection, frontier_id: int) -> list[str]:
    """Forget the held pages that only redirects have led to, and return their URLs."""
    held = delete(changes).filter_by(frontier_id=frontier_id, kind=Kind.TARGET, state=State.JUDGED)
    return list(db.scalars(held.returning(changes.c.url)))


def holds(db: Connection, job: str | None = None) -> list[Hold]:
    """Return the holds of a job or of all jobs, largest first."""
    found = []
    for (owner, host), group in groupby(held_pages(db, job), lambda row: (row.job, row.host)):
        rows = list(group)
        causes = dict(Counter(row.cause for row in rows).most_common())
        example = next(row.url for row in rows if row.cause == next(iter(causes)))
        found.append(Hold(owner, host, causes, min(row.since for row in rows), example))
    return sorted(found, key=lambda hold: -hold.pages)


def held_pages(db: Connection, job: str | None) -> Iterator[Any]:
    columns = (changes.c[name] for name in ("job", "host", "url", "cause", "since", "seen_at"))
    query = select(*columns).where(changes.c.is_held, changes.c.state != State.RELEASED)
    if job is not None:
        query = query.where(changes.c.job == job)
    yield from db.execute(query.order_by(changes.c.job, changes.c.host, changes.c.url))
