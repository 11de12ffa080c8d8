"""Splits a paragraph into sentences."""

import re
from collections.abc import Container, Iterator

# A stop, what closes with it (quotes, brackets, footnote marks) and the start of what follows.
_END = re.compile(
    r"""[.!?]+["”’')]*(?:\[[^\[\]]{1,20}\])*(?=(\s*)["“‘'(]?(\w)(\w{0,30})([./@]\w)?)"""
)
_LAST_WORD = re.compile(r"\w*$")


def split_sentences(text: str, abbreviations: Container[str] = ()) -> Iterator[str]:
    """Yield slices of `text`. The stop after an initial or an abbreviation ends none."""
    start = 0
    for end in _END.finditer(text):
        gap, first, rest, address = end.groups()
        before = text[max(start, end.start() - 20) : end.start()]
        word = before[_LAST_WORD.search(before).start() :]  # type: ignore[union-attr]
        if gap:
            opens = not first.islower() or (len(word) > 4 and word.islower() and end[0] == ".")
        else:  # writers forget the space, but "B.Sc" and "Example.com" hold no stop
            is_word = first.isupper() or (word.islower() and min(len(word), len(rest)) > 4)
            opens = is_word and rest.islower() and len(word) > 2 and not address
        is_number = word.isdigit() and before.strip() == word
        is_initial = len(word) == 1 and word.isupper() and not before[-3:-2].isdigit()
        is_short = is_initial or word.lower() in abbreviations
        if opens and not is_number and not (is_short and end[0] == "."):
            yield text[start : end.end()].strip()
            start = end.end()
    if last := text[start:].strip():
        yield last
