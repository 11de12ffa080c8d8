"""The decide stage: which subject a candidate is about, and what becomes of its facts.

A candidate is judged outside any transaction. The verdict is committed only if the subjects that
it rests on are still the same; if not, the candidate is judged again.
"""

from __future__ import annotations

import json
from dataclasses import asdict, replace
from enum import Enum, auto

from sqlalchemy import Connection

from kyas.extraction.db import candidates, pages
from kyas.items import Candidate, Decision, Stage
from kyas.matching import library
from kyas.matching.agents.case import Case
from kyas.matching.agents.context import DecisionContext
from kyas.matching.agents.decision import Agents, Judgement
from kyas.matching.agents.harness import UNSURE
from kyas.matching.agents.novelty import AMBIGUOUS
from kyas.matching.db import assertions, decisions, index, members, reviews
from kyas.matching.db.members import ACCEPTED, Member
from kyas.matching.encoder import Encoder
from kyas.matching.requirements import Requirements
from kyas.matching.resolution import entity_key
from kyas.matching.sources import SourcePage, credibility
from kyas.pipelines.stages.base import CandidateStep, Context
from kyas.publishing.db import entries
from kyas.store.blobs import trace_key
from kyas.store.serialise import to_json


class _Commit(Enum):
    OUTDATED = auto()  # the library changed meanwhile
    OVERTAKEN = auto()  # another worker, or a newer version of the page, came first
    UPHELD = auto()  # its earlier decision stands
    FINISHED = auto()
    TO_PUBLISH = auto()


class DecideStep(CandidateStep):
    stage = Stage.DECIDE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._encoder = Encoder(self.job)
        self._agents = Agents(self._encoder, context.pool)
        self._requirements = Requirements(self.job)
        with self.store.read() as db:
            self._matcher = library.matcher(db, self._encoder)

    def run(self, item: Candidate) -> list[Decision]:
        result = _Commit.OUTDATED
        while result is _Commit.OUTDATED:
            decision, result = self._attempt(item)
        if result in (_Commit.OVERTAKEN, _Commit.UPHELD):
            return []
        self.context.count(f"decisions/{decision.outcome}")
        if result is _Commit.TO_PUBLISH:
            return [replace(decision, waits_for=Stage.PUBLISH)]
        pages.drop_spent(self.store, self.job.name, item.source_url)
        return []

    def _attempt(self, item: Candidate) -> tuple[Decision, _Commit]:
        files, case, own_key = self._open(item)
        judgement = self._agents.decide(case, own_key)
        trace = trace_key(judgement.decision.trace_id)
        self.store.blobs.put(trace, json.dumps({"steps": judgement.trace}).encode())
        result = self.store.write(lambda db: self._commit(db, item, files, judgement))
        if result not in (_Commit.FINISHED, _Commit.TO_PUBLISH):
            self.store.blobs.delete(trace)
        return judgement.decision, result

    def _open(self, item: Candidate) -> tuple[DecisionContext, Case, str]:
        """The case, and the key that the candidate has unless it joins a subject."""
        with self.store.read() as db:
            if (member := members.get(db, item.candidate_id)) is None:
                raise LookupError("the candidate was never encoded")
            files = DecisionContext(
                self.store, self._matcher, item, member, self._agents.scope.would_pass
            )
            resolution = files.survey(db)
            ruling = reviews.ruling_on(db, item) if member.subject_id else None
            wanted = entity_key(files.profile)
            key = files.alone.key if files.alone else index.free_key(db, self.job.name, wanted)
        trust = credibility(item.source_url, self._encoder.rules.credibility, self.context.sites)
        source_page = SourcePage(item, member.sketch, trust, library.findings_of(member))
        sources, precedents = files.sources(resolution.match), files.precedents(resolution)
        case = Case(source_page, files.profile, resolution, sources, files, ruling, precedents)
        is_old = item.source.citable is None and not source_page.findings.is_held_to_bar
        is_exempt = is_old and member.outcome in ACCEPTED
        return files, replace(case, is_citable=self._is_citable(item), is_exempt=is_exempt), key

    def _is_citable(self, candidate: Candidate) -> bool:
        """A site config that sets a credibility goes before the judgement of the page."""
        site = self.context.sites.get(candidate.source_url)
        is_vouched_for = site is not None and site.credibility is not None
        return is_vouched_for or self._requirements.is_citable(candidate)

    def _commit(
        self, db: Connection, item: Candidate, files: DecisionContext, judgement: Judgement
    ) -> _Commit:
        job, case, decision = self.job.name, judgement.case, judgement.decision
        key, match, before = decision.canonical_entity_key, case.resolution.match, files.member
        known = match.subject_id if match else files.alone.id if files.alone else None
        if before.subject_id and _stays_put(judgement):
            [home] = index.load(db, [before.subject_id])
            known, decision = home.id, replace(decision, canonical_entity_key=home.key)
        if (
            not files.is_current(db)
            or (known is None and index.free_key(db, job, key) != key)
            or (before.subject_id and reviews.ruling_on(db, item) != case.ruling)
        ):
            return _Commit.OUTDATED
        if _is_upheld(before, judgement):
            candidates.advance(db, item, Stage.PUBLISH)
            return _Commit.UPHELD
        # A skipped page changes no text, but may be the second source that an audit asks for.
        publish = (
            decision.cross_validation == "accept"
            or entries.using(db, item.candidate_id)
            or assertions.has_history(db, item.candidate_id)
        )
        to = Stage.PUBLISH if publish else None
        if not candidates.advance(db, case.candidate, to, final=decision.outcome != "defer"):
            return _Commit.OVERTAKEN
        profile, subject_id = asdict(case.profile), known
        if subject_id is None:
            [subject_id] = index.add(db, job, [(key, self._encoder.encode(case.profile), profile)])
        standing = {
            "outcome": decision.outcome,
            "credibility": case.source_page.credibility,
            "profile": profile,
            "findings": to_json(replace(judgement.findings, is_held_to_bar=not case.is_exempt)),
        }
        members.place(db, case.candidate, subject_id, standing)
        decisions.add(db, job, self.context.run_id, decision)
        if before.subject_id not in (None, subject_id) and before.decided:
            library.hand_on(db, before.subject_id or 0, subject_id)
        for changed in {known, before.subject_id}:
            if changed is not None:
                library.reindex(db, self._encoder, changed)
        _reopen(db, before, known, judgement)
        return _Commit.TO_PUBLISH if publish else _Commit.FINISHED


