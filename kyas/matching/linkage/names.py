"""Scores how far two names agree, with rare words counting for more."""

import math
from collections.abc import Collection, Mapping
from functools import cache

from rapidfuzz.distance import OSA

from kyas.jobs.linkage import LinkageFeature
from kyas.matching.linkage.listings import WORD, LinkageRecord

Words = tuple[str, ...]

_COMMON = 0.25  # the weight of a word that says what a thing is, and not which
_RARITY = -0.35  # a word's weight is the number of its holders to this power
_ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}


class NameComparer:
    def __init__(self, common: set[str], trades: set[str], holders: Mapping[str, int]) -> None:
        self._common = common | trades
        self._trades = trades
        self._holders = holders
        self._weight = cache(self._word_weight)

    def compare(self, a: LinkageRecord, b: LinkageRecord) -> tuple[LinkageFeature, float]:
        if not (a.name and b.name):
            return "name_words", 0
        if a.name == b.name:
            return "same_name", 1
        only_a, only_b = _unshared(a.words, b.words)
        if not only_a and not only_b:
            return "same_name", 1
        if any(not only and not self.is_generic(x) for x, only in ((a, only_a), (b, only_b))):
            return "name_within", 1
        shared = 1 - min(self._share(only_a, a.words), self._share(only_b, b.words))
        likeness = shared * shared  # half of a name is only a trade, or a family
        if self._trades.isdisjoint(only_a) or self._trades.isdisjoint(only_b):
            return "name_words", likeness
        return "other_trade", likeness  # a hotel's bar is not its spa

    def may_be_outlets(self, a: LinkageRecord, b: LinkageRecord) -> bool:
        """Return whether each name has words of its own, and among them is a trade."""
        only_a, only_b = _unshared(a.words, b.words)
        return bool(only_a and only_b) and not self._trades.isdisjoint([*only_a, *only_b])

    def is_generic(self, listing: LinkageRecord) -> bool:
        return self._common.issuperset(listing.words)

    def _share(self, part: Collection[str], words: Words) -> float:
        return sum(map(self._weight, part)) / sum(map(self._weight, words))

    def _word_weight(self, word: str) -> float:
        weight = math.pow(self._holders.get(WORD + word) or 1, _RARITY)
        return weight * _COMMON if word in self._common or len(word) == 1 else weight


def numerals_differ(a: LinkageRecord, b: LinkageRecord) -> bool:
    """Return whether two names are numbered differently, as "Studio 2" and "Studio III" are."""
    numerals_a, numerals_b = (
        {_ROMAN.get(word, word) for word in x.words if word.isdigit() or word in _ROMAN}
        for x in (a, b)
    )
    return bool(numerals_a and numerals_b) and numerals_a.isdisjoint(numerals_b)


def alike(x: str, y: str) -> bool:
    """Return whether one word is short for the other, or they differ by a typo."""
    shorter, longer = sorted((len(x), len(y)))
    if shorter < 3 or not (x.isalpha() and y.isalpha()):
        return x == y
    if x.startswith(y) or y.startswith(x):
        return True
    if longer <= 4:
        return False
    typos = 2 if longer > 8 else 1
    return OSA.distance(x, y, score_cutoff=typos) <= typos


def _unshared(a: Words, b: Words) -> tuple[list[str], list[str]]:
    """Return the words of each that the other lacks, even shortened, misspelt or joined."""
    only_a, only_b = [w for w in a if w not in b], [w for w in b if w not in a]
    if not (only_a and only_b):
        return only_a, only_b
    matched = _joined(only_a, b, only_b) | _joined(only_b, a, only_a)
    matched.update(word for x in only_a for y in only_b if alike(x, y) for word in (x, y))
    return [w for w in only_a if w not in matched], [w for w in only_b if w not in matched]


def _joined(words: list[str], other: Words, unshared: list[str]) -> set[str]:
    """Return the words that join several of the other's, or their initials, with those words."""
    matched: set[str] = set()
    initials, whole = "".join(word[0] for word in other), "".join(other)
    for word in words:
        if len(word) > 1 and word in initials:
            at = initials.index(word)
            matched.update((word, *other[at : at + len(word)]))
        elif len(word) > 3 and word in whole and any(part in word for part in other):
            matched.update((word, *(part for part in unshared if part in word)))
    return matched
