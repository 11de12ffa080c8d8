"""Explains how an entry, a candidate or one decision came about."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from kyas.extraction.db import candidates
from kyas.items import Candidate, Decision
from kyas.matching.db import decisions, index, members
from kyas.publishing.db import entries, lookup
from kyas.publishing.db.lookup import LookupResult
from kyas.store import Store
from kyas.store.blobs import trace_key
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
