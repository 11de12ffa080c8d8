"""Finds a quote in a page's text."""

import unicodedata
from bisect import bisect_right
from itertools import accumulate

_PLAIN_PUNCTUATION = str.maketrans("‘’“”‐–—", "''\"\"---")
_CONTEXT_WORDS = 20


class QuoteFinder:
    """Finds a quote in a text, however it was spaced, cased or punctuated."""

    def __init__(self, text: str) -> None:
        self._words = text.split()
        squeezed = list(map(_squeeze, self._words))
        self._text = "".join(squeezed)
        self._ends = list(accumulate(map(len, squeezed)))

    def context(self, quote: str) -> str | None:
        key = "".join(map(_squeeze, quote.split()))
        start = self._text.find(key)
        if not key or start < 0:
            return None
        first = bisect_right(self._ends, start)
        last = bisect_right(self._ends, start + len(key) - 1)
        return " ".join(self._words[max(0, first - _CONTEXT_WORDS) : last + 1 + _CONTEXT_WORDS])


def _squeeze(word: str) -> str:
    if word.isascii() and word.isprintable():
        return word.lower()
    # Decomposed, so that an accent matches wherever the quote or an element cuts the word.
    word = unicodedata.normalize("NFKD", word).casefold().translate(_PLAIN_PUNCTUATION)
    return "".join(c for c in word if c.isprintable() and c != " ")
