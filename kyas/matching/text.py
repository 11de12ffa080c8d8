"""Normalises text into the words that are compared."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from kyas.jobs.matching import Matching
from kyas.utils.words import plain_words

Rules = list[tuple[re.Pattern[str], str]]

_VOCABULARY = 100_000


def share(part: frozenset[str], whole: frozenset[str]) -> float:
    """Return the share of `part` that is in `whole`."""
    return len(part & whole) / len(part) if part else 0.0


class Speller:
    """Brings the spellings of a word to one form, which is for comparing and never shown."""

    def __init__(self, matching: Matching) -> None:
        sentences = matching.sentences
        self._stemming = _compiled(sentences.stemming)
        self._stop_words = frozenset(plain_words(" ".join(sentences.stop_words)))
        self._synonyms = {
            same: word for word, group in sentences.synonyms.items() for same in group
        }
        self._spell = _respeller(tuple(matching.names.spelling.items()))
        self._stem = lru_cache(maxsize=_VOCABULARY)(self._keyword)
        self.content = lru_cache(maxsize=4096)(self._content)

    def words(self, text: str) -> tuple[str, ...]:
        return tuple(filter(None, map(self._spell, plain_words(text))))

    def keywords(self, texts: Iterable[str]) -> list[str]:
        """Return the distinct stems of the meaningful words, in order and without numbers."""
        return list(filter(None, dict.fromkeys(map(self._stem, plain_words(" ".join(texts))))))

    def _content(self, text: str) -> frozenset[str]:
        """Return a sentence's keywords and numbers."""
        return frozenset([*self.keywords([text]), *re.findall(r"\d+", text)])

    def _keyword(self, word: str) -> str:
        if len(word) < 3 or not word.isalpha() or word in self._stop_words:
            return ""
        return self._spell(_apply(self._stemming, self._synonyms.get(word, word)))


@lru_cache(maxsize=8)
def _respeller(spelling: tuple[tuple[str, str], ...]) -> Callable[[str], str]:
    """Return a speller that all stages share, since each spells the same gazetteer."""
    return lru_cache(maxsize=_VOCABULARY)(partial(_apply, _compiled(dict(spelling))))


def _compiled(rules: dict[str, str]) -> Rules:
    return [(re.compile(pattern), replacement) for pattern, replacement in rules.items()]


def _apply(rules: Rules, word: str) -> str:
    if word.isalpha():
        for pattern, replacement in rules:
            word = pattern.sub(replacement, word)
    return word
