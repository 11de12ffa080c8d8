"""Stores people's labels."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, select, union, update

from kyas.items import Candidate
from kyas.store.engines import put_rows, upsert
from kyas.store.tables.flow import candidates
from kyas.store.tables.library import members
from kyas.store.tables.reviews import Label, audits, gate_features, pairings, rulings
from kyas.store.urls import key_of


@dataclass(frozen=True)
class Ruling:
    label: Label
    category_id: int | None = None

    @property
    def approves(self) -> bool:
        return self.label is Label.RIGHT


def put_ruling(db: Connection, job: str, candidate: Candidate, ruling: Ruling) -> None:
    seen = select(gate_features.c.features).filter_by(
        job=job, url=key_of(job, candidate.source_url)
    )
    row = {
        "candidate_id": candidate.candidate_id,
        "job": job,
        "label": ruling.label.value,
        "content_hash": candidate.content_hash,
        "category_id": ruling.category_id,
        "gate_features": db.scalar(seen),
    }
    put_rows(db, rulings, [row], "candidate_id")


def ruling_on(db: Connection, candidate: Candidate) -> Ruling | None:
    """Return a person's ruling. An approval lapses when the page changes; a rejection stays."""
    row = db.execute(select(rulings).filter_by(candidate_id=candidate.candidate_id)).first()
    if row is None or (row.label == Label.RIGHT and row.content_hash != candidate.content_hash):
        return None
    return Ruling(Label(row.label), row.category_id)


def put_pairing(
    db: Connection,
    job: str,
    candidate_id: str,
    subject_id: int,
    features: Mapping[Any, float],
    *,
    same: bool,
) -> None:
    """Store whether a candidate is about a subject. A new `same` replaces an earlier one."""
    if same:
        db.execute(delete(pairings).filter_by(candidate_id=candidate_id, same=True))
    key = {"candidate_id": candidate_id, "subject_id": subject_id}
    row = {**key, "job": job, "same": same, "features": dict(features)}
    put_rows(db, pairings, [row], *key)


def forget_splits(db: Connection, subject_id: int, other_id: int) -> None:
    """Forget that members of one subject were said not to be about another."""
    inside = select(members.c.candidate_id).filter_by(subject_id=subject_id)
    parted = delete(pairings).filter_by(subject_id=other_id, same=False)
    db.execute(parted.where(pairings.c.candidate_id.in_(inside)))


_JOINED = select(pairings.c.subject_id).where(
    pairings.c.candidate_id == bindparam("which"), pairings.c.same
)
_PAIRED_MEMBERS = pairings.join(members, members.c.candidate_id == pairings.c.candidate_id)
# The subjects that it was split from, and those whose members were split from its own.
_PARTED = union(
    select(pairings.c.subject_id).where(
        pairings.c.candidate_id == bindparam("which"), ~pairings.c.same
    ),
    select(members.c.subject_id)
    .select_from(_PAIRED_MEMBERS)
    .where(
        pairings.c.subject_id == bindparam("subject"),
        members.c.subject_id != bindparam("subject"),
        ~pairings.c.same,
    ),
)


def placement(
    db: Connection, candidate_id: str, subject_id: int
) -> tuple[int | None, frozenset[int]]:
    """Return the subject that a person gave a candidate, and those that it must not join."""
    values = {"which": candidate_id, "subject": subject_id}
    joined = db.scalar(_JOINED, values)
    return joined, frozenset(db.scalars(_PARTED, values)) - {joined}


def was_joined(db: Connection, subject_id: int) -> bool:
    """Return whether a person said that some candidate is about this subject."""
    query = select(pairings.c.same).filter_by(subject_id=subject_id, same=True)
    return db.execute(query.limit(1)).first() is not None


def audit(db: Connection, job: str, subject_id: int, label: Label, **seen: Any) -> None:
    """Label an entry. Only its first labelled version counts, as a fix undoes no error."""
    row = {"label": label.value, "labelled_at": time.time()}
    insert = upsert(db, audits).values(job=job, subject_id=subject_id, **row, **seen)
    unchanged = audits.c.version == seen["version"]
    db.execute(
        insert.on_conflict_do_update(index_elements=["subject_id"], set_=row, where=unchanged)
    )


def amend_audit(db: Connection, subject_id: int, label: Label) -> None:
    change = update(audits).filter_by(subject_id=subject_id)
    db.execute(change.values(label=label.value, labelled_at=time.time()))


def audited(db: Connection, job: str) -> Sequence[Row[str, str | None, float | None]]:
    query = select(audits.c.label, audits.c.stratum, audits.c.chance).filter_by(job=job)
    return db.execute(query).all()


def keep_gate_features(db: Connection, job: str, url: str, features: bytes) -> None:
    row = {"job": job, "url": key_of(job, url), "features": features}
    put_rows(db, gate_features, [row], "job", "url")


def gate_labels(db: Connection, job: str) -> list[tuple[str, bytes, bool]]:
    """Return each labelled page's URL and features, and whether any candidate is on topic."""
    query = (
        select(candidates.c.url, rulings.c.gate_features, rulings.c.label)
        .join_from(rulings, candidates)
        .where(
            rulings.c.job == job,
            rulings.c.label != Label.WRONG.value,
            rulings.c.gate_features.is_not(None),
        )
    )
    rows = sorted(db.execute(query), key=lambda row: (row.url, row.label == Label.RIGHT))
    return list({url: (url, seen, label == Label.RIGHT) for url, seen, label in rows}.values())


def pair_labels(db: Connection, job: str) -> list[tuple[int, dict[str, float], bool]]:
    query = select(pairings.c.subject_id, pairings.c.features, pairings.c.same).filter_by(job=job)
    ordered = query.order_by(pairings.c.subject_id, pairings.c.candidate_id)
    return [(row.subject_id, row.features, row.same) for row in db.execute(ordered)]
