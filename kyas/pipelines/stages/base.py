"""Defines what every stage is given, and what it must implement."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from kyas.documents.pdf import PdfOptions
from kyas.extraction.db import candidates, pages
from kyas.extraction.subjects.text import name_key
from kyas.items import Candidate, Page, Stage
from kyas.jobs import Job
from kyas.jobs.sites import Sites
from kyas.matching.db import baseline
from kyas.providers import Pool
from kyas.publishing.db.deliveries import Promotion
from kyas.store import Store

T = TypeVar("T")


@dataclass(frozen=True)
class Context:
    job: Job
    store: Store
    run_id: int
    sites: Sites = field(default_factory=Sites)
    pool: Pool | None = None
    count: Callable[[str], None] = lambda _: None  # adds one to the stat `kyas/<name>`
    pdf: PdfOptions = field(default_factory=PdfOptions)
    promotion: Promotion | None = None  # of new entries; None in shadow mode

    @cached_property
    def known_names(self) -> frozenset[str]:
        """The baseline's names, which help a job to find the subjects of a page."""
        if not any(shape.subject for shape in self.job.shapes.values()):
            return frozenset()
        with self.store.read() as db:
            return frozenset(map(name_key, baseline.names(db, self.job.name)))


class Step(ABC, Generic[T]):
    """The code of one stage. Its pipeline and `kyas work` both call `run`, off the reactor."""

    stage: ClassVar[Stage]

    def __init__(self, context: Context) -> None:
        self.context = context
        self.job = context.job
        self.store = context.store

    @abstractmethod
    def run(self, item: T) -> Sequence[Any]:
        """Commit the output with the record's next state, and return the items that go on.

        Each has `waits_for` set. One that waits for nothing is a finished record.
        """

    @abstractmethod
    def waiting(self, after: int, limit: int) -> Sequence[tuple[int, T]]:
        """Return the next stored items that wait for this stage, each with its cursor."""

    @abstractmethod
    def set_aside(self, item: T, reason: str) -> None:
        """Leave an item waiting, and say why it could not be finished."""


class PageStep(Step[Page]):
    def waiting(self, after: int, limit: int) -> Sequence[tuple[int, Page]]:
        return pages.waiting(self.store, self.job.name, self.stage, after, limit)

    def set_aside(self, item: Page, reason: str) -> None:
        self.store.write(lambda db: pages.advance(db, self.job.name, item, self.stage, reason))


class CandidateStep(Step[Candidate]):
    def waiting(self, after: int, limit: int) -> Sequence[tuple[int, Candidate]]:
        with self.store.read() as db:
            return candidates.waiting(db, self.job.name, self.stage, after, limit)

    def set_aside(self, item: Candidate, reason: str) -> None:
        self.store.write(lambda db: candidates.advance(db, item, self.stage, reason=reason))
