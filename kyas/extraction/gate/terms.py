"""Text in any script as an array of term numbers, with the topic's keywords found in it."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import log
from zlib import crc32

import numpy as np
import regex
from numpy.typing import NDArray

from kyas.utils.words import fold, word_spans

Terms = NDArray[np.int32]
Floats = NDArray[np.float64]

# Terms are hashed into slots, so that memory does not grow with the crawl. Short words come first:
# in every language they are the common ones, which is worth knowing before any page is read.
# The words of the keywords come last, and share their slots with no other word.
SHORT_SLOTS = 1 << 14
_KEYWORD_SLOTS = 1 << 13
SLOTS = 1 << 17

_STEM = 7  # letters that stand for a word: a stemmer for no language in particular
_LONGEST_ENDING = 4
_CACHED = 100_000
_LONGEST_CACHED = 40

_HANGUL = regex.compile(r"\p{Hangul}+")  # its particles are joined to their nouns
_SIGN = regex.compile(r"\+\+|#(?!\w)")  # as in C++ and C#
# What writers leave out at will: Hebrew and Arabic vowels, soft hyphens and joiners.
# And the Arabic article, which is written as part of its noun.
_OPTIONAL = regex.compile(r"[\u0591-\u05bd\u064b-\u065f\u00ad\u200c\u200d]|\b\u0627\u0644(?=\w{3})")
_MAX_BYTES = 12_000  # a page's subject is plain long before this
_MAX_TERMS = 8_000
_BYTES_A_WORD = 5
_TITLE_WEIGHT = 9.0
_PLACE_WEIGHTS = 1 + 4 * np.exp(-np.arange(_MAX_TERMS) / 60)  # the opening words name the subject
_LEAST_WEIGHT = 400  # about 170 words, so that one mention does not carry a very short page
_DENSITY = 0.0056  # a keyword's share of a page that is as likely on topic as not
_KEYWORDS_EXPECTED = 8  # a longer list holds alternatives, which no one page uses


def opening(text: str, size: int) -> str:
    """Return the first `size` bytes. Unlike characters, they say as much in every script."""
    if text.isascii():
        return text[:size]
    return text[:size].encode(errors="ignore")[:size].decode(errors="ignore")


def _words(text: str) -> list[str]:
    """Return folded words, or characters and their pairs in a script without spaces."""
    bare = text.strip(".,;:!?()\"'")
    if bare.isascii() and bare.isalnum():
        return [bare.lower()]
    text = _HANGUL.sub(r" \g<0> ", _OPTIONAL.sub("", fold(text)))
    words: list[str] = []
    for start, end, is_unspaced in word_spans(text):
        word = text[start:end]
        if is_unspaced or _HANGUL.match(word):
            for first, second in pairwise(word):
                words += [first, first + second]
            words.append(word[-1])
        else:
            sign = _SIGN.match(text, end)
            words.append(word + sign[0] if sign else word)
    return words


class TermNumbers:
    """Numbers the words of a text. The forms of a keyword all get the keyword's number."""

    def __init__(self, keywords: Sequence[str]) -> None:
        phrases = list(filter(None, map(_words, keywords)))
        self._exact: dict[str, int] = {}
        self._roots: dict[str, int] = {}
        self._beginnings = {word[:3] for words in phrases for word in words}
        for word in sorted({w for words in phrases for w in words}, key=lambda w: (len(w), w)):
            if self._keyword_slot(word) is None:
                self._reserve(word)
        self._chunks = _ChunkCache(lru_cache(_CACHED // 4)(self._slot))

        self.keywords = sorted({tuple(map(self._slot, words)) for words in phrases})
        self._single = np.full(SLOTS, -1, np.int32)
        self._opens_phrase = np.zeros(SLOTS, bool)
        self._phrases: dict[tuple[int, ...], int] = {}
        for number, phrase in enumerate(self.keywords):
            if len(phrase) == 1:
                self._single[phrase[0]] = number
            else:
                self._opens_phrase[phrase[0]] = True
                self._phrases[phrase] = number
        self._phrase_lengths = sorted(set(map(len, self._phrases)))

    def terms(self, text: str) -> Terms:
        return np.frombuffer(b"".join(map(self._chunks.__getitem__, text.split())), np.int32)

    def terms_of_many(self, texts: Iterable[str]) -> tuple[Terms, NDArray[np.intp]]:
        """Return the terms of all texts in a row, and the index of the text of each."""
        pack = self._chunks.__getitem__
        packed = [b"".join(map(pack, text.split())) for text in texts]
        sizes = np.fromiter(map(len, packed), np.intp, len(packed)) // 4
        return np.frombuffer(b"".join(packed), np.int32), np.arange(len(packed)).repeat(sizes)

    def find_keywords(self, terms: Terms, owners: NDArray[np.intp] | None = None) -> Terms:
        """Return for each term the number of the keyword that starts there, or -1."""
        found = self._single[terms]
        if not self._phrases:
            return found
        for start in np.flatnonzero(self._opens_phrase[terms]).tolist():
            ahead = tuple(terms[start : start + self._phrase_lengths[-1]].tolist())
            for length in self._phrase_lengths:
                number = self._phrases.get(ahead[:length])
                if number is None or length > len(ahead):
                    continue
                if owners is None or owners[start] == owners[start + length - 1]:
                    found[start] = number
        return found

    def _slot(self, word: str) -> int:
        slot = self._keyword_slot(word)
        if slot is not None:
            return slot
        stem = (word.removesuffix("s") if len(word) > 3 else word)[:_STEM].encode()
        if len(stem) <= 4:
            return crc32(stem) % SHORT_SLOTS
        return SHORT_SLOTS + crc32(stem) % (SLOTS - SHORT_SLOTS - _KEYWORD_SLOTS)

    def _reserve(self, word: str) -> None:
        slot = self._exact[word] = SLOTS - 1 - len(self._exact) % _KEYWORD_SLOTS
        if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "news")):
            self._exact.setdefault(word[:-1], slot)
        # A short keyword begins too many other words: "bee" is not in "beer".
        if len(word) >= 10:
            self._roots.setdefault(word[:-2], slot)
        elif len(word) >= 5:
            is_inflected = len(word) >= 7 or not word.isascii()
            self._roots.setdefault(word[:-1] if is_inflected else word, slot)

    def _keyword_slot(self, word: str) -> int | None:
        if word[:3] not in self._beginnings:
            return None
        if word in self._exact:
            return self._exact[word]
        if len(word) > 3 and word[-1] == "s":
            for singular in (word[:-1], word.removesuffix("es")):
                if len(singular) > 2 and singular in self._exact:
                    return self._exact[singular]
        for end in range(len(word), max(4, len(word) - _LONGEST_ENDING) - 1, -1):
            if word[:end] in self._roots:
                return self._roots[word[:end]]
        return None


