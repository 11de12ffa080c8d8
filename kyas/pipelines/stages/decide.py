"""The decide stage finds which subject a candidate is about, and what becomes of its facts.

A candidate is judged outside any transaction, and again if its subjects have changed meanwhile.
"""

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
from kyas.matching.db import assertions, decisions, index, links, members, reviews
from kyas.matching.db.members import ACCEPTED, Member
from kyas.matching.deferrals import AMBIGUOUS, UNSURE, Requirements
from kyas.matching.encoder import Encoder
from kyas.matching.linkage.stored import Clusters
from kyas.matching.resolution import entity_key
from kyas.matching.sources import SourcePage, credibility
from kyas.pipelines.stages.base import CandidateStep, Context
from kyas.publishing.db import entries
from kyas.store import privacy
from kyas.store.blobs import trace_key
from kyas.store.serialise import to_json


class _Result(Enum):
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
        with self.store.read() as db:
            is_private = privacy.is_private(db, item.candidate_id)
        if is_private:
            self.store.write(lambda db: _pass_over(db, item))
            return []
        result = _Result.OUTDATED
        while result is _Result.OUTDATED:
            decision, result = self._attempt(item)
        if result in (_Result.OVERTAKEN, _Result.UPHELD):
            return []
        self.context.count(f"decisions/{decision.outcome}")
        if result is _Result.TO_PUBLISH:
            return [replace(decision, waits_for=Stage.PUBLISH)]
        pages.drop_unneeded(self.store, self.job.name, item.source_url)
        return []

    def _attempt(self, item: Candidate) -> tuple[Decision, _Result]:
        context, case, own_key = self._load_case(item)
        judgement = self._agents.decide(case, own_key)
        trace = trace_key(judgement.decision.trace_id)
        self.store.blobs.put(trace, json.dumps({"steps": judgement.trace}).encode())
        result = self.store.write(lambda db: self._commit(db, item, context, judgement))
        if result not in (_Result.FINISHED, _Result.TO_PUBLISH):
            self.store.blobs.delete(trace)
        return judgement.decision, result

    def _load_case(self, item: Candidate) -> tuple[DecisionContext, Case, str]:
        """Return the context, the case, and the key to use if the candidate starts a subject."""
        with self.store.read() as db:
            member = members.get(db, item.candidate_id)
            if member is None:
                raise LookupError("the candidate was never encoded")
            context = DecisionContext(
                self.store, self._matcher, item, member, self._agents.scope.would_pass
            )
            resolution = context.find_match(db)
            ruling = reviews.ruling_on(db, item) if member.subject_id else None
            wanted = entity_key(context.profile)
            key = context.alone.key if context.alone else index.free_key(db, self.job.name, wanted)
        trust = credibility(item.source_url, self._encoder.rules.credibility, self.context.sites)
        source_page = SourcePage(item, member.sketch, trust, library.findings_of(member))
        sources = context.sources(resolution.match)
        precedents = context.precedents(resolution)
        case = Case(source_page, context.profile, resolution, sources, context, ruling, precedents)
        is_old = item.source.citable is None and not source_page.findings.is_held_to_bar
        is_exempt = is_old and member.outcome in ACCEPTED
        return context, replace(case, is_citable=self._is_citable(item), is_exempt=is_exempt), key

    def _is_citable(self, candidate: Candidate) -> bool:
        """Return whether a page may be cited. One with a configured credibility always may."""
        site = self.context.sites.get(candidate.source_url)
        is_vouched_for = site is not None and site.credibility is not None
        return is_vouched_for or self._requirements.is_citable(candidate)

    def _commit(
        self, db: Connection, item: Candidate, context: DecisionContext, judgement: Judgement
    ) -> _Result:
        job = self.job.name
        case, decision = judgement.case, judgement.decision
        key = decision.canonical_entity_key
        before = context.member
        known = context.alone.id if context.alone else None
        if case.resolution.match:
            known = case.resolution.match.subject_id
        if before.subject_id and _stays_put(judgement):
            [current_subject] = index.load(db, [before.subject_id])
            known = current_subject.id
            decision = replace(decision, canonical_entity_key=current_subject.key)
        if (
            not context.is_current(db)
            or (known is None and index.free_key(db, job, key) != key)
            or (before.subject_id and reviews.ruling_on(db, item) != case.ruling)
        ):
            return _Result.OUTDATED
        if _is_upheld(before, judgement):
            candidates.advance(db, item, Stage.PUBLISH)
            return _Result.UPHELD
        # A skipped page changes no text, but may be the second source that an audit asks for.
        publish = (
            decision.cross_validation == "accept"
            or entries.using(db, item.candidate_id)
            or assertions.has_history(db, item.candidate_id)
        )
        to = Stage.PUBLISH if publish else None
        if not candidates.advance(db, case.candidate, to, final=decision.outcome != "defer"):
            return _Result.OVERTAKEN
        profile = asdict(case.profile)
        subject_id = known
        if subject_id is None:
            [subject_id] = index.add(db, job, [(key, self._encoder.encode(case.profile), profile)])
        member_columns = {
            "outcome": decision.outcome,
            "credibility": case.source_page.credibility,
            "profile": profile,
            "findings": to_json(replace(judgement.findings, is_held_to_bar=not case.is_exempt)),
        }
        members.place(db, case.candidate, subject_id, member_columns)
        decisions.add(db, job, self.context.run_id, decision)
        if before.subject_id not in (None, subject_id) and before.decided:
            library.copy_corrections(db, before.subject_id or 0, subject_id)
        for changed in {known, before.subject_id}:
            if changed is not None:
                library.reindex(db, self._encoder, changed)
        _reopen(db, before, known, judgement)
        return _Result.TO_PUBLISH if publish else _Result.FINISHED


