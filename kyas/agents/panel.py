"""The three agents, asked in a fixed order."""

from __future__ import annotations

from typing import Any, Literal
from uuid import uuid4

from kyas.agents.harness import RULES, Case, Hearing
from kyas.agents.novelty import NoveltyAgent
from kyas.agents.scope import ScopeAgent
from kyas.agents.validation import ValidationAgent
from kyas.items import Decision
from kyas.matching.disputes import DisputeFinder
from kyas.matching.encoder import Encoder


class Panel:
    def __init__(self, encoder: Encoder) -> None:
        disputes = DisputeFinder(encoder)
        self.scope = ScopeAgent(encoder.job)
        self._novelty = NoveltyAgent(encoder, disputes)
        self._validation = ValidationAgent(encoder, disputes)

    def decide(self, case: Case, key: str) -> tuple[Decision, list[dict[str, Any]]]:
        """The decision and its trace. A rejection or a deferral ends the hearing."""
        hearing = Hearing(case)
        novelty = validation = None
        scope = hearing.ask(self.scope)
        if scope.verdict == "pass" and not hearing.deferral:
            novelty = hearing.ask(self._novelty)
        if novelty and not hearing.deferral:
            validation = hearing.ask(self._validation)
        verdict: Literal["accept", "reject", "defer"] = (
            validation.verdict if validation else "reject"
        )
        trace_id = uuid4().hex
        decision = Decision(
            decision_id=trace_id,
            candidate_id=case.witness.candidate.candidate_id,
            source_url=case.witness.url,
            canonical_entity_key=key,
            cultural_gate=scope.verdict,
            novelty_verdict=novelty.verdict if novelty else None,
            cross_validation="defer" if hearing.deferral else verdict,
            confidence=round(min(answer.confidence for answer in hearing.answers), 3),
            rationale=" ".join(answer.reason for answer in hearing.answers),
            decided_by=RULES,
            trace_id=trace_id,
            target_pdbi_id=next(filter(None, (w.candidate.baseline_id for w in case.held)), None),
            evidence_refs={
                "neighbors": [neighbour.key for neighbour in case.resolution.neighbours],
                "sources": [witness.url for witness in (case.witness, *case.others)],
            },
            deferral=hearing.deferral,
            sensitive=bool(validation and validation.sensitive),
            independent_sources=len(validation.sources) if validation else 0,
        )
        return decision, hearing.trace
