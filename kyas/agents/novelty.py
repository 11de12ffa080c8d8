"""Novelty, by facts and not by subject."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from kyas.agents.harness import Agent, Answer, Case
from kyas.matching.disputes import DisputeFinder
from kyas.matching.encoder import Encoder
from kyas.matching.facts import Holdings

AMBIGUOUS = "waits for a model or a person: it fits several subjects"


@dataclass(frozen=True, kw_only=True)
class NoveltyAnswer(Answer):
    verdict: Literal["net-new", "enrich", "supplement", "skip"] | None
    new_facts: list[str] = field(default_factory=list)
    new_items: dict[str, list[str]] = field(default_factory=dict)


class NoveltyAgent(Agent[NoveltyAnswer]):
    name = "novelty"
    question = "Does the library already hold these facts?"

    def __init__(self, encoder: Encoder, disputes: DisputeFinder) -> None:
        self._encoder = encoder
        self._disputes = disputes

    def context(self, case: Case) -> dict[str, Any]:
        return {
            "neighbours": [
                {
                    "key": neighbour.key,
                    "names": neighbour.profile.names,
                    "probability": round(neighbour.comparison.probability, 3),
                    "evidence": neighbour.comparison.evidence,
                    "features": neighbour.comparison.features,
                }
                for neighbour in case.resolution.neighbours
            ],
            "held": {w.url: [fact.claim for fact in w.candidate.facts] for w in case.held},
        }

    def by_rules(self, case: Case) -> NoveltyAnswer:
        resolution = case.resolution
        if resolution.rivals:
            reason = f"It fits {' and '.join(n.key for n in resolution.rivals)} alike."
            return NoveltyAnswer(verdict=None, confidence=0, reason=reason, deferral=AMBIGUOUS)
        if match := resolution.match:
            return self._of_known_subject(
                case, f"{match.key} ({match.comparison.evidence})", match.comparison.probability
            )
        if not resolution.neighbours:
            return NoveltyAnswer(verdict="net-new", confidence=1, reason="Nothing is like it.")
        nearest = resolution.neighbours[0]
        return NoveltyAnswer(
            verdict="net-new",
            confidence=1 - nearest.comparison.probability,
            reason=f"The nearest subject, {nearest.key}, is another one.",
        )

    def _of_known_subject(self, case: Case, subject: str, confidence: float) -> NoveltyAnswer:
        if not case.held:
            reason = f"It is about {subject}, which has no entry yet."
            return NoveltyAnswer(verdict="net-new", confidence=confidence, reason=reason)
        candidate, held = case.witness.candidate, [witness.candidate for witness in case.held]
        holdings = Holdings(self._encoder, (c.entity_name or "" for c in (candidate, *held)))
        for other in held:
            holdings.add(other)
        # "Nine dancers" is news to an entry that says seven, though all other words are the same.
        known = {dispute.point: dispute.values for dispute in self._disputes.find(held)}
        contested = [
            dispute.point
            for dispute in self._disputes.find([*held, candidate])
            if dispute.values != known.get(dispute.point)
        ]
        facts, items = holdings.new_facts(candidate), holdings.new_items(candidate)
        news = [f"facts: {len(facts)}"] if facts else []
        news += [f"{name}: {len(lines)}" for name, lines in items.items()]
        news += [f"another view on {point}" for point in contested]
        lacks = f"lacks some of it ({', '.join(news)})" if news else "holds all of it"
        human_made = any(other.baseline_id for other in held)
        return NoveltyAnswer(
            verdict="skip" if not news else "supplement" if human_made else "enrich",
            confidence=confidence,
            reason=f"It is about {subject}, whose entry {lacks}.",
            new_facts=[fact.claim for fact in facts],
            new_items=items,
        )
