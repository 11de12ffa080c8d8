"""Names, taken apart into what tells subjects apart and what does not."""

from __future__ import annotations

import csv
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache

from kyas.jobs import Job
from kyas.jobs.matching import Names
from kyas.jobs.text import read_text
from kyas.matching.text import Speller

Phrase = tuple[str, ...]
_LONGEST_PHRASE = 4


@dataclass(frozen=True)
class Name:
    """For "Tari Topeng Cirebon": the words `topeng cirebon`, of which the last is a place."""

    words: Phrase
    key: str  # the same however the words are spaced or hyphenated
    without_place: str
    without_kind: str
    place: str
    provinces: frozenset[int]  # where that place is


class NameReader:
    def __init__(self, job: Job, rules: Names, speller: Speller) -> None:
        self._words = speller.words
        self._ignored = {word for text in rules.ignored for word in self._words(text)}
        self._leading = set(map(self._words, rules.leading))
        self._kinds = {self._words(kind) for category in job.categories for kind in category.kinds}
        self._places: dict[Phrase, set[int]] = defaultdict(set)
        self._towns: set[Phrase] = set()
        for province in job.provinces:
            for name in (province.name, *province.aliases, *province.peoples, *province.places):
                self._places[self._words(name)].add(province.id)
        for name, province_id in _towns(job):
            self._places[self._words(name)].add(province_id)
            self._towns.add(self._words(name))
        self.read = lru_cache(maxsize=20_000)(self._read)

    def town(self, origin: str | None) -> str | None:
        """The regency or city that an origin names. Only these are known to exclude each other:
        a village, an island or a people may lie in any of them."""
        words = self._words(origin or "")
        spans = (words[start:] for start in range(len(words)))
        return next((" ".join(span) for span in spans if span in self._towns), None)

    def _read(self, text: str) -> Name:
        words = self._words(text)
        while size := _opening(words, self._leading):
            words = words[size:]
        words = tuple(word for word in words if word not in self._ignored) or words
        cut = next((n for n in range(1, len(words)) if words[n:] in self._places), len(words))
        rest = words[_opening(words, self._kinds) :]
        if rest in self._kinds or rest in self._places:
            rest = words  # "Nasi Pecel" is not "Pecel", nor is "Soto Betawi" "Betawi"
        return Name(
            words=words,
            key="".join(words),
            without_place="".join(words[:cut]),
            without_kind="".join(rest),
            place="".join(words[cut:]),
            provinces=frozenset(self._places.get(words[cut:], ())),
        )


def _opening(words: Phrase, phrases: Collection[Phrase]) -> int:
    """The length of the longest phrase that opens `words` and leaves something."""
    sizes = range(min(_LONGEST_PHRASE, len(words) - 1), 0, -1)
    return next((size for size in sizes if words[:size] in phrases), 0)


def _towns(job: Job) -> Iterator[tuple[str, int]]:
    for shape in job.shapes.values():
        if shape.subject and (file := shape.subject.places.divisions):
            for row in csv.DictReader(read_text(file).splitlines()):
                if row.get("kind") == "place":
                    yield row["name"], int(row["province_id"])
