"""Whether two sentences of an entry say the same, though each may add words of its own."""

from __future__ import annotations

import re
from difflib import SequenceMatcher

from kyas.matching.text import Speller

_MOST = 0.7  # of the shorter sentence's words
_MOST_IN_A_STORY = 0.9  # where one event follows another in much the same words
_RUN = 6  # words that stand alike in both
_TELLING = 3  # shared words besides names, since people and places recur without a repeat
_WORD = re.compile(r"\w+")


class Repeats:
    def __init__(self, speller: Speller, subject: frozenset[str]) -> None:
        self._speller = speller
        self._subject = subject  # the words of its names

    def between(self, a: str, b: str, *, story: bool = False) -> bool:
        one, other = (self._speller.content(text) - self._subject for text in (a, b))
        shared = one & other
        if len(shared) < _TELLING or (_has_number(one - other) and _has_number(other - one)):
            return False
        telling = shared - self._names(a) - self._names(b)
        if len(telling) < _TELLING:
            return False
        if len(shared) >= (_MOST_IN_A_STORY if story else _MOST) * min(len(one), len(other)):
            return True
        return not story and self._share_a_clause(a, b, telling)

    def _share_a_clause(self, a: str, b: str, telling: frozenset[str]) -> bool:
        """One that stands word for word in both, but for a word or two in its middle."""
        first, second = (_WORD.findall(text.casefold()) for text in (a, b))
        run: list[str] = []
        ends = (0, 0)
        for i, j, size in SequenceMatcher(None, first, second, False).get_matching_blocks():
            near = max(i - ends[0], j - ends[1]) <= 2
            run, ends = [*(run if near else []), *first[i : i + size]], (i + size, j + size)
            if len(run) >= _RUN and len(self._speller.content(" ".join(run)) & telling) >= _TELLING:
                return True
        return False

    def _names(self, text: str) -> frozenset[str]:
        return frozenset(self._speller.keywords(w for w in text.split()[1:] if w[0].isupper()))


def _has_number(words: frozenset[str]) -> bool:
    return any(map(str.isdigit, words))
