"""What was sent, what was not, and why."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from kyas.publishing.db import deliveries
from kyas.publishing.db.deliveries import DeliveryState, Payload
from kyas.publishing.db.outbox import Queue
from kyas.utils.formatting import printable, tally

if TYPE_CHECKING:
    from kyas.publishing.delivery.outbox import Outbox

_LABELS: dict[str, str] = {
    DeliveryState.EDITED: "left alone after a person's change",
    "deduplicated": "withdrawn as our own double",
}


def sent_lines(outbox: Outbox) -> list[str]:
    queue = outbox.queue
    with outbox.store.read() as db:
        totals = deliveries.totals(db, queue.job).get(outbox.target, {})
        rationed, undecided = queue.held(db)
        watched = queue.watched(db)
        bare = sum(
            1 for payload in queue.failed_deliveries(db) if payload.delivery.ledger.no_picture
        )
    queued = totals.get(DeliveryState.QUEUED, 0) - rationed - undecided
    left = {
        f"Waiting for another day ({queue.per_day:,} a day; `kyas work` sends them)": rationed,
        "Waiting for a verdict (`kyas work`)": undecided,
        "Still queued (`kyas work` tries again)": queued,
        "Dead letters (`kyas publish --list`)": totals.get(DeliveryState.REJECTED, 0),
        "Without their picture (`kyas publish --list`)": bare,
        "Watched for a write that may show late (`kyas work` looks again)": watched,
    }
    lines = [f"{label}: {number:,}" for label, number in left.items() if number > 0]
    return [f"Sent to {outbox.target}: {_counts(outbox.done) or 'nothing'}", *lines]


def unsent_lines(db: Connection, job: str, but: str | None = None) -> Iterator[str]:
    for target, totals in deliveries.totals(db, job).items():
        if target != but and totals[DeliveryState.QUEUED]:
            advice = "`kyas work` sends them, with KYAS_PUBLISHER and its URL set"
            yield f"Queued for {target}: {totals[DeliveryState.QUEUED]:,} ({advice})"


def library_lines(totals: Mapping[str, Mapping[str, int]]) -> Iterator[str]:
    return (f"At {target}: {_counts(counts)}" for target, counts in totals.items())


def problem_rows(
    db: Connection, job: str, target: str | None, only: Collection[str]
) -> Iterator[str]:
    for payload in deliveries.payloads(db, deliveries.payload_query(job, target)):
        delivery, entry = payload.delivery, payload.entry
        if only and entry.entry_id not in only:
            continue
        if delivery.reason:
            state = DeliveryState.QUEUED if delivery.seen_at is None else delivery.state
            yield _row(state, entry.entry_id, entry.title, delivery.reason)
        if problem := delivery.ledger.no_picture:
            yield _row("no picture", entry.entry_id, entry.title, problem)


def planned_rows(
    db: Connection, queue: Queue, new: Mapping[str, str], mode: str, again: list[Payload]
) -> Iterator[str]:
    """Yield what sending would do if no person has edited. `new` has titles by entry id."""
    room = queue.room(db)
    rationed = {*(new if mode == "trickle" else ()), *queue.rationed(db) - new.keys()}
    due = {payload.entry.entry_id: payload for payload in (*queue.due(db), *again)}
    for entry_id, title in ({key: p.entry.title for key, p in due.items()} | dict(new)).items():
        payload = due.get(entry_id)
        action = "create"
        if payload and payload.delivery.remote_id is not None:
            action = "withdraw" if payload.withdrawn else "update"
            action = "leave" if payload.delivery.state is DeliveryState.EDITED else action
        elif payload and payload.withdrawn:
            continue
        elif entry_id in rationed:
            action = "create" if room > 0 else "later"
            room -= 1
        yield _row(action, entry_id, title)


def _row(what: str, entry_id: str, title: str, why: str = "") -> str:
    return f"{what:<10} {entry_id}  {printable(f'{title}: {why}' if why else title)}"


def _counts(counts: Mapping[str, int]) -> str:
    return tally({_LABELS.get(label, label): n for label, n in counts.items()})
