"""Stores which entries are promoted, and what each library holds of them."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal, NamedTuple, Self

from sqlalchemy import Connection, Row, Select, bindparam, func, select, update

from kyas.items import Entry
from kyas.publishing.publishers import Post, text_hash
from kyas.store import changes
from kyas.store.engines import upsert
from kyas.store.serialise import from_json, to_json
from kyas.store.tables.deliveries import deliveries
from kyas.store.tables.library import entries

_BATCH = 500
_MAX_DOUBTS = 10


class DeliveryState(StrEnum):
    QUEUED = "queued"
    PUBLISHED = "published"
    WITHDRAWN = "withdrawn"
    EDITED = "edited"  # by a person, so it is left alone
    REJECTED = "rejected"  # a dead letter


class Promotion(NamedTuple):
    target: str
    mode: Literal["trickle", "live"]


@dataclass(frozen=True)
class Attempt:
    """Records a write before it is made, since its reply may be lost."""

    action: Literal["created", "updated", "withdrawn"]
    at: float
    title: str
    wording: str = ""
    digest: str = ""
    answered: bool = False  # the library said yes, so this write is never made again
    post: dict[str, Any] | None = None  # what was sent

    @classmethod
    def of(cls, action: Literal["created", "updated"], post: Post) -> Self:
        title = post.entry.title
        wording = text_hash(title, post.body)
        return cls(action, time.time(), title, wording, post.digest, post=to_json(post))


@dataclass
class Ledger:
    version: str | None = None  # the library's, right after our last write
    digest: str | None = None  # of what that write sent
    attempt: Attempt | None = None
    picture: dict[str, Any] | None = None
    uploads: dict[str, str] = field(default_factory=dict)  # references, by the picture's name
    no_picture: str | None = None  # why one that was allowed could not be had
    details: dict[str, Any] = field(default_factory=dict)  # the library's, beside `version`
    withdrawn_ids: list[str] = field(default_factory=list)
    doubts: list[Attempt] = field(default_factory=list)  # writes that may still show
    doubted_at: float | None = None
    check_at: float | None = None  # when to look for those
    surprise: str | None = None  # a hash of what the last look found, if that was unexpected

    def doubt(self, attempt: Attempt) -> None:
        """Stop waiting for an attempt, but remember what it would make."""
        self.attempt = None
        if attempt.action == "withdrawn":  # a late one does no harm
            return
        write = (attempt.action, attempt.digest)
        earlier = [each for each in self.doubts if (each.action, each.digest) != write]
        self.doubts = [*earlier, attempt][-_MAX_DOUBTS:]
        self.doubted_at = time.time()


@dataclass
class Delivery:
    id: int
    revision: int
    state: DeliveryState
    reason: str | None
    seen_at: float | None
    not_before: float
    released_at: float | None
    indexed: bool
    remote_id: str | None
    remote_url: str | None
    ledger: Ledger


@dataclass(frozen=True)
class Payload:
    delivery: Delivery
    entry: Entry
    subject_id: int
    withdrawn: bool
    updated_at: float


_PAYLOADS = select(
    deliveries, entries.c.data, entries.c.subject_id, entries.c.withdrawn, entries.c.updated_at
).join_from(deliveries, entries)
_OF_ENTRY = _PAYLOADS.where(deliveries.c.entry_id == bindparam("entry"))
_LATEST = _OF_ENTRY.order_by(deliveries.c.id.desc()).limit(1)
_UPDATE_ENTRY = update(entries).where(entries.c.entry_id == bindparam("entry"))
_SAVE = update(deliveries).where(
    deliveries.c.id == bindparam("which"), deliveries.c.revision == bindparam("expected")
)


def payload(row: Row[Any]) -> Payload:
    entry = from_json(Entry, row.data)
    delivery = from_json(Delivery, row._asdict())
    return Payload(delivery, entry, row.subject_id, row.withdrawn, row.updated_at)


def payloads(db: Connection, query: Select[Any]) -> Iterator[Payload]:
    query = query.order_by(deliveries.c.id).execution_options(yield_per=_BATCH)
    return map(payload, db.execute(query))


def payload_query(job: str, target: str | None) -> Select[Any]:
    """Build the query for a job's payloads, at one library or at all."""
    query = _PAYLOADS.where(deliveries.c.job == job)
    return query.where(deliveries.c.target == target) if target else query