class _ChunkCache(dict[str, bytes]):
    """The packed terms of what stands between two spaces, so that a known word is one look-up."""

    def __init__(self, slot: Callable[[str], int]) -> None:
        self._slot = slot

    def __missing__(self, chunk: str) -> bytes:
        packed = array("i", map(self._slot, _words(chunk))).tobytes()
        if len(chunk) <= _LONGEST_CACHED:
            if len(self) >= _CACHED:
                self.clear()
            self[chunk] = packed
        return packed


@dataclass(frozen=True, slots=True)
class PageTerms:
    """What a page talks about, as numbers."""

    terms: Terms  # each once
    weights: Floats
    keyword_odds: float  # log odds of being on topic, by the keywords alone
    keywords: Terms  # the number of each keyword that it has, as often as it has it


def read_terms(lexicon: TermNumbers, title: str, text: str) -> PageTerms:
    head = lexicon.terms(title[:300])
    text = opening(text, _MAX_BYTES)
    body = lexicon.terms(text)[:_MAX_TERMS]
    terms = np.concatenate([head, body])
    weights = np.concatenate([np.full(len(head), _TITLE_WEIGHT), _PLACE_WEIGHTS[: len(body)]])

    found = lexicon.find_keywords(terms)
    hits = found >= 0
    shares = np.bincount(found[hits], weights[hits]) / max(weights.sum(), _LEAST_WEIGHT)
    # A script without spaces gives several terms a word.
    shares *= max(1.0, _BYTES_A_WORD * len(body) / (len(text.encode()) + 1))
    # Roots are summed, so that several keywords say more than one that is repeated: one alone
    # may be meant in another sense.
    expected = min(len(lexicon.keywords), _KEYWORDS_EXPECTED) or 1
    density = np.sqrt(shares).sum() ** 2 / expected

    distinct, index = np.unique(terms, return_inverse=True)
    odds = 1.4 * log(density / _DENSITY + 0.1)
    return PageTerms(distinct, np.log1p(np.bincount(index, weights)), odds, found[hits])
