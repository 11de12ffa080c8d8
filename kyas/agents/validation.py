"""Cross-validation by independent sources."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import prod
from typing import Any, Literal

from kyas.agents.harness import Agent, Answer, Case
from kyas.items import Candidate
from kyas.matching.disputes import Dispute, DisputeFinder
from kyas.matching.encoder import Encoder
from kyas.matching.facts import DEFINITION
from kyas.matching.sources import independent
from kyas.matching.text import plain_words

SENSITIVE = "waits for a second independent source: sensitive"
WEAK = "waits for a second independent source: low credibility"

_PER_DISPUTE = 0.9
_SACRED_FACTS = 2


@dataclass(frozen=True, kw_only=True)
class ValidationAnswer(Answer):
    verdict: Literal["accept", "reject"]
    sensitive: bool = False
    sources: list[list[str]] = field(default_factory=list)  # the URLs that count as one source
    disputes: list[Dispute] = field(default_factory=list)


class ValidationAgent(Agent[ValidationAnswer]):
    name = "cross-validation"
    question = "Is it well enough supported to be published?"

    def __init__(self, encoder: Encoder, disputes: DisputeFinder) -> None:
        job = encoder.job
        self._disputes = disputes
        self._minimum = encoder.rules.credibility.minimum
        self._sensitive = {category.id for category in job.categories if category.sensitive}
        self._narrative = {category.id for category in job.categories if category.narrative}
        self._sacred = {
            name: [_spaced(cue) for cue in shape.subject.sensitive_words]
            for name, shape in job.shapes.items()
            if shape.subject
        }

    def context(self, case: Case) -> dict[str, Any]:
        return {
            "sources": [
                {
                    "url": w.url,
                    "candidate_id": w.candidate.candidate_id,
                    "credibility": w.credibility,
                }
                for w in (case.witness, *case.others)
            ],
            "quotes": [fact.quote for fact in case.witness.candidate.facts],
        }

    def by_rules(self, case: Case) -> ValidationAnswer:
        own = case.witness
        if own.credibility < self._minimum:
            reason = f"Its site's credibility, {own.credibility:g}, is below {self._minimum:g}."
            return ValidationAnswer(verdict="reject", confidence=1 - own.credibility, reason=reason)
        witnesses = [*case.others, own]
        groups = independent(witnesses)
        support = 1 - prod(1 - max(witness.credibility for witness in group) for group in groups)
        disputes = self._disputes.find([witness.candidate for witness in witnesses])
        sensitive = any(self._is_sensitive(witness.candidate) for witness in witnesses)
        deferral = WEAK if support < self.floor else None
        reason = f"Independent sources: {len(groups)}, among {len(witnesses)} pages."
        if len(witnesses) == 1:
            reason = "It has one source."
        if sensitive and len(groups) < 2:
            deferral, reason = SENSITIVE, f"{reason} A sensitive subject needs two."
        if disputes:
            reason += f" Disputed, and left out: {', '.join(d.point for d in disputes)}."
        return ValidationAnswer(
            verdict="accept",
            # A disputed fact is left out, so it is no reason to hold back the others.
            confidence=max(support * _PER_DISPUTE ** len(disputes), min(support, self.floor)),
            reason=reason,
            deferral=deferral,
            sensitive=sensitive,
            sources=[[witness.url for witness in group] for group in groups],
            disputes=disputes,
        )

    def _is_sensitive(self, candidate: Candidate) -> bool:
        """By its category, or when it is called sacred more than in passing. A tale may tell of
        sacred things without being one."""
        if candidate.category_id in self._sensitive | self._narrative:
            return candidate.category_id in self._sensitive
        cues = self._sacred.get(candidate.shape, [])
        spelt = ((fact, _spaced(fact.claim)) for fact in candidate.facts)
        sacred = [fact for fact, text in spelt if any(cue in text for cue in cues)]
        return len(sacred) >= min(_SACRED_FACTS, max(len(candidate.facts) // 2, 1)) or any(
            fact.section == DEFINITION for fact in sacred
        )


def _spaced(text: str) -> str:
    return f" {' '.join(plain_words(text))} "
