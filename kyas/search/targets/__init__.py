"""Where indices are kept. A plugin subclasses `Target`, in the entry point group `kyas.search`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import ClassVar
from urllib.parse import SplitResult, urlsplit

from kyas.errors import InputError
from kyas.providers.base import AccessError, RejectedError, UnavailableError
from kyas.providers.http import UNAUTHORISED, FaultKind, classify
from kyas.providers.keys import Key
from kyas.search.documents import Document
from kyas.search.layout import IndexLayout
from kyas.search.queries import Explanation, Query
from kyas.store import Store

__all__ = [
    "AccessError",
    "Found",
    "Index",
    "Match",
    "RejectedError",
    "Setup",
    "Target",
    "UnavailableError",
]


@dataclass(frozen=True, kw_only=True)
class Setup:
    store: Store
    url: str | None
    user: str | None
    key: Key

    def split_url(self) -> SplitResult:
        with suppress(ValueError):
            parts = urlsplit((self.url or "").strip().rstrip("/"))
            if "@" in parts.netloc:
                raise InputError(f"KYAS_SEARCH_URL: give the password in {self.key.variable}")
            if parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0:
                return parts._replace(netloc=parts.netloc.lower(), query="", fragment="")
        raise InputError("KYAS_SEARCH_URL: should be the server's http(s) URL")

    def fault(self, status: int | None, said: str) -> Exception:
        """Return the error for an HTTP status, or for no reply (None)."""
        words = " ".join(self.key.hide_in_error(said).replace("\0", "").split())[:300]
        message = f"HTTP {status}: {words}" if status else f"no reply ({words})"
        fault = classify(status)
        if status in UNAUTHORISED:
            names = f"KYAS_SEARCH_USER and {self.key.variable}"
            return AccessError(f"it refuses the credentials ({message}); check {names}")
        if fault is FaultKind.ACCESS:
            return AccessError(message)
        return RejectedError(message) if fault is FaultKind.REQUEST else UnavailableError(message)


@dataclass(frozen=True)
class Index:
    """One build of an index."""

    name: str  # as a tuning gives it
    alias: str  # with the prefix: where the live build is found
    build: str  # its own name, which no other build has
    layout: IndexLayout
    live: bool


@dataclass(frozen=True)
class Match:
    index: Index
    document: Document
    score: float | None
    explanation: Explanation | None


@dataclass
class Found:
    matches: list[Match] = field(default_factory=list)  # the page that was asked for
    totals: Counter[str] = field(default_factory=Counter)  # by index
    facets: dict[str, Counter[str]] = field(default_factory=dict)


class Target(ABC):
    """The constructor checks the setup, raising InputError, and contacts nothing."""

    max_bytes: ClassVar[int | None] = None  # of one document, unless a setting says otherwise

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @property
    @abstractmethod
    def address(self) -> str:
        """Return the key under which sent records are stored, however the URL is spelt."""

    @abstractmethod
    def count(self, alias: str) -> int:
        """Count the documents under a name, whoever put them there."""

    @abstractmethod
    def exists(self, index: Index) -> bool: ...

    @abstractmethod
    def create(self, index: Index) -> None:
        """Create an empty index with the settings of its layout."""

    @abstractmethod
    def write(self, index: Index, documents: Sequence[Document], removed: Sequence[str]) -> None:
        """Add or replace documents by their `objectID`, and remove others by theirs."""

    def refresh(self, index: Index) -> None:  # noqa: B027
        """Return once all that was written can be found."""

    @abstractmethod
    def swap(self, new: Index, old: Index | None) -> None:
        """Let the alias lead to `new` in one step, and keep `old` under its own name."""

    @abstractmethod
    def drop(self, index: Index) -> None:
        """Delete an index, which may be gone already."""

    @abstractmethod
    def search(
        self, indices: Sequence[Index], query: Query, words: Sequence[str], *, all_words: bool
    ) -> Found:
        """Search for the query's `words`. Each record counts once; `query.facets` is not None."""

    def close(self) -> None:  # noqa: B027
        """Close any connections."""
