"""Explains how an entry, a candidate or one decision came about."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection

from kyas.errors import NotFoundError
from kyas.extraction.db import candidates
from kyas.items import Candidate, Decision
from kyas.matching.agents.novelty import NoveltyAgent
from kyas.matching.agents.validation import ValidationAgent
from kyas.matching.db import decisions, index, members
from kyas.publishing.db import browsing, entries, lookup
from kyas.publishing.db.lookup import LookupResult
from kyas.store import Store
from kyas.store.blobs import trace_key
from kyas.store.serialise import from_json
from kyas.utils.formatting import local_time, printable


@dataclass(frozen=True)
class TracedDecision:
    decided_at: float
    decision: Decision
    steps: list[dict[str, Any]] | None  # None if the trace is not in this home


@dataclass(frozen=True)
class CandidateHistory:
    candidate: Candidate
    waits_for: str | None
    decisions: list[TracedDecision]  # the oldest first


@dataclass(frozen=True)
class EntryExplanation:
    job: str
    subject: str | None
    entry_id: str | None
    state: str
    accounts: list[CandidateHistory]


def explain(store: Store, reference: str, job: str | None = None) -> list[EntryExplanation]:
    """Explain what `reference` names. An entry is explained by all its subject's candidates."""
    with store.read() as db:
        return [_explain(db, store, target) for target in lookup.find(db, reference, job)]


def explanation_lines(explanation: EntryExplanation, *, history: bool = False) -> Iterator[str]:
    if explanation.subject:
        yield f"Subject {explanation.subject} of {explanation.job}: {explanation.state}"
    for account in explanation.accounts:
        candidate = account.candidate
        yield f"\nCandidate {candidate.candidate_id}: {printable(candidate.entity_name or '')}"
        yield f"  from {printable(candidate.source_url)}"
        if candidate.retired:
            yield "  retired: its page no longer says this, or it was retracted"
        if account.waits_for:
            yield f"  waits for the {account.waits_for} stage"
        earlier = [] if history else account.decisions[:-1]
        for traced in account.decisions[len(earlier) :]:
            yield from _decision_lines(traced)
        if earlier:
            outcomes = ", ".join(traced.decision.outcome for traced in earlier)
            yield f"\n  Earlier decisions: {outcomes} (--history shows them)"


def _explain(db: Connection, store: Store, target: LookupResult) -> EntryExplanation:
    subject_id = target.subject_id
    ids = [target.candidate_id] if target.candidate_id else []
    if subject_id is None:
        return EntryExplanation(target.job, None, None, "not decided", _histories(db, store, ids))
    [subject] = index.load(db, [subject_id])
    stored = entries.stored(db, subject_id)
    entry_id = stored.entry.entry_id if stored else None
    ids = ids or [
        m.decided.candidate_id for m in members.all_of_subject(db, subject_id) if m.decided
    ]
    state = _state(db, subject_id, stored)
    return EntryExplanation(target.job, subject.key, entry_id, state, _histories(db, store, ids))


def _histories(db: Connection, store: Store, ids: list[str]) -> list[CandidateHistory]:
    histories = []
    for candidate in candidates.load(db, ids):
        history = decisions.history(db, candidate.candidate_id)
        traced = [TracedDecision(at, made, trace_of(store, made)) for at, made in history]
        histories.append(CandidateHistory(candidate, candidate.waits_for, traced))
    return histories


def _state(db: Connection, subject_id: int, stored: entries.StoredEntry | None) -> str:
    if stored is None:
        imported = any(m.outcome == members.BASELINE for m in members.of_subject(db, subject_id))
        return "only an imported entry" if imported else "no entry"
    name = f"entry {stored.entry.entry_id}"
    if stored.merged_into:
        return f"{name} was merged into {index.load(db, [stored.merged_into])[0].key}"
    return f"{name} was withdrawn" if stored.withdrawn else f"{name}, in {stored.entry.mode} mode"


def trace_of(store: Store, decision: Decision) -> list[dict[str, Any]] | None:
    if not decision.trace_id:  # a link, whose rationale is all its evidence
        return []
    try:
        return list(json.loads(store.blobs.get(trace_key(decision.trace_id)))["steps"])
    except FileNotFoundError:
        return None


def _decision_lines(traced: TracedDecision) -> Iterator[str]:
    decision = traced.decision
    outcome = f"{decision.outcome} ({decision.deferral})" if decision.deferral else decision.outcome
    yield f"\n  Decision {decision.decision_id}, {local_time(traced.decided_at)}"
    judge = printable(decision.decided_by)
    yield f"    {outcome}; confidence {decision.confidence:.2f}; by {judge}"
    yield f"    {printable(decision.rationale)}"
    if traced.steps is None:
        yield "    Its trace is not in this KYAS_HOME."
    for step in traced.steps or []:
        yield f"\n    {step['agent']}: {step['question']}"
        yield from _tree("shown", step["context"], 6)
        yield from _tree("turns", step.get("turns"), 6)
        yield from _tree(f"answer by {step['answered_by']}", step["answer"], 6)
        yield f"      result: {step['result']} (floor {step['floor']:g})"


def _tree(label: str, value: object, indent: int) -> Iterator[str]:
    """Yield nested data as an indented outline, leaving out empty values."""
    head = " " * indent + (f"{printable(label)}:" if label else "-")
    if value in (None, "", [], {}):
        return
    if isinstance(value, dict | list):
        parts = value.items() if isinstance(value, dict) else (("", item) for item in value)
        lines = [line for name, part in parts for line in _tree(name, part, indent + 2)]
        if lines:
            yield from (head, *lines) if label else (f"{head} {lines[0].lstrip()}", *lines[1:])
    else:
        yield f"{head} {printable(f'{value:.3g}' if isinstance(value, float) else str(value))}"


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


def decision_summary(row: Any) -> DecisionSummary:
    made = from_json(Decision, row.data)
    return DecisionSummary(
        row.id, row.job, row.run_id, row.decided_at, row.latest, row.name, row.outcome, made
    )


def decision_detail(store: Store, decision_id: str) -> DecisionDetail:
    with store.read() as db:
        row = browsing.decision(db, decision_id)
        if row is None:
            raise NotFoundError(f"there is no decision {decision_id!r}")
        this = decision_summary(row)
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
            history=[
                decision_summary(browsing.decision(db, each.decision_id)) for _, each in history
            ],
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
