"""Reads the latest decisions on the pages of some subjects, with people's labels."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, and_, bindparam, func, or_, select

from kyas.items import Decision
from kyas.store.serialise import from_json
from kyas.store.tables.flow import candidates
from kyas.store.tables.library import decisions, members
from kyas.store.tables.reviews import Label, pairings, rulings


@dataclass(frozen=True)
class Precedent:
    subject_id: int
    decision: Decision
    label: Label | None


# As in `reviews.ruling_on`, an approval lapses when the page changes.
_RULED = and_(
    rulings.c.candidate_id == members.c.candidate_id,
    or_(rulings.c.label != Label.RIGHT.value, rulings.c.content_hash == candidates.c.content_hash),
)
_PAIRED = select(pairings).where(pairings.c.candidate_id == members.c.candidate_id).exists()
_RANK = func.row_number().over(
    partition_by=members.c.subject_id,
    order_by=(rulings.c.label.is_(None), ~_PAIRED, decisions.c.id.desc()),
)
_RANKED = (
    select(members.c.subject_id, decisions.c.id, rulings.c.label, _RANK.label("place"))
    .join_from(members, candidates)
    .join(decisions, and_(decisions.c.candidate_id == members.c.candidate_id, decisions.c.latest))
    .outerjoin(rulings, _RULED)
    .where(
        members.c.subject_id.in_(bindparam("subjects")),
        members.c.candidate_id != bindparam("excluding"),
        members.c.outcome.is_not(None),
        ~candidates.c.retired,
    )
    .subquery()
)
_FIRST = (
    select(_RANKED.c.subject_id, _RANKED.c.label, decisions.c.data)
    .join_from(_RANKED, decisions, decisions.c.id == _RANKED.c.id)
    .where(_RANKED.c.place <= bindparam("each"))
    .order_by(_RANKED.c.place)
)


def of_subjects(
    db: Connection, subject_ids: Sequence[int], each: int, excluding: str
) -> list[Precedent]:
    """Return up to `each` decisions for a subject, the labelled first and then the newest."""
    found = []
    for row in db.execute(_FIRST, {"subjects": subject_ids, "each": each, "excluding": excluding}):
        decision = from_json(Decision, row.data)
        found.append(Precedent(row.subject_id, decision, _label(row.label, decision)))
    return found


def _label(ruled: str | None, decision: Decision) -> Label | None:
    """Return the label: a ruling as stored, or `same` or `apart` from the remade decision."""
    if ruled:
        return Label(ruled)
    joined = decision.labels.get("is_duplicate")
    if joined is None:
        return None
    return Label.SAME if joined else Label.APART
