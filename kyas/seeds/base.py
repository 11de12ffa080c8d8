"""What a seed source is. A plugin subclasses `Source` or `Service`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import TYPE_CHECKING, ClassVar

from pydantic import Field

from kyas.jobs.crawl import WebUrls
from kyas.jobs.seeding import DeclaredSource
from kyas.providers.base import Json

if TYPE_CHECKING:
    from kyas.seeds.client import SourceClient


@dataclass(frozen=True)
class Seed:
    url: str
    title: str = ""
    about: str | None = None  # if given, this or the title must hold a keyword of the job's topic


@dataclass(frozen=True)
class Batch:
    """One page of a source's answer to one query."""

    seeds: Sequence[Seed]
    cursor: Json | None = None  # asks for the next page; None after the last
    branches: Mapping[str, Json] = field(default_factory=dict)  # new queries, each with its cursor


class Source(DeclaredSource):
    """The base of seed sources, which give a crawl its start URLs.

    Its fields are its keys in the job file. It keeps no state: all of that is in the cursor.
    """

    searches: ClassVar[bool] = False  # it takes the job's queries, coverage gaps and wanted names
    exact_names: ClassVar[bool] = False  # it finds a name only if no other word is added
    named_by_user: ClassVar[bool] = False  # so the address rule lets its hosts through

    @property
    def queries(self) -> Sequence[str]:
        """Return the queries that the source begins with."""
        return [] if self.searches else [""]

    @property
    def content(self) -> str:
        """Return what decides the source's answers. When it changes, the source is read anew."""
        return self.model_dump_json(exclude_defaults=True)

    @property
    def fingerprint(self) -> str:
        return blake2b(self.content.encode(errors="replace"), digest_size=8).hexdigest()

    @abstractmethod
    def read(self, client: SourceClient, query: str, cursor: Json) -> Batch:
        """Return one page of the answer to a query. The cursor of a first page is empty.

        Raise `ProviderError` if the service is at fault, or `RejectedError` if the query is."""


class Service(Source):
    """A source with one or more addresses. Its client is bound to one that works."""

    url: WebUrls = Field(min_length=1)
