"""Which waiting URL is most likely to be on topic?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kyas.jobs.job import Job
from kyas.relevance.gate import Gate


@dataclass(frozen=True, slots=True)
class Lead:
    """All that is known of a URL before it is fetched."""

    url: str
    anchor: str = ""  # anchor, context and in_main come from the most relevant parent so far
    context: str = ""
    in_main: bool = True
    language: str | None = None
    depth: int = 0
    parents: int = 0  # pages seen linking to it
    parent_relevance: float = 0.0  # the sum of their relevance
    tunnel: int = 0  # off-topic pages in a row before it
    host_pages: int = 0
    host_relevant: int = 0


class LinkModel:
    def __init__(self, job: Job, gate: Gate) -> None:
        self._gate = gate

    def score(self, leads: Sequence[Lead]) -> list[float]:
        """A priority from 0 to 1 for each lead."""
        return [
            0.7 * lead.parent_relevance / (lead.parents + 1)
            + 0.3 * bool(self._gate.keywords.search(lead.anchor))
            for lead in leads
        ]

    def learn(self, lead: Lead, relevance: float) -> None:
        """Take in the gate's verdict on the page that `lead` led to."""

    def dump(self) -> bytes:
        return b""

    def restore(self, state: bytes) -> None:
        """Go on from a dump, unless it was made for another topic or by another version."""
