"""The one way in which an agent is asked, and its answer checked and recorded."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from kyas.matching.agents import priors
from kyas.matching.agents.case import Case
from kyas.matching.agents.conversation import Conversation, Inquiry
from kyas.providers import Pool

RULES = "rules"
PERSON = "a person"

UNSURE = "waits for a model or a person: the rules are unsure"
MODEL_UNSURE = "waits for a person: the model is unsure"
NO_ANSWER = "waits for a person: the model gave no usable answer"

MODEL_FLOOR = 0.7  # what a model says of its own confidence runs high


@dataclass(frozen=True, kw_only=True)
class AgentAnswer:
    confidence: float
    reason: str
    deferral: str | None = None  # one of a few fixed phrases, so that deferrals can be counted

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


A = TypeVar("A", bound=AgentAnswer)


class Agent(ABC, Generic[A]):
    """One question about a case."""

    name: ClassVar[str]
    question: ClassVar[str]
    floor: ClassVar[float] = 0.5

    @abstractmethod
    def context(self, case: Case) -> dict[str, Any]:
        """What an answer has to rest on, as JSON."""

    @abstractmethod
    def by_rules(self, case: Case) -> A: ...

    @abstractmethod
    def by_person(self, case: Case, by_rules: A) -> A | None:
        """None unless a person's ruling settles this question."""

    @abstractmethod
    def inquiry(self, case: Case, by_rules: A) -> Inquiry[A] | None:
        """What a model is asked. None where the rules' answer is no matter of judgement."""


@dataclass
class Hearing:
    """Puts a case to agents. `trace` has all that each was shown and said."""

    pool: Pool | None
    trace: list[dict[str, Any]] = field(default_factory=list)
    answers: list[AgentAnswer] = field(default_factory=list)
    deferral: str | None = None  # the first reason to wait

    @property
    def judge(self) -> str:
        """A person if one had the last word, else the models if any had a say, else the rules."""
        judges = [step["answered_by"] for step in self.trace]
        models = dict.fromkeys(judge for judge in judges if judge not in (RULES, PERSON))
        return PERSON if judges[-1] == PERSON else ", ".join(models) or RULES

    def ask(self, agent: Agent[A], case: Case) -> A:
        """Raises the pool's `ExhaustedError` when the model is down, so that the stage pauses."""
        step: dict[str, Any] = {
            "agent": agent.name,
            "question": agent.question,
            "context": agent.context(case) | {priors.KEY: priors.prior_verdicts(case, self.trace)},
            "answered_by": RULES,
            "floor": agent.floor,
        }
        answer, unsure = agent.by_rules(case), UNSURE
        if ruled := agent.by_person(case, answer):
            answer, step["answered_by"] = ruled, PERSON
        elif self.pool and (inquiry := agent.inquiry(case, answer)):
            talk = Conversation(self.pool, inquiry, agent.question, step["context"])
            reply = talk.run(charge_to=case.candidate.candidate_id)
            step |= {"answered_by": talk.model, "turns": talk.turns, "floor": MODEL_FLOOR}
            answer, unsure = reply or inquiry.unanswered(NO_ANSWER), MODEL_UNSURE
        deferral = answer.deferral or (unsure if answer.confidence < step["floor"] else None)
        self.deferral = self.deferral or deferral
        self.answers.append(answer)
        self.trace.append(
            step | {"answer": answer.to_json(), "result": "defer" if deferral else "accept"}
        )
        return answer
