"""The verdicts that an agent is shown before it gives its own."""

from __future__ import annotations

from collections.abc import Sequence

from kyas.matching.agents.case import Case
from kyas.matching.db.precedents import Precedent
from kyas.providers.base import Json

KEY = "prior_verdicts"  # in an agent's context

_ON_NEIGHBOURS = 3
_LONGEST = 200


def prior_verdicts(case: Case, steps: Sequence[Json]) -> Json:
    """`steps` are those of this hearing so far. The candidate's own earlier decisions are left
    out: a second hearing must not lean on the first, and finds its replies in the cache."""
    match = case.resolution.match
    own = [p for p in case.precedents if match and p.subject_id == match.subject_id]
    firsts = (
        next((p for p in case.precedents if p.subject_id == neighbour.subject_id), None)
        for neighbour in case.resolution.neighbours
        if neighbour != match
    )
    others = sorted(filter(None, firsts), key=lambda precedent: precedent.label is None)
    parts = {
        "this_hearing": list(map(_said, steps)),
        "same_subject": list(map(_decided, own)),
        "similar_subjects": list(map(_decided, others[:_ON_NEIGHBOURS])),
    }
    return {name: part for name, part in parts.items() if part}


def _said(step: Json) -> Json:
    answer = step["answer"]
    return {
        "agent": step["agent"],
        "verdict": answer["verdict"],
        "confidence": round(answer["confidence"], 2),
        "by": step["answered_by"],
        "reason": answer["reason"][:_LONGEST],
    }


def _decided(precedent: Precedent) -> Json:
    decision = precedent.decision
    # A rejection ends a hearing, so its reason is the end of the rationale.
    reason = _end(decision.rationale) if decision.outcome == "reject" else decision.deferral
    shown = {
        "subject": decision.canonical_entity_key,
        "url": decision.source_url[:_LONGEST],
        "outcome": decision.outcome,
        "by": decision.decided_by,
        "reason": reason,
        "label": precedent.label and precedent.label.value,
    }
    return {name: value for name, value in shown.items() if value}


def _end(text: str) -> str:
    return text if len(text) <= _LONGEST else f"…{text[1 - _LONGEST :]}"
