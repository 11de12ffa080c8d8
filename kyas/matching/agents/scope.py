"""Decides whether a candidate is a named subject of the kind that the job collects."""

from dataclasses import dataclass
from typing import Any, Literal

from kyas.items import Candidate
from kyas.matching.agents.case import Case
from kyas.matching.agents.conversation import TEXT, AgentTool, Prompt, fields, numbered
from kyas.matching.agents.harness import Agent, AgentAnswer
from kyas.matching.deferrals import NO_CATEGORY, UNCONFIRMED, UNTRANSLATED, Requirements
from kyas.matching.encoder import Encoder
from kyas.providers import BadReplyError, Tool
from kyas.providers.base import Json

_INSTRUCTIONS = """\
Say `pass`, with a quote, if `name` names one thing that belongs to `topic` and the facts are \
about it. Say `reject` for a headline, a person, a place, an event in the news, goods on sale or \
anything outside the topic. If the record has no category, give the one of `categories` that fits \
as `category_id`; otherwise give null."""
_CATEGORY = Tool(
    "describe_category", "What belongs in a category.", fields(category_id={"type": "integer"})
)
_PLACE = Tool("locate", "The provinces that a place or a people belongs to.", fields(name=TEXT))


@dataclass(frozen=True, kw_only=True)
class ScopeAnswer(AgentAnswer):
    verdict: Literal["pass", "reject"]
    category_id: int | None = None  # for a candidate that had none


class ScopeAgent(Agent[ScopeAnswer]):
    name = "scope"
    question = "Is this a named subject of the kind that the job collects?"
    floor = 0.0  # the job's `min_confidence` takes its place

    def __init__(self, encoder: Encoder) -> None:
        self._job = job = encoder.job
        self._names = encoder.names
        self._requirements = Requirements(job)
        self._categories = {category.id: category for category in job.categories}

    def context(self, case: Case) -> dict[str, Any]:
        candidate = case.candidate
        category = self._job.category_name(candidate.category_id)
        context = {
            "topic": self._job.topic.description if self._job.topic else self._job.name,
            "name": candidate.entity_name,
            "aliases": candidate.aliases,
            "category": category,
            "province": self._job.province_name(candidate.province_id),
            "facts": list(numbered(candidate).values()),
            "attributes": candidate.attributes,
        }
        choices = {str(c.id): c.name for c in self._categories.values() if category is None}
        return context | {"categories": choices} if choices else context

    def by_rules(self, case: Case) -> ScopeAnswer:
        candidate = case.candidate
        if not case.profile.names:
            return ScopeAnswer(verdict="reject", confidence=1, reason="It has no name.")
        obstacle = self._requirements.obstacle(candidate)
        reason, deferral = obstacle or ("It is a named subject in scope.", None)
        if deferral != UNTRANSLATED and not (candidate.attributes or candidate.facts):
            reason = "The page names it, but has no statement that can stand alone."
            return ScopeAnswer(verdict="reject", confidence=1, reason=reason)
        confidence = candidate.extraction_confidence
        # A page that cannot be cited goes on to be rejected, so that nobody is asked about it.
        may_wait = case.is_citable and not (deferral or case.is_exempt)
        if may_wait and not self._requirements.is_confirmed(candidate):
            reason, deferral = "The page does not bear its name out.", UNCONFIRMED
        return ScopeAnswer(verdict="pass", confidence=confidence, reason=reason, deferral=deferral)

    def by_person(self, case: Case, by_rules: ScopeAnswer) -> ScopeAnswer | None:
        ruling = case.ruling
        if ruling is None:
            return None
        if not ruling.approves:
            reason = f"A person marked it {ruling.label}."
            return ScopeAnswer(verdict="reject", confidence=1, reason=reason)
        lacks_category = by_rules.deferral == NO_CATEGORY and ruling.category_id is None
        if _is_final(by_rules) or lacks_category:
            return None
        reason = "A person approved it."
        return ScopeAnswer(
            verdict="pass", confidence=1, reason=reason, category_id=ruling.category_id
        )

    def prompt(self, case: Case, by_rules: ScopeAnswer) -> Prompt[ScopeAnswer] | None:
        if _is_final(by_rules) or not case.is_citable:
            return None
        unfiled = by_rules.deferral == NO_CATEGORY

        def read(reply: Json) -> ScopeAnswer:
            passed, category_id = reply["verdict"] == "pass", reply["category_id"]
            if passed and not any(map(str.strip, reply["quotes"])):
                raise BadReplyError("a pass needs a quote")
            if passed and unfiled and category_id not in self._categories:
                raise BadReplyError("a pass needs the id of one of the categories")
            return ScopeAnswer(
                verdict=reply["verdict"],
                category_id=int(category_id) if passed and unfiled else None,
                confidence=reply["confidence"],
                reason=reply["reason"],
            )

        reply_fields: dict[str, Json] = {
            "verdict": TEXT | {"enum": ["pass", "reject"]},
            "category_id": {"type": ["integer", "null"]},
        }
        tools = [AgentTool(_CATEGORY, self._describe)] if self._categories else []
        tools += [AgentTool(_PLACE, self._locate)] if self._job.provinces else []
        return Prompt(_INSTRUCTIONS, reply_fields, tools, read, by_rules)

    def would_pass(self, candidate: Candidate) -> bool:
        rules = self._requirements
        return not rules.obstacle(candidate) and rules.is_confirmed(candidate)

    def _describe(self, arguments: Json) -> Json:
        if category := self._categories.get(arguments["category_id"]):
            return {"name": category.name, "kinds": category.kinds}
        return {"categories": {str(c.id): c.name for c in self._categories.values()}}

    def _locate(self, arguments: Json) -> Json:
        found = self._names.provinces_in(arguments["name"].title())
        return {"provinces": list(map(self._job.province_name, found))}


def _is_final(by_rules: ScopeAnswer) -> bool:
    """Return whether it lacks a name, a fact or the job's language, which no judge can supply."""
    return by_rules.verdict == "reject" or by_rules.deferral == UNTRANSLATED
