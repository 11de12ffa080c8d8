"""Text as the words that are compared."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from kyas.jobs.matching import Matching

_WORD = re.compile(r"[^\W_]+")
_SILENT = re.compile("[\u0300-\u036f'`‘’ʼʻ´]")  # accents and apostrophes


def plain_words(text: str) -> list[str]:
    return _WORD.findall(_SILENT.sub("", unicodedata.normalize("NFKD", text)).casefold())


def share(part: frozenset[str], whole: frozenset[str]) -> float:
    """How much of `part` is in `whole`."""
    return len(part & whole) / len(part) if part else 0.0


class Speller:
    """Brings the spellings of a word to one form, which is for comparing and never shown."""

    def __init__(self, matching: Matching) -> None:
        self._rules = [(re.compile(old), new) for old, new in matching.names.spelling.items()]
        self._stop_words = frozenset(plain_words(" ".join(matching.stop_words)))
        self._fold = lru_cache(maxsize=200_000)(self._respell)
        self.content = lru_cache(maxsize=4096)(self._content)

    def words(self, text: str) -> tuple[str, ...]:
        return tuple(filter(None, map(self._fold, plain_words(text))))

    def keywords(self, texts: Iterable[str]) -> list[str]:
        """The words that carry meaning, once each, in order. Numbers are left out."""
        words = dict.fromkeys(plain_words(" ".join(texts)))
        kept = (w for w in words if len(w) > 2 and w.isalpha() and w not in self._stop_words)
        return list(dict.fromkeys(map(self._fold, kept)))

    def _content(self, text: str) -> frozenset[str]:
        """What a sentence says: its keywords and its numbers."""
        return frozenset([*self.keywords([text]), *re.findall(r"\d+", text)])

    def _respell(self, word: str) -> str:
        if word.isalpha():
            for pattern, replacement in self._rules:
                word = pattern.sub(replacement, word)
        return word
