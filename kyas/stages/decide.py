"""The decide stage: which subject a candidate is about, and what becomes of its facts.

A candidate is judged outside any transaction. The verdict is committed only if the subjects that
it rests on are still the same; if not, the candidate is judged again.
"""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, replace
from enum import Enum, auto

from sqlalchemy import Connection

from kyas.agents.harness import Case
from kyas.agents.panel import Panel
from kyas.items import Candidate, Decision, Stage
from kyas.matching.encoder import Encoder
from kyas.matching.pairs import Matcher
from kyas.matching.profiles import Profile
from kyas.matching.resolution import Neighbour, entity_key, resolve
from kyas.matching.sources import Witness, credibility
from kyas.stages import library
from kyas.stages.base import CandidateStep, Context
from kyas.store import candidates, decisions, entries, index, members, pages
from kyas.store.index import Hit, Query, Vector
from kyas.store.members import BASELINE, CONTRIBUTING, Member


class _Commit(Enum):
    OUTDATED = auto()  # the library changed meanwhile
    OVERTAKEN = auto()  # another worker, or a newer version of the page, came first
    FINISHED = auto()
    TO_PUBLISH = auto()


@dataclass(frozen=True)
class _Situation:
    member: Member
    vector: Vector
    query: Query
    seen: list[Hit]
    case: Case
    subject_id: int | None  # None for a subject that is yet to be made
    key: str


class DecideStep(CandidateStep):
    stage = Stage.DECIDE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._encoder = Encoder(self.job)
        self._matcher = Matcher(self._encoder)
        self._panel = Panel(self._encoder)

    def run(self, item: Candidate) -> list[Decision]:
        result = _Commit.OUTDATED
        while result is _Commit.OUTDATED:
            decision, result = self._attempt(item)
        if result is _Commit.OVERTAKEN:
            return []
        self.context.count(f"decisions/{decision.outcome}")
        if result is _Commit.TO_PUBLISH:
            return [replace(decision, waits_for=Stage.PUBLISH)]
        pages.drop_spent(self.store, self.job.name, item.source_url)
        return []

    def _attempt(self, item: Candidate) -> tuple[Decision, _Commit]:
        with self.store.read() as db:
            situation = self._survey(db, item)
        decision, steps = self._panel.decide(situation.case, situation.key)
        trace = decisions.trace_key(decision.trace_id)
        self.store.blobs.put(trace, json.dumps({"steps": steps}).encode())
        result = self.store.write(lambda db: self._commit(db, item, situation, decision))
        if result in (_Commit.OUTDATED, _Commit.OVERTAKEN):
            self.store.blobs.delete(trace)
        return decision, result

    def _survey(self, db: Connection, item: Candidate) -> _Situation:
        if (member := members.get(db, item.candidate_id)) is None:
            raise LookupError("the candidate was never encoded")
        profile = Profile(**member.profile)
        vector = self._encoder.encode(profile)
        query = self._encoder.query(profile, vector)
        seen = _nearby(db, query, member)
        neighbours, alone = [], None
        for subject in index.load(db, [hit.subject_id for hit in seen]):
            other: Profile | None = Profile(**subject.profile)
            if subject.id == member.subject_id:  # decided before: it must not match itself
                other = library.profile_of(_others(db, subject.id, item))
            if other is None:
                alone = subject
            else:
                comparison = self._matcher.compare(profile, other)
                neighbours.append(Neighbour(subject.id, subject.key, other, comparison))
        resolution = resolve(neighbours, self._matcher)
        others: list[Member] = []
        if match := resolution.match:
            subject_id, key = match.subject_id, match.key
            others = [m for m in _others(db, subject_id, item) if self._can_testify(m)]
        elif alone:
            subject_id, key = alone.id, alone.key
        else:
            subject_id, key = None, index.free_key(db, self.job.name, entity_key(profile))
        trust = credibility(item.source_url, self._encoder.rules.credibility, self.context.sites)
        case = Case(
            witness=Witness(item, member.sketch, trust),
            profile=profile,
            resolution=resolution,
            others=library.witnesses([m for m in others if m.outcome != BASELINE]),
            held=library.witnesses([m for m in others if m.outcome in (BASELINE, *CONTRIBUTING)]),
        )
        return _Situation(member, vector, query, seen, case, subject_id, key)

    def _can_testify(self, member: Member) -> bool:
        judged = member.decided is not None and not self._panel.scope.obstacle(member.decided)
        return member.outcome == BASELINE or (judged and member.outcome != "reject")

    def _commit(
        self, db: Connection, item: Candidate, situation: _Situation, decision: Decision
    ) -> _Commit:
        job, subject_id, case = self.job.name, situation.subject_id, situation.case
        if _nearby(db, situation.query, situation.member) != situation.seen or (
            subject_id is None and index.free_key(db, job, situation.key) != situation.key
        ):
            return _Commit.OUTDATED
        publish = decision.outcome in CONTRIBUTING or entries.using(db, item.candidate_id)
        to = Stage.PUBLISH if publish else None
        if not candidates.advance(db, item, to, final=decision.outcome != "defer"):
            return _Commit.OVERTAKEN
        if subject_id is None:
            new = (situation.key, situation.vector, asdict(case.profile))
            [subject_id] = index.add(db, job, [new])
        members.place(db, item, subject_id, decision.outcome, case.witness.credibility)
        decisions.add(db, job, self.context.run_id, decision)
        for changed in {situation.subject_id, situation.member.subject_id}:
            if changed is not None:
                library.reindex(db, self._encoder, changed)
        _reopen(db, item, situation, decision)
        return _Commit.TO_PUBLISH if publish else _Commit.FINISHED


def _nearby(db: Connection, query: Query, member: Member) -> list[Hit]:
    """The neighbours, and the subject that the candidate had so far."""
    hits = index.search(db, query)
    if member.subject_id is not None and all(hit.subject_id != member.subject_id for hit in hits):
        hits += [Hit(own.id, own.revision) for own in index.load(db, [member.subject_id])]
    return hits


def _others(db: Connection, subject_id: int, item: Candidate) -> list[Member]:
    found = members.of_subject(db, subject_id)
    return [m for m in found if m.decided and m.decided.candidate_id != item.candidate_id]


def _reopen(db: Connection, item: Candidate, situation: _Situation, decision: Decision) -> None:
    """Have those decided again whose verdicts this one may overturn. Only a new page, a changed
    one or a move does so, which is why it comes to an end."""
    before, cause = situation.member, item.candidate_id
    rewritten = before.decided is not None and before.decided != replace(item, waits_for=None)
    joined = before.decided is None or before.subject_id != situation.subject_id
    discredited = decision.outcome == "reject" and before.outcome != "reject"
    if before.decided and before.subject_id and (joined or rewritten or discredited):
        members.reopen(db, before.subject_id, cause)
    if situation.subject_id and joined:
        members.reopen(db, situation.subject_id, cause, ["defer"])
        if decision.sensitive and decision.deferral:  # the others did not know it was
            members.reopen(db, situation.subject_id, cause)
    if before.decided is None or rewritten:
        for twin in situation.case.resolution.twins:
            members.reopen(db, twin.subject_id, cause)
