"""Asks the three agents in order, and turns their answers into a decision."""

from dataclasses import dataclass, replace
from math import prod
from typing import Any
from uuid import uuid4

from kyas.items import Decision
from kyas.matching.agents.case import Case
from kyas.matching.agents.conversation import CAPABILITY
from kyas.matching.agents.harness import PERSON, RULES, AgentRunner
from kyas.matching.agents.novelty import NoveltyAgent, NoveltyAnswer, addition_to
from kyas.matching.agents.scope import ScopeAgent
from kyas.matching.agents.validation import ValidationAgent, ValidationAnswer
from kyas.matching.disputes import DisputeFinder
from kyas.matching.encoder import Encoder
from kyas.matching.sources import Findings
from kyas.providers import Pool


@dataclass(frozen=True)
class Judgement:
    decision: Decision
    case: Case  # with the category and the subject that the agents gave it
    findings: Findings
    trace: list[dict[str, Any]]


class Agents:
    def __init__(self, encoder: Encoder, pool: Pool | None) -> None:
        disputes = DisputeFinder(encoder)
        self._pool = pool if pool and pool.offers(CAPABILITY) else None
        self.scope = ScopeAgent(encoder)
        self._novelty = NoveltyAgent(encoder, disputes)
        self._validation = ValidationAgent(encoder, disputes)

    def decide(self, case: Case, own_key: str) -> Judgement:
        """Ask until an agent rejects or defers. `own_key` is used if no known subject matches."""
        runner = AgentRunner(self._pool)
        labels = _labels(case)
        novelty = validation = None
        scope = runner.ask(self.scope, case)
        if scope.verdict == "pass" and not runner.deferral:
            case = case if scope.category_id is None else case.with_category(scope.category_id)
            novelty = runner.ask(self._novelty, case)
        if novelty and not runner.deferral:
            case = case.with_subject(novelty.subject)
            validation = runner.ask(self._validation, case)
        verdict = novelty.verdict if novelty else None
        if verdict == "skip" and validation and validation.contradictions:
            verdict = addition_to(case.sources.held)
        accepted = validation.verdict if validation else "reject"
        match = case.resolution.match
        baseline_ids = (page.candidate.baseline_id for page in case.sources.human_made)
        trace_id = uuid4().hex
        decision = Decision(
            decision_id=trace_id,
            candidate_id=case.candidate.candidate_id,
            source_url=case.source_page.url,
            canonical_entity_key=match.key if match else own_key,
            cultural_gate=scope.verdict,
            novelty_verdict=verdict,
            cross_validation="defer" if runner.deferral else accepted,
            confidence=round(_confidence(runner, validation), 3),
            rationale=" ".join(answer.reason for answer in runner.answers),
            decided_by=runner.judge,
            trace_id=trace_id,
            target_pdbi_id=next(baseline_ids, None),
            evidence_refs={
                "neighbors": [neighbour.key for neighbour in case.resolution.neighbours],
                "sources": [page.url for page in (case.source_page, *case.sources.others)],
            },
            labels=labels,
            deferral=runner.deferral,
            sensitive=bool(validation and validation.sensitive),
            independent_sources=len(validation.sources) if validation else 0,
        )
        findings = _findings(decision, novelty, validation)
        if decision.decided_by == PERSON:  # who did not weigh its facts one by one
            earlier = case.source_page.findings
            findings = replace(
                findings, withheld=earlier.withheld, contradictions=earlier.contradictions
            )
        return Judgement(decision, case, findings, runner.trace)


def _confidence(runner: AgentRunner, validation: ValidationAnswer | None) -> float:
    """Return the chance that a rejection is right, or else that an entry from it would be."""
    last = runner.answers[-1]
    confidences = [answer.confidence for answer in runner.answers]
    if getattr(last, "verdict", None) == "reject":
        return last.confidence
    if validation and runner.judge not in (RULES, PERSON):
        return min(*confidences, validation.support)  # a model is no surer than its sources
    return prod(confidences)


def _labels(case: Case) -> dict[str, bool]:
    """Return the labels that a person has given the candidate."""
    labels = {"is_accepted": case.ruling.approves} if case.ruling else {}
    if case.resolution.ruled or case.resolution.parted:
        labels["is_duplicate"] = case.resolution.ruled
    return labels


def _findings(
    decision: Decision, novelty: NoveltyAnswer | None, validation: ValidationAnswer | None
) -> Findings:
    findings = Findings(judge=decision.decided_by, confidence=decision.confidence)
    if novelty is None or validation is None:
        return findings
    disputed = {contradiction.claim for contradiction in validation.contradictions}
    return replace(
        findings,
        sensitive=validation.sensitive,
        withheld=sorted({*novelty.repeated} - disputed | {*validation.unsupported}),
        contradictions=validation.contradictions,
    )
