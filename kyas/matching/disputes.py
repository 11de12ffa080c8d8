"""Finds the points on which sources contradict each other."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import regex

from kyas.items import Candidate
from kyas.jobs.matching import Contrast
from kyas.matching.encoder import Encoder, first_fact
from kyas.matching.text import share

_SAME_WORDS = 0.75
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
    def claims(self) -> set[str]:
        return {claim for side in self.sides for claim in side.claims}

    @property
    def values(self) -> set[str]:
        return {value for side in self.sides for value in side.values}


class DisputeFinder:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._rules = rules = encoder.rules.disputes
        self._numerals = {word.casefold(): value for word, value in rules.numerals.items()}
        self._range = rf"(?:\s*[-–]\s*|\s+(?:{_any_of(rules.range_words)})\s+)"
        number = rf"(?:\d+(?:[.,]\d+)*|{_any_of(self._numerals)})"
        span = rf"(?<![\w.,])(?P<number>{number}(?:{self._range}{number})?)\b"
        self._figure = regex.compile(span, regex.IGNORECASE)
        self._negation = regex.compile(
            rf"\b(?:(?:{_any_of(rules.not_negations)})\b(*SKIP)(*FAIL)|{_any_of(rules.negations)})\b",
            regex.IGNORECASE,
        )
        self._numbers = {
            point: [
                regex.compile(pattern.replace("#", span), regex.IGNORECASE) for pattern in patterns
            ]
            for point, patterns in rules.numbers.items()
        }
        self._contrasts = {
            point: _contrast_patterns(contrast, rules.negations)
            for point, contrast in rules.contrasts.items()
        }

    def find(self, candidates: Sequence[Candidate]) -> list[Dispute]:
        """Return the disputes. A source that gives several values, or a range, agrees with each."""
        if len(candidates) < 2:
            return []
        rules = self._rules
        found = list(self._origin(candidates, rules.origin)) if rules.origin else []
        for point in (*self._numbers, *self._contrasts):
            sides = [side for candidate in candidates for side in self._side(candidate, point)]
            if any(not _agree(a.values, b.values) for a, b in combinations(sides, 2)):
                found.append(Dispute(point, sides))
        for label, find_sides in ((rules.figures, self._figures), (rules.denials, self._denials)):
            known = {claim for dispute in found for claim in dispute.claims}
            sides = list(find_sides(candidates, known)) if label else []
            if label and sides:
                found.append(Dispute(label, sides))
        return found

    def beside(self, held: Sequence[Candidate], pages: Sequence[Candidate]) -> list[Dispute]:
        """Return the disputes among pages, and between them and the entries that people made."""
        crawled = {page.candidate_id for page in pages}
        found = self.find([*held, *pages])
        return [d for d in found if any(side.candidate_id in crawled for side in d.sides)]

    def _side(self, candidate: Candidate, point: str) -> Iterator[Side]:
        stated = {fact.claim: self._values(fact.claim, point) for fact in candidate.facts}
        values = list(dict.fromkeys(value for values in stated.values() for value in values))
        claims = [claim for claim, values in stated.items() if values]
        if values:
            yield Side(candidate.candidate_id, candidate.source_url, values, claims)

    def _values(self, claim: str, point: str) -> list[str]:
        if point in self._contrasts:
            return [side for side, said in self._contrasts[point].items() if said.search(claim)]
        return [span for pattern in self._numbers[point] for span in self._spans(pattern, claim)]

    def _spans(self, pattern: regex.Pattern[str], claim: str) -> list[str]:
        """Return the numbers and ranges in a claim, in digits."""
        ends = (
            regex.split(self._range, found["number"].casefold())
            for found in pattern.finditer(claim)
        )
        return ["–".join(str(self._numerals.get(end, end)) for end in pair) for pair in ends]

    def _origin(self, candidates: Sequence[Candidate], point: str) -> Iterator[Dispute]:
        """Yield a dispute if two definitions give different towns and neither names the other."""
        names = self._encoder.names
        towns = ((c, names.place(c.origin or "")) for c in candidates)
        placed = [(c, t) for c, t in towns if names.is_town(t) and self._mentions(first_fact(c), t)]
        if any(
            not (self._mentions(first_fact(a), of_b) or self._mentions(first_fact(b), of_a))
            for (a, of_a), (b, of_b) in combinations(placed, 2)
        ):
            sides = [
                Side(c.candidate_id, c.source_url, [c.origin or ""], [first_fact(c)])
                for c, _ in placed
            ]
            yield Dispute(point, sides)

    def _mentions(self, claim: str, place: str) -> bool:
        return f" {place} " in f" {' '.join(self._encoder.speller.words(claim))} "

    def _figures(self, candidates: Sequence[Candidate], known: set[str]) -> Iterator[Side]:
        """Yield the sentences that differ in their numbers and in little else."""
        counted = []
        for candidate, claim in _claims(candidates, known):
            if figures := self._spans(self._figure, claim):
                keywords = self._encoder.speller.keywords([self._figure.sub("", claim)])
                counted.append((candidate, claim, figures, frozenset(keywords)))
        for candidate, claim, figures, words in counted:
            if any(
                other is not candidate
                and min(share(words, its_words), share(its_words, words)) >= _SAME_WORDS
                and not _agree(figures, its_figures)
                for other, _, its_figures, its_words in counted
            ):
                yield Side(candidate.candidate_id, candidate.source_url, [claim], [claim])

    def _denials(self, candidates: Sequence[Candidate], known: set[str]) -> Iterator[Side]:
        """Yield the sentences of which one denies another."""
        said = []
        for candidate, claim in _claims(candidates, known):
            rest, negations = self._negation.subn("", claim)
            said.append((candidate, claim, self._encoder.speller.content(rest), bool(negations)))
        # A denial that adds a word, as in "not on Fridays", may be true beside the other.
        opposed = {
            (side.candidate_id, text): side.source_url
            for candidate, claim, words, denies in said
            if denies
            for other, its_claim, its_words, denies_too in said
            if other is not candidate and not denies_too
            if words <= its_words and share(its_words, words) >= _SAME_WORDS
            for side, text in ((other, its_claim), (candidate, claim))
        }
        for (candidate_id, claim), url in opposed.items():
            yield Side(candidate_id, url, [claim], [claim])


def _claims(candidates: Sequence[Candidate], known: set[str]) -> list[tuple[Candidate, str]]:
    return [(c, fact.claim) for c in candidates for fact in c.facts if fact.claim not in known]


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(regex.escape, sorted(words, key=len, reverse=True))) or "(?!)"


def _contrast_patterns(contrast: Contrast, negations: list[str]) -> dict[str, regex.Pattern[str]]:
    gap = rf"(?:\s+(?!(?:{_any_of(negations)})\b)\w+,?){{0,{_REACH}}}?\s+"
    thing = _any_of(contrast.of)
    return {
        side: regex.compile(
            rf"\b(?:(?:{thing}){gap}(?:{_any_of(words)})|(?:{_any_of(words)})\s+(?:{thing}))\b",
            regex.IGNORECASE,
        )
        for side, words in contrast.sides.items()
    }


def _agree(a: list[str], b: list[str]) -> bool:
    return any(x == y or _overlap(x, y) for x in a for y in b)


def _overlap(x: str, y: str) -> bool:
    """Return whether two numbers or ranges overlap."""
    plain = (regex.sub(r"[.,](?=\d{3}\b)", "", value) for value in (x, y))  # thousands separators
    try:
        first, second = ([float(n) for n in text.replace(",", ".").split("–")] for text in plain)
    except ValueError:
        return False
    return min(first) <= max(second) and min(second) <= max(first)