def _stays_put(judgement: Judgement) -> bool:
    """Return whether a candidate fits several subjects, and so waits in the one that it has. A new
    subject would draw its old neighbours after it, again and again."""
    resolution = judgement.case.resolution
    is_open = judgement.decision.novelty_verdict is None
    return is_open and bool(resolution.rivals) and not resolution.parted


def _is_upheld(before: Member, judgement: Judgement) -> bool:
    """Return whether an earlier acceptance stands. One that a person gave, or that is exempt from
    the bar, is not undone because later pages make the rules doubt which subject it is about."""
    case = judgement.case
    is_protected = case.is_exempt or (case.ruling is not None and case.ruling.approves)
    return (
        is_protected
        and judgement.decision.deferral in (AMBIGUOUS, UNSURE)
        and before.outcome in ACCEPTED
        and before.decided == replace(case.candidate, waits_for=None)
        and not case.resolution.parted
    )


def _reopen(db: Connection, before: Member, subject_id: int | None, judgement: Judgement) -> None:
    """Have those decided again whose verdicts this one may overturn. Only a new page, a changed
    one, a move or a rejection does so, which is why it comes to an end."""
    decision, candidate = judgement.decision, judgement.case.candidate
    cause = candidate.candidate_id
    rewritten = before.decided is not None and before.decided != replace(candidate, waits_for=None)
    joined = before.decided is None or before.subject_id != subject_id
    discredited = decision.outcome == "reject" and before.outcome != "reject"
    restored = decision.outcome != "reject" and before.outcome == "reject"
    if before.decided and before.subject_id and (joined or rewritten or discredited):
        members.reopen(db, before.subject_id, cause)
    if subject_id and (joined or restored):
        members.reopen(db, subject_id, cause, ["defer"])
        if decision.sensitive and decision.deferral:  # the others did not know it was
            members.reopen(db, subject_id, cause)
    if before.decided is None or rewritten:
        for twin in judgement.case.resolution.twins:
            members.reopen(db, twin.subject_id, cause)
