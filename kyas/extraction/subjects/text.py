"""Text as words, and lists of phrases that are looked for in it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import compress, count
from typing import Generic, NamedTuple, TypeVar

from kyas.utils.words import TOKEN, fold

T = TypeVar("T")
Phrase = tuple[str, ...]


class Text:
    """Text as `tokens`, which are as written, and as `words`, which are folded.

    Punctuation marks are tokens too, so that no phrase reaches across one.
    """

    def __init__(self, string: str) -> None:
        self.string = string
        self.tokens: list[str] = TOKEN.findall(string)
        self.words: Phrase = tuple(map(str.lower if string.isascii() else _fold, self.tokens))

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        return [match.span() for match in TOKEN.finditer(self.string)]

    def cut(self, start: int, end: int) -> str:
        """Return these tokens as they were written."""
        return self.string[self.spans[start][0] : self.spans[end - 1][1]] if start < end else ""

    def is_word(self, index: int) -> bool:
        return 0 <= index < len(self.tokens) and self.tokens[index][0].isalnum()

    def is_capital(self, index: int) -> bool:
        return 0 <= index < len(self.tokens) and self.tokens[index][0].isupper()

    def positions(self, phrase: Phrase) -> list[int]:
        if not phrase or phrase[0] not in self.words:
            return []
        words, size = self.words, len(phrase)
        return [i for i, w in enumerate(words) if w == phrase[0] and words[i : i + size] == phrase]


def _fold(token: str) -> str:
    return fold(token.replace("’", "'")) or token


def phrase(string: str) -> Phrase:
    return Text(string).words


def name_key(name: str) -> str:
    """Return a name's letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, "".join(phrase(name))))


class PhraseMatch(NamedTuple, Generic[T]):
    start: int
    end: int
    value: T


class Lexicon(Generic[T]):
    """Phrases with a value each. The longest phrase wins, and matches do not overlap."""

    def __init__(self, entries: Mapping[Phrase, T]) -> None:
        self._entries = {words: value for words, value in entries.items() if words}
        sizes: dict[str, set[int]] = {}
        for words in self._entries:
            sizes.setdefault(words[0], set()).add(len(words))
        self._sizes = {first: sorted(some, reverse=True) for first, some in sizes.items()}

    def at(self, text: Text, start: int) -> PhraseMatch[T] | None:
        """Return the phrase that starts at this token."""
        words = text.words
        for size in self._sizes.get(words[start], ()) if start < len(words) else ():
            found = words[start : start + size]
            if found in self._entries:
                return PhraseMatch(start, start + len(found), self._entries[found])
        return None

    def before(self, text: Text, end: int) -> PhraseMatch[T] | None:
        """Return a short phrase that ends just before this token."""
        for start in range(max(0, end - 3), end):
            words = text.words[start:end]
            if words in self._entries:
                return PhraseMatch(start, end, self._entries[words])
        return None

    def find(self, text: Text) -> list[PhraseMatch[T]]:
        found: list[PhraseMatch[T]] = []
        if self._sizes.keys().isdisjoint(text.words):
            return found
        end = 0
        for start in compress(count(), map(self._sizes.__contains__, text.words)):
            match = self.at(text, start) if start >= end else None
            if match:
                found.append(match)
                end = match.end
        return found


def word_list(*lists: Iterable[str]) -> Lexicon[str]:
    return Lexicon({phrase(entry): entry for entries in lists for entry in entries})


def cue_list(groups: Mapping[T, Sequence[str]], endings: Sequence[str]) -> Lexicon[list[T]]:
    """Return a lexicon in which each cue, with or without an ending, gives its groups."""
    entries: dict[Phrase, list[T]] = {}
    for group, cues in groups.items():
        for words in filter(None, map(phrase, cues)):
            for ending in ("", *endings):
                entries.setdefault((*words[:-1], words[-1] + ending), []).append(group)
    return Lexicon(entries)
