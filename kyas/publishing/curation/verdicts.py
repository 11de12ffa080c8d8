"""Loads one decision with all that it rested on."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection

from kyas.errors import NotFoundError
from kyas.extraction.db import candidates
from kyas.items import Candidate, Decision
from kyas.matching.agents.novelty import NoveltyAgent
from kyas.matching.agents.validation import ValidationAgent
from kyas.matching.db import decisions, index, members
from kyas.publishing.curation.explanation import trace_of
from kyas.publishing.db import browsing
from kyas.store import Store
from kyas.store.serialise import from_json

_NEIGHBOUR_FACTS = 6  # shown of each neighbour


@dataclass(frozen=True)
class DecisionSummary:
    number: int  # grows with time
    job: str
    run_id: int
    decided_at: float
    latest: bool  # of its candidate's decisions
    name: str | None
    outcome: str
    decision: Decision


@dataclass(frozen=True)
class NeighbourAtDecision:
    """Shows a neighbour as the decision saw it. Only its facts and its entry are current."""

    key: str
    names: list[str]
    category: str | None
    province: str | None
    evidence: str
    probability: float
    chosen: bool
    facts: list[str]
    entry_id: str | None


@dataclass(frozen=True)
class DecisionDetail:
    listed: DecisionSummary
    candidate: Candidate  # as its page last had it
    entry_id: str | None
    history: list[DecisionSummary]
    neighbours: list[NeighbourAtDecision] = field(default_factory=list)
    new_facts: list[str] = field(default_factory=list)
    sources: list[list[str]] = field(default_factory=list)  # the URLs that count as one source
    disputes: list[dict[str, Any]] = field(default_factory=list)
    trace: list[dict[str, Any]] | None = None  # None if it is lost


def listed(row: Any) -> DecisionSummary:
    made = from_json(Decision, row.data)
    return DecisionSummary(
        row.id, row.job, row.run_id, row.decided_at, row.latest, row.name, row.outcome, made
    )


def decision_detail(store: Store, decision_id: str) -> DecisionDetail:
    with store.read() as db:
        row = browsing.decision(db, decision_id)
        if row is None:
            raise NotFoundError(f"there is no decision {decision_id!r}")
        this = listed(row)
        trace = trace_of(store, this.decision)
        steps = {step["agent"]: step for step in trace or ()}
        novelty = steps.get(NoveltyAgent.name)
        validation = steps.get(ValidationAgent.name)
        shown = novelty["context"]["neighbours"] if novelty else []
        own_key = this.decision.canonical_entity_key
        entry_ids = browsing.entry_ids(db, row.job, [own_key, *(each["key"] for each in shown)])
        [candidate] = candidates.load(db, [row.candidate_id])
        history = decisions.history(db, row.candidate_id)
        return DecisionDetail(
            listed=this,
            candidate=candidate,
            entry_id=entry_ids.get(own_key),
            history=[listed(browsing.decision(db, each.decision_id)) for _, each in history],
            neighbours=[
                NeighbourAtDecision(
                    **{k: each[k] for k in ("key", "names", "category", "province", "evidence")},
                    probability=each["probability"],
                    chosen=bool(novelty and novelty["answer"]["subject"] == each["key"]),
                    facts=_facts(db, row.job, each["key"], exclude=row.candidate_id),
                    entry_id=entry_ids.get(each["key"]),
                )
                for each in shown
            ],
            new_facts=novelty["answer"]["new_facts"] if novelty else [],
            sources=validation["answer"]["sources"] if validation else [],
            disputes=validation["answer"]["disputes"] if validation else [],
            trace=trace,
        )


def _facts(db: Connection, job: str, key: str, exclude: str) -> list[str]:
    subject_id = index.id_of(db, job, key)
    found = members.of_subject(db, subject_id) if subject_id else []
    others = (m.decided for m in found if m.decided and m.decided.candidate_id != exclude)
    claims = dict.fromkeys(fact.claim for each in others for fact in each.facts)
    return list(claims)[:_NEIGHBOUR_FACTS]
