"""Which subjects one source is not enough for."""

from __future__ import annotations

from kyas.items import DEFINITION, Candidate
from kyas.jobs import Job
from kyas.utils.words import spaced

_SACRED_FACTS = 2


class Sensitivity:
    def __init__(self, job: Job) -> None:
        self._sensitive = {category.id for category in job.categories if category.sensitive}
        self._narrative = {category.id for category in job.categories if category.narrative}
        self._sacred = {
            name: [spaced(cue) for cue in shape.subject.sensitive_words]
            for name, shape in job.shapes.items()
            if shape.subject
        }

    def applies_to(self, candidate: Candidate, filed: int | None = None) -> bool:
        """By its category, or when it is called sacred more than in passing. A tale may tell of
        sacred things without being one. A curator may have `filed` it under another category."""
        category_id = candidate.category_id if filed is None else filed
        if category_id in self._sensitive | self._narrative:
            return category_id in self._sensitive
        cues = self._sacred.get(candidate.shape, [])
        spelt = ((fact, spaced(fact.claim)) for fact in candidate.facts)
        sacred = [fact for fact, text in spelt if any(cue in text for cue in cues)]
        return len(sacred) >= min(_SACRED_FACTS, max(len(candidate.facts) // 2, 1)) or any(
            fact.section == DEFINITION for fact in sacred
        )
