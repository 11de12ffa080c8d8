"""Holds what the agents are given to decide on a candidate."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Protocol

from kyas.items import Candidate
from kyas.matching.db.precedents import Precedent
from kyas.matching.db.reviews import Ruling
from kyas.matching.profiles import Profile
from kyas.matching.resolution import Neighbour, Resolution
from kyas.matching.sources import SourcePage


@dataclass(frozen=True)
class Sources:
    """A subject's pages, other than the candidate."""

    others: list[SourcePage] = field(default_factory=list)  # those that could be published from
    held: list[SourcePage] = field(default_factory=list)  # those whose facts the library has
    category_id: int | None = None  # if a curator gave the subject one

    @property
    def human_made(self) -> list[SourcePage]:
        return [page for page in self.held if page.candidate.baseline_id]


class Lookup(Protocol):
    """What an agent may look up. Each call is a short read of its own."""

    def sources(self, subject: Neighbour | None) -> Sources:
        """Return a subject's pages. None stands for a candidate that joins no subject."""

    def precedents(self, resolution: Resolution) -> list[Precedent]:
        """Return a few decisions on other pages of the match, and of similar subjects."""

    def search(self, name: str) -> list[Neighbour]:
        """Return the subjects that have this name, each compared with the candidate."""

    def page_text(self, candidate: Candidate) -> str | None:
        """Return the text of a candidate's page, or None if its body has been dropped."""


@dataclass(frozen=True)
class Case:
    """All that is known when a candidate is decided."""

    source_page: SourcePage
    profile: Profile
    resolution: Resolution
    sources: Sources  # of the match
    lookup: Lookup
    ruling: Ruling | None  # a person's
    precedents: list[Precedent]
    is_citable: bool = True  # by what its page is like
    # It was accepted before pages were judged, and stays so until `kyas redo` or `kyas reextract`.
    is_exempt: bool = False

    @property
    def candidate(self) -> Candidate:
        return self.source_page.candidate

    def with_category(self, category_id: int) -> Case:
        candidate = replace(self.candidate, category_id=category_id, element_id=category_id)
        return replace(
            self,
            source_page=replace(self.source_page, candidate=candidate),
            profile=replace(self.profile, category_id=category_id),
        )

    def with_subject(self, subject: Neighbour | None) -> Case:
        if subject == self.resolution.match:
            return self
        resolution = Resolution(self.resolution.neighbours, subject)
        return replace(
            self,
            resolution=resolution,
            sources=self.lookup.sources(subject),
            precedents=self.lookup.precedents(resolution),
        )
