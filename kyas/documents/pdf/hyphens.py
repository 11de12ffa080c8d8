"""Joins the lines of a paragraph, and the words that were broken between them."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

_WORD = re.compile(r"\w+(?:-\w+)*")
_BROKEN = re.compile(r"(\w+)[-‐]$")
_SOFT_HYPHEN = "\xad"


class Joiner:
    """A hyphen stays where the document itself spells the word with one, or the word is doubled."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._words = Counter(word for line in lines for word in _WORD.findall(line.casefold()))

    def join(self, before: str, after: str) -> str:
        """`before` with the ending that it has when `after` follows."""
        if before.endswith(_SOFT_HYPHEN):
            return before[:-1]
        if not (start := _BROKEN.search(before[-50:])) or not (end := _WORD.match(after)):
            return before if _is_wide(before[-1]) and _is_wide(after[0]) else f"{before} "
        return before if self._has_hyphen(start[1], end[0]) else before[:-1]

    def _has_hyphen(self, start: str, end: str) -> bool:
        changes_case = end[0].isupper() != start[-1].isupper()
        start, end = start.casefold(), end.casefold()
        apart, whole = self._words[f"{start}-{end}"], self._words[start + end]
        if apart != whole:
            return apart > whole
        doubled = min(len(start), len(end)) > 3 and (start.endswith(end) or end.startswith(start))
        return doubled or changes_case or start == end or not (start[-1] + end[0]).isalpha()


def _is_wide(character: str) -> bool:
    """Whether it is of a script that has no spaces."""
    return unicodedata.east_asian_width(character) in "WF" and not "가" <= character <= "힣"
