"""Splits a subject's name into its own words, its kind, its variety and its place."""

import csv
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

import regex

from kyas.jobs import Job
from kyas.jobs.matching import Names
from kyas.jobs.text import read_text
from kyas.matching.text import Speller

Phrase = tuple[str, ...]
LONG_NAME = 6  # letters from which one typo leaves a name recognisable
_LONGEST_PHRASE = 4
_DOUBLED = regex.compile(r"(?i)\b(\p{L}{3,})\1\b")
_CAPITALISED = regex.compile(r"(?:\p{Lu}\p{L}+[ -]?)+")


@dataclass(frozen=True)
class NameParts:
    """For "Tari Topeng Cirebon": the words `topeng cirebon`, of which the last is a place."""

    words: Phrase
    key: str  # the same however the words are spaced or hyphenated
    without_place: str
    without_kind: str
    without_variety: str
    common: bool  # it is only a kind of thing, a place or a variety
    generic: bool  # without its place it only names a kind of thing
    provinces: frozenset[int]  # of the place that it ends with

    @property
    def shorter(self) -> set[str]:
        return {self.without_place, self.without_kind, self.without_variety} - {self.key}


class NameReader:
    def __init__(self, job: Job, rules: Names, speller: Speller) -> None:
        self._words = speller.words
        self._ignored = {word for text in rules.ignored for word in self._words(text)}
        self._leading = set(map(self._words, rules.leading))
        self._varieties = {word for text in rules.varieties for word in self._words(text)}
        self._kinds = {self._words(kind) for category in job.categories for kind in category.kinds}
        self._places: dict[Phrase, set[int]] = defaultdict(set)
        self._towns: set[Phrase] = set()
        for province in job.provinces:
            for name in (province.name, *province.aliases, *province.peoples, *province.places):
                self._places[self._words(name)].add(province.id)
        for name, province_id in _towns(job):
            words = self._words(name)
            self._places[words].add(province_id)
            self._towns.add(words)
        subjects = [shape.subject for shape in job.shapes.values() if shape.subject]
        self._regions = {self._words(name) for rules in subjects for name in rules.places.regions}
        self.read = lru_cache(maxsize=20_000)(self._read)

    def place(self, text: str) -> str:
        """Return a place's name in one spelling, without a word such as "Kabupaten" before it."""
        words = self._words(text)
        spans = (words[start:] for start in range(len(words)))
        return " ".join(next((span for span in spans if span in self._towns), words))

    def is_place(self, name: str) -> bool:
        """Return whether a name, without its leading words, is only a place or a people."""
        words = self.read(name).words
        return words in self._places or words in self._regions

    def is_town(self, place: str) -> bool:
        """Return whether a place is a regency or city.

        Only those exclude each other: a village, an island or a people may lie in any of them."""
        return tuple(place.split()) in self._towns

    def provinces_in(self, text: str) -> list[int]:
        """Return the provinces of all places that a sentence names with a capital."""
        found: set[int] = set()
        for run in _CAPITALISED.findall(text):
            words = self._words(run)
            while words:
                size = _prefix_length((*words, ""), self._places)
                found.update(self._places.get(words[:size], ()))
                words = words[size or 1 :]
        return sorted(found)

    def _read(self, text: str) -> NameParts:
        # Words are respelt one by one, so "Gadogado" must be two words, as "Gado-gado" is.
        words = self._words(_DOUBLED.sub(r"\1 \1", text))
        while size := _prefix_length(words, self._leading):
            words = words[size:]
        words = tuple(word for word in words if word not in self._ignored) or words
        cut = next((n for n in range(1, len(words)) if words[n:] in self._places), len(words))
        rest = words[_prefix_length(words, self._kinds) :]
        if rest in self._kinds or rest in self._places:
            rest = words  # "Nasi Pecel" is not "Pecel", nor is "Soto Betawi" "Betawi"
        base = (*words[:1], *(word for word in words[1:] if word not in self._varieties))
        if base in self._kinds or self._varieties.issuperset(base):
            base = words  # "Sate Ayam" is not "Sate Kambing"
        return NameParts(
            words=words,
            key="".join(words),
            without_place="".join(words[:cut]),
            without_kind="".join(rest),
            without_variety="".join(base),
            common=words in self._kinds
            or words in self._places
            or self._varieties.issuperset(words),
            generic=words[:cut] in self._kinds,
            provinces=frozenset(self._places.get(words[cut:], ())),
        )


def _prefix_length(words: Phrase, phrases: Collection[Phrase]) -> int:
    """Return the length of the longest phrase that begins `words` and leaves something."""
    sizes = range(min(_LONGEST_PHRASE, len(words) - 1), 0, -1)
    return next((size for size in sizes if words[:size] in phrases), 0)


def _towns(job: Job) -> Iterator[tuple[str, int]]:
    for shape in job.shapes.values():
        if shape.subject and shape.subject.places.divisions:
            yield from _towns_in(read_text(shape.subject.places.divisions))


@lru_cache(maxsize=2)
def _towns_in(table: str) -> list[tuple[str, int]]:
    rows = csv.DictReader(table.splitlines())
    return [(row["name"], int(row["province_id"])) for row in rows if row.get("kind") == "place"]
