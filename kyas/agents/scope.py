"""The scope gate."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from kyas.agents.harness import Agent, Answer, Case
from kyas.items import Candidate
from kyas.jobs import Job
from kyas.matching.facts import LINES

NO_CATEGORY = "waits for a model or a person: no category was found"
UNTRANSLATED = "waits for a model: not in the job's language"


@dataclass(frozen=True, kw_only=True)
class ScopeAnswer(Answer):
    verdict: Literal["pass", "reject"]


class ScopeAgent(Agent[ScopeAnswer]):
    name = "scope"
    question = "Is this a named subject of the kind that the job collects?"

    def __init__(self, job: Job) -> None:
        self._job = job
        self._categories = {category.id: category.name for category in job.categories}

    def context(self, case: Case) -> dict[str, Any]:
        candidate = case.witness.candidate
        return {
            "topic": self._job.topic.description if self._job.topic else None,
            "name": candidate.entity_name,
            "aliases": candidate.aliases,
            "category": self._categories.get(candidate.category_id or -1),
            "language": language_of(candidate),
            "extraction_confidence": candidate.extraction_confidence,
            "facts": [fact.claim for fact in candidate.facts],
            "attributes": candidate.attributes,
        }

    def by_rules(self, case: Case) -> ScopeAnswer:
        candidate = case.witness.candidate
        if not case.profile.names:
            return ScopeAnswer(verdict="reject", confidence=1, reason="It has no name.")
        reason, deferral = self.obstacle(candidate) or ("It is a named subject in scope.", None)
        if not deferral and not _says_something(candidate):
            reason = "The page names it, but has no statement that can stand alone."
            return ScopeAnswer(verdict="reject", confidence=1, reason=reason)
        confidence = candidate.extraction_confidence
        return ScopeAnswer(verdict="pass", confidence=confidence, reason=reason, deferral=deferral)

    def obstacle(self, candidate: Candidate) -> tuple[str, str] | None:
        """Why rules cannot judge a candidate, and what it waits for."""
        language, wanted = language_of(candidate), self._job.language
        if language and wanted and language != wanted.partition("-")[0]:
            return f"Its facts are in {language!r}, and entries in {wanted!r}.", UNTRANSLATED
        if self._categories and candidate.category_id not in self._categories:
            return "It fits none of the job's categories.", NO_CATEGORY
        return None


def language_of(candidate: Candidate) -> str | None:
    return (candidate.language or candidate.source_language or "").partition("-")[0] or None


def _says_something(candidate: Candidate) -> bool:
    return bool(candidate.attributes) or any(fact.section != LINES for fact in candidate.facts)
