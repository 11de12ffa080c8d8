"""Splits text into words, for the gate, the judges, the matchers and search alike.

Stored indices, vectors and fitted models hold these words, so a change here outdates them.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

import regex

_LETTER = r"\p{L}\p{M}\p{N}"
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ー"
_WORD = regex.compile(
    rf"(?P<unspaced>[[{_LETTER}]&&[{_UNSPACED}]]+)|[[{_LETTER}]--[{_UNSPACED}]]+", regex.V1
)
_ASCII_WORD = re.compile("[a-zA-Z0-9]+")
_BARE_LETTERS = re.compile(r"[^\W_]+")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_APOSTROPHES = re.compile("['`‘’ʼʻ´]")

# A word with its inner apostrophes, or a punctuation mark. A hyphen in a word is like a space.
TOKEN = re.compile(r"\w+(?:['’`]\w+)*|[^\w\s-]|(?<!\S)-(?!\S)")


class WordSpan(NamedTuple):
    start: int
    end: int
    is_unspaced: bool  # a run of a script without spaces, which may hold several words


def fold(text: str) -> str:
    """Return text without case and accents."""
    if text.isascii():
        return text.lower()
    return normalize("NFC", normalize("NFKD", text).casefold().translate(_ACCENTS))


def split_words(text: str) -> list[str]:
    """Return the runs of letters and digits, as they are written."""
    if text.isascii():
        return _ASCII_WORD.findall(text)
    return [match[0] for match in _WORD.finditer(text)]


def word_spans(text: str) -> Iterator[WordSpan]:
    """Yield the position of each word that `split_words` returns."""
    pattern = _ASCII_WORD if text.isascii() else _WORD
    for match in pattern.finditer(text):
        yield WordSpan(match.start(), match.end(), match.lastgroup == "unspaced")


def plain_words(text: str) -> list[str]:
    """Return folded words in which apostrophes do not count: "Ma'nénè" gives `manene`."""
    text = _APOSTROPHES.sub("", text)
    if text.isascii():
        return split_words(text.lower())
    # Stored subjects are indexed by decomposed letters, with a break at any other mark.
    return _BARE_LETTERS.findall(normalize("NFKD", text).translate(_ACCENTS).casefold())


def spaced(text: str) -> str:
    """Return the plain words with a space around each, so that `in` finds only whole words."""
    return f" {' '.join(plain_words(text))} "
