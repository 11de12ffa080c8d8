"""Stores which subject each candidate is about, and the outcome of its decision."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Select, bindparam, case, insert, select, update

from kyas.items import Candidate, Stage
from kyas.matching.db import baseline
from kyas.store.serialise import from_json, to_json
from kyas.store.tables.flow import candidates
from kyas.store.tables.library import decisions, members

CONTRIBUTING = ("net-new", "enrich", "supplement")
ACCEPTED = (*CONTRIBUTING, "skip")
BASELINE = "baseline"  # the outcome of a human-made member: it holds facts, and gives none
# A subject with a thousand pages is judged and written from its best ones, in bounded time.
MAX_MEMBERS = 24


@dataclass(frozen=True)
class Member:
    """A candidate of a subject. Its latest decision sets the fields from `subject_id` on."""

    sketch: bytes
    profile: dict[str, Any]
    subject_id: int | None
    outcome: str | None
    credibility: float | None
    decided: Candidate | None
    findings: dict[str, Any] | None = None


_ONE = select(members).where(members.c.candidate_id == bindparam("which"))
_OF_SUBJECT = (
    select(members)
    .join(candidates)
    .where(
        members.c.subject_id == bindparam("subject"),
        members.c.outcome.is_not(None),
        ~candidates.c.retired,
        ~candidates.c.private,
    )
    .order_by(
        case(dict.fromkeys(CONTRIBUTING, 0) | {"skip": 1}, value=members.c.outcome, else_=2),
        members.c.credibility.desc(),
        members.c.id,
    )
    .limit(MAX_MEMBERS)
)
_ADD = insert(members)
_CHANGE = update(members).where(members.c.candidate_id == bindparam("which"))
_DECIDE_AGAIN = (
    update(candidates)
    .where(
        ~candidates.c.retired,
        candidates.c.stage.is_(None) | (candidates.c.stage == Stage.PUBLISH),
    )
    .values(stage=Stage.DECIDE, reason=None)
)
_REOPEN = _DECIDE_AGAIN.where(
    candidates.c.candidate_id.in_(
        select(members.c.candidate_id).where(
            members.c.subject_id == bindparam("subject"),
            members.c.candidate_id != bindparam("cause"),
            members.c.outcome.in_(bindparam("outcomes")),
        )
    )
)


def encode(db: Connection, candidate_id: str, sketch: bytes, profile: dict[str, Any]) -> None:
    values = {"sketch": sketch, "profile": profile}
    if not db.execute(_CHANGE, values | {"which": candidate_id}).rowcount:
        db.execute(_ADD, values | {"candidate_id": candidate_id})


def get(db: Connection, candidate_id: str) -> Member | None:
    row = db.execute(_ONE, {"which": candidate_id}).first()
    return _member(row) if row else None


def of_subject(db: Connection, subject_id: int) -> list[Member]:
    """Return the imported members, then those that give facts, then the most credible."""
    imported = [
        Member(b"", profile, subject_id, BASELINE, None, record)
        for record, profile in baseline.of_subject(db, subject_id, MAX_MEMBERS)
    ]
    return imported + list(map(_member, db.execute(_OF_SUBJECT, {"subject": subject_id})))


def place(db: Connection, candidate: Candidate, subject_id: int, standing: dict[str, Any]) -> None:
    """Put a candidate in a subject. `standing` has the other columns that a decision sets."""
    values = {"subject_id": subject_id, "decided": to_json(candidate)}
    db.execute(_CHANGE, standing | values | {"which": candidate.candidate_id})


def all_of_subject(db: Connection, subject_id: int) -> list[Member]:
    """Return every crawled member, without the usual limit."""
    rows = db.execute(_OF_SUBJECT.limit(None), {"subject": subject_id})
    return list(map(_member, rows))


def remove(db: Connection, candidate_id: str) -> None:
    """Clear the outcome but keep the subject, so that a returning page gets its old entry."""
    db.execute(_CHANGE, {"which": candidate_id, "outcome": None})


def forget_sensitivity(db: Connection, subject_id: int) -> None:
    """Clear the finding that a subject is sensitive, which later decisions would keep."""
    query = select(members.c.candidate_id, members.c.findings).filter_by(subject_id=subject_id)
    for which, findings in db.execute(query).all():
        if findings and findings.get("sensitive"):
            db.execute(_CHANGE, {"which": which, "findings": findings | {"sensitive": False}})


def end_exemption(db: Connection, ids: Select[str]) -> None:
    """Apply the requirements for entries to these candidates from their next decision on."""
    query = select(members.c.candidate_id, members.c.findings)
    for which, findings in db.execute(query.where(members.c.candidate_id.in_(ids))).all():
        if findings and not findings.get("is_held_to_bar"):
            findings = findings | {"is_held_to_bar": True}
            db.execute(_CHANGE, {"which": which, "findings": findings})


def exempt(job: str) -> Select[str]:
    """Select the ids of the candidates that were accepted before entries had requirements."""
    is_held = members.c.findings["is_held_to_bar"].as_boolean()
    query = select(members.c.candidate_id).join(candidates).where(candidates.c.job == job)
    return query.where(members.c.outcome.in_(ACCEPTED), is_held.is_not(True)).correlate(None)


def subjects_judged_in(db: Connection, run_id: int) -> set[int]:
    """Return the subjects that a run decided a candidate of, less those that a person upholds."""
    judged = (
        select(members.c.subject_id)
        .join(decisions, decisions.c.candidate_id == members.c.candidate_id)
        .where(decisions.c.latest)
    )
    is_approved = decisions.c.data["labels"]["is_accepted"].as_boolean()
    upheld = judged.where(is_approved, members.c.outcome.in_(CONTRIBUTING))
    return set(db.scalars(judged.where(decisions.c.run_id == run_id).except_(upheld)))


def reopen(
    db: Connection,
    subject_id: int,
    cause: str,
    outcomes: Collection[str] = (*ACCEPTED, "defer"),
) -> None:
    """Have a subject's members decided again, except the candidate that is the `cause`."""
    db.execute(_REOPEN, {"subject": subject_id, "cause": cause, "outcomes": list(outcomes)})


def decide_again(db: Connection, ids: Collection[str] | Select[str]) -> int:
    return db.execute(_DECIDE_AGAIN.where(candidates.c.candidate_id.in_(ids))).rowcount


def publish_again(db: Connection, ids: Collection[str]) -> None:
    """Queue candidates for publishing, unless they already wait for a stage."""
    idle = (candidates.c.candidate_id.in_(ids), candidates.c.stage.is_(None))
    db.execute(update(candidates).where(*idle).values(stage=Stage.PUBLISH, reason=None))


def _member(row: Any) -> Member:
    decided = from_json(Candidate, row.decided) if row.outcome else None
    return Member(
        row.sketch, row.profile, row.subject_id, row.outcome, row.credibility, decided, row.findings
    )