def unpromoted(db: Connection, job: str, target: str | None) -> dict[str, str]:
    """Map the ids of the entries that are not promoted to their titles, the oldest first."""
    promoted = select(deliveries.c.id).where(deliveries.c.entry_id == entries.c.entry_id)
    promoted = promoted.filter_by(target=target) if target else promoted
    query = select(entries.c.entry_id, entries.c.data["title"].as_string()).where(
        entries.c.job == job, ~entries.c.withdrawn, ~promoted.exists()
    )
    return dict(db.execute(query.order_by(entries.c.id)).all())


def promote(db: Connection, job: str, ids: Iterable[str], to: Promotion) -> None:
    """Queue entries for a library. `live` also releases one that waits in the trickle."""
    insert = upsert(db, deliveries).values(job=job, target=to.target, mode=to.mode)
    insert = insert.values(
        state=DeliveryState.QUEUED, ledger={}, revision=0, not_before=0, indexed=True
    )
    insert = insert.on_conflict_do_update(
        index_elements=["entry_id", "target"],
        set_={"mode": to.mode},
        where=(insert.excluded.mode == "live") & deliveries.c.remote_id.is_(None),
    )
    for entry_id in ids:
        db.execute(insert, {"entry_id": entry_id})
        copy_state_to_entry(db, entry_id)


def update_after_store(db: Connection, job: str, entry: Entry, to: Promotion | None) -> Entry:
    """Update the delivery fields of an entry that was just stored, promoting it if it is new."""
    if to and entry.action == "create":
        promote(db, job, [entry.entry_id], to)
    return copy_state_to_entry(db, entry.entry_id) or entry


def copy_state_to_entry(db: Connection, entry_id: str) -> Entry | None:
    """Copy the state of an entry's latest delivery into the entry, and return that."""
    row = db.execute(_LATEST, {"entry": entry_id}).first()
    if row is None:
        return None
    found = payload(row)
    delivery = found.delivery
    picture = delivery.ledger.picture or {}
    file = delivery.ledger.uploads.get(picture.get("name", ""))
    image = None
    if file:
        image = {
            "object_ref": picture_key(delivery, picture["name"]),
            "generated_caption": picture["caption"],
            "pdbi_berkas_ref": file,
            "source_url": picture["source_url"],
            "license": picture["license"],
        }
    is_current = delivery.seen_at == found.updated_at
    entry = replace(
        found.entry,
        mode=row.mode,
        pdbi_id=delivery.remote_id,
        publish_status=row.state if is_current else DeliveryState.QUEUED.value,
        field_file=file,
        image=image,
    )
    db.execute(_UPDATE_ENTRY, {"entry": entry_id, "mode": entry.mode, "data": to_json(entry)})
    changes.touch(db, entry_id)
    return entry


def save(db: Connection, delivery: Delivery) -> bool:
    """Save a delivery, or return False if another sender took it. The caller bumps `revision`."""
    values = to_json(delivery) | {"expected": delivery.revision, "revision": delivery.revision + 1}
    values["which"] = values.pop("id")
    return bool(db.execute(_SAVE, values).rowcount)


def renew(db: Connection, delivery: Delivery, until: float) -> None:
    """Extend a delivery's lease, unless another sender took it."""
    db.execute(_SAVE, {"which": delivery.id, "expected": delivery.revision, "not_before": until})


def picture_key(delivery: Delivery, name: str) -> str:
    return f"images/{delivery.id}-{name}"


def remotes(db: Connection, publisher: str) -> list[tuple[str, str | None]]:
    """Return the id and URL of each entry that was sent through a publisher, such as `pdbi`.

    One whose reply was lost is not yet among them, and is known by the marker in its text."""
    query = select(deliveries.c.remote_id, deliveries.c.remote_url).where(
        deliveries.c.target.startswith(f"{publisher} ", autoescape=True),
        deliveries.c.remote_id.is_not(None),
    )
    return [(key, url) for key, url in db.execute(query)]


def totals(db: Connection, job: str) -> dict[str, dict[str, int]]:
    """Count deliveries by library and state. One with a change to send counts as queued."""
    current = (deliveries.c.seen_at == entries.c.updated_at).label("current")
    keys = (deliveries.c.target, deliveries.c.state, current)
    query = select(*keys, func.count()).join_from(deliveries, entries).group_by(*keys)
    found: dict[str, dict[str, int]] = {}
    for target, state, is_current, number in db.execute(query.where(deliveries.c.job == job)):
        counts = found.setdefault(target, dict.fromkeys(DeliveryState, 0))
        counts[state if is_current else DeliveryState.QUEUED] += number
    return found
