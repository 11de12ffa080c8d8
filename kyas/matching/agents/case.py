"""What the agents are given."""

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
        return [source_page for source_page in self.held if source_page.candidate.baseline_id]


class Files(Protocol):
    """What an agent may look up. Each call is a short read of its own."""

    def sources(self, subject: Neighbour | None) -> Sources:
        """Without `subject`, those of a candidate that stays alone."""

    def precedents(self, resolution: Resolution) -> list[Precedent]:
        """A few decisions on the other pages of the match, and of each subject that is like it."""

    def search(self, name: str) -> list[Neighbour]:
        """The subjects that go by a name, each compared with the candidate as it is."""

    def page_text(self, candidate: Candidate) -> str | None:
        """None once the body has been dropped."""


@dataclass(frozen=True)
class Case:
    """All that is known when a candidate is decided."""

    source_page: SourcePage
    profile: Profile
    resolution: Resolution
    sources: Sources  # of the match
    files: Files
    ruling: Ruling | None  # a person's
    precedents: list[Precedent]
    is_citable: bool = True  # by what its page is like
    # It was accepted before pages were judged, and stays so until `kyas redo` or `kyas reextract`.
    is_exempt: bool = False

    @property
    def candidate(self) -> Candidate:
        return self.source_page.candidate

    def filed_under(self, category_id: int) -> Case:
        candidate = replace(self.candidate, category_id=category_id, element_id=category_id)
        return replace(
            self,
            source_page=replace(self.source_page, candidate=candidate),
            profile=replace(self.profile, category_id=category_id),
        )

    def about(self, subject: Neighbour | None) -> Case:
        if subject == self.resolution.match:
            return self
        resolution = Resolution(self.resolution.neighbours, subject)
        return replace(
            self,
            resolution=resolution,
            sources=self.files.sources(subject),
            precedents=self.files.precedents(resolution),
        )
