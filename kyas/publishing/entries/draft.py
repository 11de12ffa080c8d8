"""Holds what an entry says before a template lays it out, and limits its words and repeats."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher

import regex

from kyas.documents.pdf import document_url
from kyas.items import Candidate
from kyas.jobs.entries import Entries
from kyas.matching.text import Speller, share
from kyas.utils.words import plain_words

MAX_WORDS = 300  # of prose, from all sources together
_OPENING_WORDS = 5
_ORNAMENTS = regex.compile(r"[\p{Emoji_Presentation}\p{Bidi_Control}]|\p{Emoji}\uFE0F")

_MIN_OVERLAP = 0.7  # of the shorter sentence's words
_MIN_STORY_OVERLAP = 0.9  # where one event follows another in much the same words
_MIN_SHARED = 3  # words besides names, since people and places recur without a repeat
_CLAUSE = 4  # such words in a row; fewer do if they are half of the new sentence
_MAX_GAP = 2


@dataclass(frozen=True)
class DraftLine:
    """Holds a sentence or a list item and the pages that say it, in the first page's words."""

    text: str
    sources: list[Candidate]
    position: int = 0  # among the entry's sentences
    page: int | None = None  # in a PDF, if it is known better than its source's
    quote: str = ""  # the page's words behind a sentence, unless a curator wrote that
    basis: list[DraftLine] = field(default_factory=list)  # the extracts behind a model's sentence
    held: bool = False  # a side of a dispute that the human-made entry takes


@dataclass
class Draft:
    facts: dict[str, list[DraftLine]] = field(default_factory=dict)  # by section
    items: dict[str, list[DraftLine]] = field(default_factory=dict)  # by property, from one source
    extras: dict[str, list[DraftLine]] = field(default_factory=dict)  # items from other sources
    values: dict[str, list[DraftLine]] = field(default_factory=dict)  # single, and in no sentence
    disputes: dict[str, list[DraftLine]] = field(default_factory=dict)  # each point's sides
    sequences: list[str] = field(default_factory=list)  # the properties whose order matters
    writer: str | None = None  # the model, if one wrote the sentences
    corrected: bool = False


class Allowance:
    """Counts the words that an entry may still take from each source. A PDF is one source."""

    def __init__(self, rules: Entries) -> None:
        self._rules = rules
        self._words: Counter[str] = Counter()
        self._prose: Counter[str] = Counter()
        self._all_prose = 0

    def left(self, source: Candidate) -> int:
        return self._rules.words_per_source - self._words[document_url(source.source_url)]

    def spend(self, text: str, sources: Iterable[Candidate], *, is_prose: bool) -> bool:
        """Count a text against each source that it cites, if all have that many words left."""
        size = len(text.split())
        urls = {document_url(source.source_url) for source in sources}
        if any(self._words[url] + size > self._rules.words_per_source for url in urls):
            return False
        if is_prose:
            most = max((self._prose[url] for url in urls), default=0)
            if most + size > self._rules.prose_per_source or self._all_prose + size > MAX_WORDS:
                return False
            self._prose.update(dict.fromkeys(urls, size))
            self._all_prose += size
        self._words.update(dict.fromkeys(urls, size))
        return True


class Repeats:
    """Finds sentences that say the same, though each may add words of its own."""

    def __init__(self, speller: Speller, subject: frozenset[str]) -> None:
        self._speller = speller
        self._subject = subject  # the words of its names

    def between(self, new: str, old: str, *, story: bool = False) -> bool:
        """Return whether the new sentence repeats the old one."""
        one, other = (self._speller.content(text) - self._subject for text in (new, old))
        shared = one & other
        if len(shared) < _MIN_SHARED or (_has_number(one - other) and _has_number(other - one)):
            return False
        common = shared - self._names(new) - self._names(old)
        if len(common) < _MIN_SHARED:
            return False
        if len(shared) >= (_MIN_STORY_OVERLAP if story else _MIN_OVERLAP) * min(
            len(one), len(other)
        ):
            return True
        enough = max(_MIN_SHARED, min(_CLAUSE, len(one) / 2))
        return not story and self._clause(new, old, common) >= enough

    def supports(self, said: str, claim: str) -> bool:
        """Return whether one sentence says nearly all that another does, with the same numbers."""
        known, words = (self._speller.content(text) - self._subject for text in (said, claim))
        return share(words, known) >= _MIN_OVERLAP and not _has_number(words - known)

    def _clause(self, a: str, b: str, common: frozenset[str]) -> int:
        """Return the length of the longest run of words in both sentences, allowing small gaps."""
        first, second = (self._speller.keywords([text]) for text in (a, b))
        longest = run = end_i = end_j = 0
        for i, j, size in SequenceMatcher(None, first, second, False).get_matching_blocks():
            if max(i - end_i, j - end_j) > _MAX_GAP:
                run = 0
            run += len(common.intersection(first[i : i + size]))
            longest = max(longest, run)
            end_i, end_j = i + size, j + size
        return longest

    def _names(self, text: str) -> frozenset[str]:
        return frozenset(self._speller.keywords(w for w in text.split()[1:] if w[0].isupper()))


def _has_number(words: frozenset[str]) -> bool:
    return any(map(str.isdigit, words))


def tidy(text: str, *edits: Mapping[str, str]) -> str:
    """Apply the job's edits, and remove emoji and the invisible marks that can reverse a line."""
    text = " ".join(_ORNAMENTS.sub("", text).split())
    for rules in edits:
        for pattern, replacement in rules.items():
            text = re.sub(pattern, replacement, text).strip()
    return text


def opens_with_pronoun(text: str, rules: Entries) -> bool:
    opening = f"{' '.join(plain_words(text)[:_OPENING_WORDS])} "
    return any(opening.startswith(f"{' '.join(plain_words(word))} ") for word in rules.pronouns)
