"""Asks an agent by rules, a person's label or a model, and records its answer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from kyas.matching.agents.case import Case
from kyas.matching.agents.conversation import PRIOR_VERDICTS, Conversation, Prompt
from kyas.matching.db.precedents import Precedent
from kyas.matching.deferrals import MODEL_UNSURE, NO_ANSWER, UNSURE
from kyas.providers import Pool
from kyas.providers.base import Json

RULES = "rules"
PERSON = "a person"

MODEL_FLOOR = 0.7  # a model overstates its confidence
_MAX_SIMILAR = 3  # prior verdicts on similar subjects
_MAX_LENGTH = 200


@dataclass(frozen=True, kw_only=True)
class AgentAnswer:
    confidence: float
    reason: str
    deferral: str | None = None  # a reason from `kyas.matching.deferrals`

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


A = TypeVar("A", bound=AgentAnswer)


class Agent(ABC, Generic[A]):
    name: ClassVar[str]
    question: ClassVar[str]
    floor: ClassVar[float] = 0.5  # a less confident answer is deferred

    @abstractmethod
    def context(self, case: Case) -> dict[str, Any]:
        """Return the evidence for an answer, as JSON."""

    @abstractmethod
    def by_rules(self, case: Case) -> A: ...

    @abstractmethod
    def by_person(self, case: Case, by_rules: A) -> A | None:
        """Return the answer that a person's label gives, if any."""

    @abstractmethod
    def prompt(self, case: Case, by_rules: A) -> Prompt[A] | None:
        """Return what a model is asked, or None if the rules' answer is final."""


@dataclass
class AgentRunner:
    """Asks agents about one case. `trace` records what each was shown and answered."""

    pool: Pool | None
    trace: list[dict[str, Any]] = field(default_factory=list)
    answers: list[AgentAnswer] = field(default_factory=list)
    deferral: str | None = None  # the first reason to wait

    @property
    def judge(self) -> str:
        """Return a person if one answered last, else the models that answered, else the rules."""
        judges = [step["answered_by"] for step in self.trace]
        models = dict.fromkeys(judge for judge in judges if judge not in (RULES, PERSON))
        return PERSON if judges[-1] == PERSON else ", ".join(models) or RULES

    def ask(self, agent: Agent[A], case: Case) -> A:
        """Return an agent's answer. A model that is down raises, so that the stage pauses."""
        step: dict[str, Any] = {
            "agent": agent.name,
            "question": agent.question,
            "context": agent.context(case) | {PRIOR_VERDICTS: prior_verdicts(case, self.trace)},
            "answered_by": RULES,
            "floor": agent.floor,
        }
        answer = agent.by_rules(case)
        unsure = UNSURE
        ruled = agent.by_person(case, answer)
        if ruled:
            answer = ruled
            step["answered_by"] = PERSON
        prompt = agent.prompt(case, answer) if self.pool and not ruled else None
        if self.pool and prompt:
            chat = Conversation(self.pool, prompt, agent.question, step["context"])
            answer = chat.run(charge_to=case.candidate.candidate_id) or prompt.unanswered(NO_ANSWER)
            step |= {"answered_by": chat.model, "turns": chat.turns, "floor": MODEL_FLOOR}
            unsure = MODEL_UNSURE
        deferral = answer.deferral or (unsure if answer.confidence < step["floor"] else None)
        self.deferral = self.deferral or deferral
        self.answers.append(answer)
        self.trace.append(
            step | {"answer": answer.to_json(), "result": "defer" if deferral else "accept"}
        )
        return answer


def prior_verdicts(case: Case, steps: Sequence[Json]) -> Json:
    """Return the answers so far on this candidate, and the decisions on other pages.

    Its own earlier decisions are left out, so a repeat is independent and hits the reply cache."""
    match = case.resolution.match
    own = [p for p in case.precedents if match and p.subject_id == match.subject_id]
    firsts = (
        next((p for p in case.precedents if p.subject_id == neighbour.subject_id), None)
        for neighbour in case.resolution.neighbours
        if neighbour != match
    )
    others = sorted(filter(None, firsts), key=lambda precedent: precedent.label is None)
    parts = {
        "this_hearing": list(map(_step_summary, steps)),
        "same_subject": list(map(_precedent_summary, own)),
        "similar_subjects": list(map(_precedent_summary, others[:_MAX_SIMILAR])),
    }
    return {name: part for name, part in parts.items() if part}


def _step_summary(step: Json) -> Json:
    answer = step["answer"]
    return {
        "agent": step["agent"],
        "verdict": answer["verdict"],
        "confidence": round(answer["confidence"], 2),
        "by": step["answered_by"],
        "reason": answer["reason"][:_MAX_LENGTH],
    }


def _precedent_summary(precedent: Precedent) -> Json:
    decision = precedent.decision
    # A rejection is the last answer, so its reason is the end of the rationale.
    reason = _tail(decision.rationale) if decision.outcome == "reject" else decision.deferral
    shown = {
        "subject": decision.canonical_entity_key,
        "url": decision.source_url[:_MAX_LENGTH],
        "outcome": decision.outcome,
        "by": decision.decided_by,
        "reason": reason,
        "label": precedent.label.value if precedent.label else None,
    }
    return {name: value for name, value in shown.items() if value}


def _tail(text: str) -> str:
    return text if len(text) <= _MAX_LENGTH else f"…{text[1 - _MAX_LENGTH :]}"
