"""The one way in which an agent is asked, and its answer checked and recorded."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar, Generic, TypeVar

from kyas.matching.profiles import Profile
from kyas.matching.resolution import Resolution
from kyas.matching.sources import Witness

RULES = "rules"
UNSURE = "waits for a model or a person: the rules are unsure"


@dataclass(frozen=True)
class Case:
    """All that is known when a candidate is decided."""

    witness: Witness
    profile: Profile
    resolution: Resolution
    others: list[Witness]  # the subject's other sources that could be published from
    held: list[Witness]  # those of them whose facts the entry has


@dataclass(frozen=True, kw_only=True)
class Answer:
    confidence: float
    reason: str
    deferral: str | None = None  # one of a few fixed phrases, so that deferrals can be counted


A = TypeVar("A", bound=Answer)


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


@dataclass
class Hearing:
    """Puts one case to agents. `trace` has all that each was shown and said."""

    case: Case
    trace: list[dict[str, Any]] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    deferral: str | None = None  # the first reason to wait

    def ask(self, agent: Agent[A]) -> A:
        answer = agent.by_rules(self.case)
        deferral = answer.deferral or (UNSURE if answer.confidence < agent.floor else None)
        self.deferral = self.deferral or deferral
        self.answers.append(answer)
        self.trace.append(
            {
                "agent": agent.name,
                "question": agent.question,
                "context": agent.context(self.case),
                "answered_by": RULES,
                "answer": asdict(answer),
                "floor": agent.floor,
                "result": "defer" if deferral else "accept",
            }
        )
        return answer
