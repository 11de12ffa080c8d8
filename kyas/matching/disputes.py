"""Points on which sources contradict each other."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from kyas.items import Candidate
from kyas.jobs.matching import Contrast
from kyas.matching.encoder import Encoder

_RANGE = r"\s*[-–]\s*"
_REACH = 3  # words between a thing and its quality


@dataclass(frozen=True)
class Side:
    """What one source says on a point, and in which of its facts."""

    candidate_id: str
    source_url: str
    values: list[str]
    claims: list[str]


@dataclass(frozen=True)
class Dispute:
    point: str
    sides: list[Side]

    @property
    def values(self) -> set[str]:
        return {value for side in self.sides for value in side.values}


class DisputeFinder:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._rules = rules = encoder.rules.disputes
        self._provinces = {province.id: province.name for province in encoder.job.provinces}
        self._numerals = {word.casefold(): value for word, value in rules.numerals.items()}
        number = rf"(?:\d+(?:[.,]\d+)*|{_any_of(self._numerals)})"
        span = rf"(?<![\w.,])(?P<number>{number}(?:{_RANGE}{number})?)\b"
        self._numbers = {
            point: [re.compile(pattern.replace("#", span), re.IGNORECASE) for pattern in patterns]
            for point, patterns in rules.numbers.items()
        }
        self._contrasts = {
            point: _contrast_patterns(contrast, rules.negations)
            for point, contrast in rules.contrasts.items()
        }

    def find(self, candidates: Sequence[Candidate]) -> list[Dispute]:
        """A source that allows several values, or a range, agrees with each of them."""
        if len(candidates) < 2:
            return []
        found = list(self._origin(candidates))
        for point in (*self._numbers, *self._contrasts):
            sides = [side for c in candidates if (side := self._side(c, point))]
            if any(not _agree(a.values, b.values) for a, b in combinations(sides, 2)):
                found.append(Dispute(point, sides))
        return found

    def _side(self, candidate: Candidate, point: str) -> Side | None:
        stated = {fact.claim: self._values(fact.claim, point) for fact in candidate.facts}
        values = list(dict.fromkeys(value for values in stated.values() for value in values))
        claims = [claim for claim, values in stated.items() if values]
        return (
            Side(candidate.candidate_id, candidate.source_url, values, claims) if values else None
        )

    def _values(self, claim: str, point: str) -> list[str]:
        if point in self._contrasts:
            return [side for side, said in self._contrasts[point].items() if said.search(claim)]
        spans = (m["number"] for pattern in self._numbers[point] for m in pattern.finditer(claim))
        ends = (re.split(_RANGE, span.casefold()) for span in spans)
        return ["–".join(str(self._numerals.get(end, end)) for end in pair) for pair in ends]

    def _origin(self, candidates: Sequence[Candidate]) -> Iterator[Dispute]:
        """Provinces that differ, or else towns, unless one source names the other's place too."""
        town = self._encoder.names.town
        provinces = [(c, self._provinces.get(c.province_id or -1)) for c in candidates]
        towns = [(c, c.origin if town(c.origin) else None) for c in candidates]
        for places in (provinces, towns) if self._rules.origin else ():
            placed = [(candidate, place) for candidate, place in places if place]
            if any(self._differ(*a, *b) for a, b in combinations(placed, 2)):
                sides = [
                    Side(c.candidate_id, c.source_url, [place], self._naming(c, place, c.origin))
                    for c, place in placed
                ]
                yield Dispute(self._rules.origin or "", sides)
                return

    def _differ(self, a: Candidate, place_a: str, b: Candidate, place_b: str) -> bool:
        same = self._spelt(place_a) == self._spelt(place_b)
        return not (same or self._naming(a, place_b) or self._naming(b, place_a))

    def _naming(self, candidate: Candidate, *places: str | None) -> list[str]:
        wanted = [f" {self._spelt(place)} " for place in places if place]
        spelt = {f.claim: " ".join(self._encoder.speller.words(f.claim)) for f in candidate.facts}
        return [claim for claim, text in spelt.items() if any(p in f" {text} " for p in wanted)]

    def _spelt(self, place: str) -> str:
        return self._encoder.names.town(place) or " ".join(self._encoder.speller.words(place))


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


def _contrast_patterns(contrast: Contrast, negations: list[str]) -> dict[str, re.Pattern[str]]:
    gap = rf"(?:\s+(?!(?:{_any_of(negations)})\b)\w+,?){{0,{_REACH}}}?\s+"
    thing = _any_of(contrast.of)
    return {
        side: re.compile(
            rf"\b(?:(?:{thing}){gap}(?:{_any_of(words)})|(?:{_any_of(words)})\s+(?:{thing}))\b",
            re.IGNORECASE,
        )
        for side, words in contrast.sides.items()
    }


def _agree(a: list[str], b: list[str]) -> bool:
    return any(x == y or _meet(x, y) for x in a for y in b)


def _meet(x: str, y: str) -> bool:
    """Whether two numbers or ranges overlap. Three digits after a separator are thousands."""
    try:
        first, second = (
            [
                float(re.sub(r"[.,](?=\d{3}\b)", "", end).replace(",", "."))
                for end in value.split("–")
            ]
            for value in (x, y)
        )
    except ValueError:
        return False
    return min(first) <= max(second) and min(second) <= max(first)
