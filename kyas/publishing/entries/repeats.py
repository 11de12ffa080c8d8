"""Whether two sentences of an entry say the same, though each may add words of its own."""

from __future__ import annotations

from difflib import SequenceMatcher

from kyas.matching.text import Speller, share

_MOST = 0.7  # of the shorter sentence's words
_MOST_IN_A_STORY = 0.9  # where one event follows another in much the same words
_TELLING = 3  # shared words besides names, since people and places recur without a repeat
_CLAUSE = 4  # such words in a row; fewer do if they are half of the new sentence
_BETWEEN = 2


class Repeats:
    def __init__(self, speller: Speller, subject: frozenset[str]) -> None:
        self._speller = speller
        self._subject = subject  # the words of its names

    def between(self, a: str, b: str, *, story: bool = False) -> bool:
        """`a` is the new one."""
        one, other = (self._speller.content(text) - self._subject for text in (a, b))
        shared = one & other
        if len(shared) < _TELLING or (_has_number(one - other) and _has_number(other - one)):
            return False
        telling = shared - self._names(a) - self._names(b)
        if len(telling) < _TELLING:
            return False
        if len(shared) >= (_MOST_IN_A_STORY if story else _MOST) * min(len(one), len(other)):
            return True
        enough = max(_TELLING, min(_CLAUSE, len(one) / 2))
        return not story and self._clause(a, b, telling) >= enough

    def bears_out(self, said: str, claim: str) -> bool:
        """Return whether one sentence says nearly all that another does, with the same numbers."""
        known, words = (self._speller.content(text) - self._subject for text in (said, claim))
        return share(words, known) >= _MOST and not _has_number(words - known)

    def _clause(self, a: str, b: str, telling: frozenset[str]) -> int:
        """The most words that follow each other alike in both, with a few others between."""
        first, second = (self._speller.keywords([text]) for text in (a, b))
        longest, run, ends = 0, 0, (0, 0)
        for i, j, size in SequenceMatcher(None, first, second, False).get_matching_blocks():
            near = max(i - ends[0], j - ends[1]) <= _BETWEEN
            run = run * near + len(telling.intersection(first[i : i + size]))
            longest, ends = max(longest, run), (i + size, j + size)
        return longest

    def _names(self, text: str) -> frozenset[str]:
        return frozenset(self._speller.keywords(w for w in text.split()[1:] if w[0].isupper()))


def _has_number(words: frozenset[str]) -> bool:
    return any(map(str.isdigit, words))
