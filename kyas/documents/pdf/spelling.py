"""Joins the words that lines break, by how the document spells them elsewhere."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise

_SOFT_HYPHEN = "\xad"
_WORD = re.compile(r"\w+(?:-\w+)*")
_BROKEN = re.compile(r"(\w+)[-‐\xad]$")
_SOFTLY_BROKEN = re.compile(r"(\w+)\xad(?=(\w+))")
_CLOSED_DASH = re.compile(r"\w[–—]$")
_VOWELS = re.compile("[aeiou]")
_MIN_WORD = 4  # letters: a shorter word may as well be a syllable
_STEM = 5  # letters


class Spelling:
    """The words of a document."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._words = Counter(_WORD.findall("\n".join(lines).replace("‐", "-")))
        self._breaks: list[tuple[str, str]] = []
        for before, after in pairwise(lines):
            start = _BROKEN.search(before[-50:]) if before[-1:] in ("-", _SOFT_HYPHEN) else None
            end = _WORD.match(after) if start else None
            if start and end:
                self._breaks.append((start[1], end[0]))
                self._words.subtract((start[1], end[0]))  # the halves are no words
        self._folded: Counter[str] = Counter()
        for word, count in self._words.items():
            self._folded[word.casefold()] += max(0, count)

    def join(self, before: str, after: str) -> str:
        """Return `before` with the ending that it needs in front of `after`."""
        start = _BROKEN.search(before[-50:])
        end = _WORD.match(after)
        if not (start and end):
            is_closed = _is_wide(before[-1]) and _is_wide(after[0])
            return before if is_closed or _CLOSED_DASH.match(before[-2:]) else f"{before} "
        if before.endswith(_SOFT_HYPHEN):
            return before
        is_address = "://" in before.rpartition(" ")[2]
        return before if is_address or self._has_hyphen(start[1], end[0]) else before[:-1]

    def without_soft_hyphens(self, text: str) -> str:
        """Remove soft hyphens, except where a font has them in place of real ones."""
        if _SOFT_HYPHEN not in text:
            return text

        def mend(found: re.Match[str]) -> str:
            start, end = found[1].casefold(), found[2].casefold()
            is_real = _is_doubled(start, end) or not (start[-1] + end[0]).isalpha()
            return found[1] + "-" * (is_real and not self._folded[start + end])

        return _SOFTLY_BROKEN.sub(mend, text).replace(_SOFT_HYPHEN, "")

    def stands_alone(self, initial: str, following: str) -> bool:
        """Return whether an initial is a word, as in "A long time" and not in "Along the"."""
        letter = initial.strip('"“‘«„').casefold()
        rest = _WORD.match(following.casefold())
        if not rest or self._folded[letter + rest[0]]:
            return False
        return self._folded[letter] > 1 and self._folded[rest[0]] > 1

    def _has_hyphen(self, start: str, end: str) -> bool:
        apart, whole = self._uses(start, end)
        if apart != whole:
            return apart > whole
        changes_case = end[0].isupper() != start[-1].isupper() and len(start) > 1
        if changes_case or not (start[-1] + end[0]).isalpha() or len(start) == 1:
            return not _is_wide(end[0])
        if _is_doubled(start.casefold(), end.casefold().partition("-")[0]):
            return True
        return not self._breaks_words or self._is_compound(start, end)

    def _uses(self, start: str, end: str) -> tuple[int, int]:
        """Return how often the document has a word with the hyphen, and without."""
        return self._folded[f"{start}-{end}".casefold()], self._folded[(start + end).casefold()]

    def _is_compound(self, start: str, end: str) -> bool:
        """Return whether both halves are words, and no other word begins like the two joined."""
        start, last = start.casefold(), end.partition("-")[0]
        if (start + last.casefold())[: len(start) + _STEM] in self._stems:
            return False
        opens, closes = start in self._compounds[0], last in self._compounds[1]
        is_first = opens or (len(start) >= _MIN_WORD and self._folded[start] > 0)
        # The case counts, as German writes a noun in lower case only within a closed compound.
        is_last = len(last) >= _MIN_WORD and (closes or self._words[last] > 0)
        return is_first and is_last

    @cached_property
    def _stems(self) -> set[str]:
        words = (word for word, count in self._folded.items() if count)
        return {word[:length] for word in words for length in range(_STEM, min(len(word), 30) + 1)}

    @cached_property
    def _compounds(self) -> tuple[set[str], set[str]]:
        """Return the first parts of words with a hyphen, such as "self", and their last parts."""
        parts = [word.split("-") for word, count in self._folded.items() if count and "-" in word]
        return {part[0] for part in parts if len(part[0]) > 2}, {part[-1] for part in parts}

    @cached_property
    def _breaks_words(self) -> bool:
        """Return False for a document that was set without hyphenation, as most typists' are."""
        uses = [self._uses(start, end) for start, end in self._breaks]
        kept = sum(apart > whole for apart, whole in uses)
        joined = sum(whole > apart for apart, whole in uses)
        return kept < 3 or joined > kept / 10


def _is_doubled(start: str, end: str) -> bool:
    """Return whether a word repeats itself, perhaps with an affix or with other vowels."""
    shorter = min(len(start), len(end))
    if shorter < _MIN_WORD:
        return len(start) == 3 and end.startswith(start)
    shared = SequenceMatcher(None, start, end).find_longest_match().size
    rhymes = _VOWELS.sub("a", start) == _VOWELS.sub("a", end)
    return rhymes or shared >= max(_MIN_WORD, 0.65 * shorter)


def _is_wide(character: str) -> bool:
    """Return whether a character belongs to a script without spaces."""
    return unicodedata.east_asian_width(character) in "WF" and not "가" <= character <= "힣"
