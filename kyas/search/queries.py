"""Defines a query and its results. All text in them is plain, never markup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from kyas.errors import InputError

MAX_LIMIT = 200
MAX_DEPTH = 10_000
FACET_VALUES = 20


@dataclass(frozen=True)
class Query:
    text: str = ""  # without any, all records in the order of their ranking
    indices: Sequence[str] = ()  # without any, all
    # A record must have one of the values of each facet.
    filters: Mapping[str, Sequence[str]] = field(default_factory=dict)
    facets: Sequence[str] | None = None  # those to count; None for all
    offset: int = 0
    limit: int = 10
    explain: bool = False
    private: bool = False  # the owner's view, with private records; see `searcher.owners_target`

    def __post_init__(self) -> None:
        if not 1 <= self.limit <= MAX_LIMIT:
            raise InputError(f"limit: should be from 1 to {MAX_LIMIT}, not {self.limit}")
        if not 0 <= self.offset <= MAX_DEPTH - self.limit:
            raise InputError(f"pages run from the first result to number {MAX_DEPTH:,}")


@dataclass(frozen=True)
class Snippet:
    text: str
    marks: Sequence[tuple[int, int]] = ()  # start and end, in characters, of the query's words


@dataclass(frozen=True, kw_only=True)
class TermScore:
    """Scores one word in one field: `score = boost * idf * tf`.

    `tf = freq / (freq + k1 * (1 - b + b * length / average_length))`."""

    field: str
    term: str
    score: float
    boost: float
    idf: float
    tf: float
    freq: float
    k1: float
    b: float
    length: float
    average_length: float


@dataclass(frozen=True)
class Explanation:
    """Explains a hit: the scores of the terms and of the signals add up to its score."""

    terms: Sequence[TermScore] = ()
    signals: Mapping[str, float] = field(default_factory=dict)
    criteria: Mapping[str, Any] = field(default_factory=dict)  # of a target that has no score


@dataclass(frozen=True, kw_only=True)
class Hit:
    index: str
    id: str
    title: Snippet
    url: str | None  # with the anchor of `section`
    section: str | None  # the heading above the snippet
    snippet: Snippet
    score: float | None
    document: dict[str, Any]  # as the target holds it: a record, or a part of a long one
    explanation: Explanation | None = None
    private: bool = False


@dataclass(frozen=True, kw_only=True)
class Results:
    """Holds a page of hits. Every number counts records, never their parts."""

    total: int = 0
    hits: Sequence[Hit] = ()
    indices: Mapping[str, int] = field(default_factory=dict)
    facets: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # commonest first
    partial: bool = False  # no record has all of the words, so these have some
