"""Which subject each candidate is about, and with what standing."""

from __future__ import annotations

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
MOST = 24


@dataclass(frozen=True)
class Member:
    """The fields from `subject_id` on are those of its standing decision, if it has one."""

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
    )
    .order_by(
        case(dict.fromkeys(CONTRIBUTING, 0) | {"skip": 1}, value=members.c.outcome, else_=2),
        members.c.credibility.desc(),
        members.c.id,
    )
    .limit(MOST)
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


def encode(
    connection: Connection, candidate_id: str, sketch: bytes, profile: dict[str, Any]
) -> None:
    values = {"sketch": sketch, "profile": profile}
    if not connection.execute(_CHANGE, values | {"which": candidate_id}).rowcount:
        connection.execute(_ADD, values | {"candidate_id": candidate_id})


def get(connection: Connection, candidate_id: str) -> Member | None:
    row = connection.execute(_ONE, {"which": candidate_id}).first()
    return _member(row) if row else None


def of_subject(connection: Connection, subject_id: int) -> list[Member]:
    """Human-made ones first, then those that give facts to the entry, then the most credible."""
    imported = [
        Member(b"", profile, subject_id, BASELINE, None, record)
        for record, profile in baseline.of_subject(connection, subject_id, MOST)
    ]
    return imported + list(map(_member, connection.execute(_OF_SUBJECT, {"subject": subject_id})))


def place(
    connection: Connection, candidate: Candidate, subject_id: int, standing: dict[str, Any]
) -> None:
    """`standing` has the further columns that a decision sets."""
    values = {"subject_id": subject_id, "decided": to_json(candidate)}
    connection.execute(_CHANGE, standing | values | {"which": candidate.candidate_id})


def all_of_subject(connection: Connection, subject_id: int) -> list[Member]:
    """Every crawled member, however many there are."""
    rows = connection.execute(_OF_SUBJECT.limit(None), {"subject": subject_id})
    return list(map(_member, rows))


def remove(connection: Connection, candidate_id: str) -> None:
    """It remembers its subject, so that a page that comes back gets its old entry back."""
    connection.execute(_CHANGE, {"which": candidate_id, "outcome": None})


def forget_sensitivity(connection: Connection, subject_id: int) -> None:
    """A finding that a subject is sensitive outlasts later hearings, unless its ground is gone."""
    query = select(members.c.candidate_id, members.c.findings).filter_by(subject_id=subject_id)
    for which, findings in connection.execute(query).all():
        if findings and findings.get("sensitive"):
            connection.execute(
                _CHANGE, {"which": which, "findings": findings | {"sensitive": False}}
            )


def end_exemption(connection: Connection, ids: Select[str]) -> None:
    """Hold these candidates to the bar for entries from their next decision on."""
    query = select(members.c.candidate_id, members.c.findings)
    for which, findings in connection.execute(query.where(members.c.candidate_id.in_(ids))).all():
        if findings and not findings.get("is_held_to_bar"):
            findings = findings | {"is_held_to_bar": True}
            connection.execute(_CHANGE, {"which": which, "findings": findings})


def exempt(job: str) -> Select[str]:
    """Select the ids of the candidates that were accepted before there was a bar for entries."""
    is_held = members.c.findings["is_held_to_bar"].as_boolean()
    query = select(members.c.candidate_id).join(candidates).where(candidates.c.job == job)
    return query.where(members.c.outcome.in_(ACCEPTED), is_held.is_not(True)).correlate(None)


def subjects_judged_in(connection: Connection, run_id: int) -> set[int]:
    """Return the subjects that a run decided a candidate of, less those that a person upholds."""
    judged = (
        select(members.c.subject_id)
        .join(decisions, decisions.c.candidate_id == members.c.candidate_id)
        .where(decisions.c.latest)
    )
    is_approved = decisions.c.data["labels"]["is_accepted"].as_boolean()
    upheld = judged.where(is_approved, members.c.outcome.in_(CONTRIBUTING))
    return set(connection.scalars(judged.where(decisions.c.run_id == run_id).except_(upheld)))


def reopen(
    connection: Connection,
    subject_id: int,
    cause: str,
    outcomes: Collection[str] = (*ACCEPTED, "defer"),
) -> None:
    """Have a subject's members decided again, other than the one that is the `cause` of it."""
    connection.execute(_REOPEN, {"subject": subject_id, "cause": cause, "outcomes": list(outcomes)})


def decide_again(connection: Connection, ids: Collection[str] | Select[str]) -> int:
    return connection.execute(_DECIDE_AGAIN.where(candidates.c.candidate_id.in_(ids))).rowcount


def publish_again(connection: Connection, ids: Collection[str]) -> None:
    """One that waits for a stage comes to the publish stage anyway."""
    idle = (candidates.c.candidate_id.in_(ids), candidates.c.stage.is_(None))
    connection.execute(update(candidates).where(*idle).values(stage=Stage.PUBLISH, reason=None))


def _member(row: Any) -> Member:
    decided = from_json(Candidate, row.decided) if row.outcome else None
    return Member(
        row.sketch, row.profile, row.subject_id, row.outcome, row.credibility, decided, row.findings
    )
