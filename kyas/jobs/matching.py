"""How a job matches records to subjects, and rates their sources."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, field_validator

from kyas.jobs.linkage import Linkage
from kyas.jobs.schema import InvalidAtError, Section, Words, keys_among
from kyas.jobs.selectors import Regexes

Share = Annotated[float, Field(ge=0, le=1)]
Feature = Literal[
    "bias",
    "same_name", "alias", "shared_alias", "near_spelling", "place_added", "kind_added",
    "other_variety", "words_before", "name_words", "other_place",
    "kindred_category", "other_category", "other_kind",
    "same_province", "kindred_province", "named_province", "neighbour_province", "other_province",
    "same_origin", "other_origin",
    "text", "lists", "slots",
]  # fmt: skip


def _substitutable(rules: dict[str, str]) -> dict[str, str]:
    for pattern, replacement in rules.items():
        try:
            re.sub(pattern, replacement, "")
        except (re.error, IndexError) as error:
            raise InvalidAtError(f"not a regular expression: {error}", pattern) from None
    return rules


Substitutions = Annotated[dict[str, str], AfterValidator(_substitutable)]


class Names(Section):
    """Differences to ignore when comparing names."""

    spelling: Substitutions = {}
    leading: Words = []
    ignored: Words = []
    varieties: Words = []


class Sentences(Section):
    """Differences to ignore when comparing statements."""

    stop_words: Words = []
    synonyms: dict[str, Words] = {}
    stemming: Substitutions = {}


class Contrast(Section):
    """Qualities of one thing that exclude each other, as a broth is clear or cloudy."""

    of: Words
    sides: dict[str, Words] = Field(min_length=2)


class Disputes(Section):
    """The points on which sources can contradict each other, by the label that readers see."""

    origin: str | None = None
    figures: str | None = None
    denials: str | None = None
    other: str = "Statements"  # for those that a model finds
    numbers: dict[str, Regexes] = {}
    contrasts: dict[str, Contrast] = {}
    numerals: dict[str, int] = {}
    range_words: Words = []
    negations: Words = []
    not_negations: Words = []  # such as "not only"

    @field_validator("numbers")
    @classmethod
    def _have_a_number(cls, points: dict[str, list[str]]) -> dict[str, list[str]]:
        for label, patterns in points.items():
            if any(pattern.count("#") != 1 for pattern in patterns):
                raise InvalidAtError('each should hold # once, as in "# dancers"', label)
        return points


class Credibility(Section):
    """Ratings of sources. A site config's `credibility` overrides them."""

    default: Share = 0.6
    minimum: Share = 0.3
    domains: dict[str, Share] = {}


class Matching(Section):
    names: Names = Field(default_factory=Names)
    sentences: Sentences = Field(default_factory=Sentences)
    kindred_categories: list[list[int]] = []
    exclusive_kinds: Words = []  # of the categories' `kinds`: a song is never a dance
    kindred_provinces: list[list[int]] = []
    lists: Words = []
    sequences: Words = []
    slots: dict[str, Annotated[Words, Field(min_length=1)]] = {}  # the properties that fill each
    weights: Annotated[dict[str, float], keys_among(Feature)] = {}
    credibility: Credibility = Field(default_factory=Credibility)
    disputes: Disputes = Field(default_factory=Disputes)
    linkage: Linkage | None = None  # for records, which are compared field by field