class LinkageDecideStep(CandidateStep):
    """Puts a record into the cluster of its duplicates, in a job with `matching.linkage`."""

    stage = Stage.DECIDE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._clusters = Clusters(self.job, context.run_id)

    def run(self, item: Candidate) -> list[Candidate]:
        def commit(db: Connection) -> links.Linked | None:
            if not candidates.advance(db, item, Stage.PUBLISH):
                return None
            own = links.get(db, item.candidate_id)
            if own is None:
                raise LookupError("the candidate was never encoded")
            self._clusters.relink_around(db, own, deciding=True)
            return links.get(db, item.candidate_id)

        linked = self.store.write(commit)
        if linked is None:
            return []
        self.context.count("decisions/skip" if linked.evidence else "decisions/net-new")
        return [replace(item, waits_for=Stage.PUBLISH)]


def _pass_over(db: Connection, item: Candidate) -> None:
    """Leave a private candidate undecided. The publish stage takes it out of any subject."""
    if privacy.is_private(db, item.candidate_id):
        member = members.get(db, item.candidate_id)
        candidates.advance(db, item, Stage.PUBLISH if member and member.outcome else None)


def _stays_put(judgement: Judgement) -> bool:
    """Return whether a candidate fits several subjects, and so waits in the one that it has."""
    # A new subject would draw its old neighbours after it, again and again.
    resolution = judgement.case.resolution
    is_open = judgement.decision.novelty_verdict is None
    return is_open and bool(resolution.rivals) and not resolution.parted


def _is_upheld(before: Member, judgement: Judgement) -> bool:
    """Return whether an approved or exempt acceptance outlasts a new doubt about its subject."""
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
    """Queue for a new decision the candidates whose verdicts this one may overturn."""
    # Only a new page, a changed one, a move or a rejection does so, so this cannot loop.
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
        if decision.sensitive and decision.deferral:  # the others were judged as not sensitive
            members.reopen(db, subject_id, cause)
    if before.decided is None or rewritten:
        for twin in judgement.case.resolution.twins:
            members.reopen(db, twin.subject_id, cause)
