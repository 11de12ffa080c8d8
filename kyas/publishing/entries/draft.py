"""What an entry says, before a template lays it out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import regex

from kyas.documents.pdf import document_url
from kyas.items import Candidate
from kyas.jobs.entries import Entries
from kyas.utils.words import plain_words

MAX_WORDS = 300  # of prose, from all sources together
_OPENING_WORDS = 5
_ORNAMENTS = regex.compile(r"[\p{Emoji_Presentation}\p{Bidi_Control}]|\p{Emoji}\uFE0F")


@dataclass(frozen=True)
class DraftLine:
    """A sentence or a list item, with the pages that say it. Its words are the first page's."""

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
    extras: dict[str, list[DraftLine]] = field(
        default_factory=dict
    )  # what other sources add to those
    values: dict[str, list[DraftLine]] = field(
        default_factory=dict
    )  # single, and said by no sentence
    disputes: dict[str, list[DraftLine]] = field(default_factory=dict)  # each point's sides
    sequences: list[str] = field(default_factory=list)  # the properties whose order matters
    writer: str | None = None  # the model, if one wrote the sentences
    corrected: bool = False


class Allowance:
    """How many words an entry may still take from each source. A PDF is one source."""

    def __init__(self, rules: Entries) -> None:
        self._rules = rules
        self._words: Counter[str] = Counter()
        self._prose: Counter[str] = Counter()
        self._all_prose = 0

    def left(self, source: Candidate) -> int:
        return self._rules.words_per_source - self._words[document_url(source.source_url)]

    def spend(self, text: str, sources: Iterable[Candidate], *, is_prose: bool) -> bool:
        """Count a text against each source that it cites, if all have that many words left."""
        size, urls = len(text.split()), {document_url(source.source_url) for source in sources}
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
