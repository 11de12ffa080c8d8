"""Turning a sentence into a statement that can be read away from its page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from kyas.extraction.subjects.cleaning import (
    as_sentence,
    cleaned,
    is_statement,
    without_connectives,
)
from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.names import Name
from kyas.extraction.subjects.prose import Sentence
from kyas.extraction.subjects.text import Text

Span = tuple[int, int]


class Standing(IntEnum):
    LEANING = 0  # opens with a pronoun or half a thought
    POINTING = 1  # points at something that came before
    LOOSE = 2  # stands alone, but may be about something else
    RELATED = 3  # is about a part of such a subject: its roof, its dancers
    NAMED = 4


@dataclass(frozen=True)
class Statement:
    number: int
    sentence: Sentence
    claim: Text
    standing: Standing


class Editor:
    """Cuts what ties a sentence to its page, and puts in the subject's name. It adds no fact."""

    def __init__(
        self, name: Name, category: int | None, knowledge: Knowledge, grammar: Grammar
    ) -> None:
        self._name, self._title, self._category = name, str(name), category
        self._knowledge, self._grammar = knowledge, grammar

    def statements(self, sentences: Sequence[Sentence]) -> Iterator[Statement]:
        previous: Text | None = None
        for number, sentence in enumerate(s for s in sentences if not s.listed):
            text = without_connectives(cleaned(sentence.text, self._grammar), self._grammar)
            if not text.words:
                continue
            text = self._with_name(text, previous)
            if is_statement(text, self._grammar):
                yield Statement(number, sentence, as_sentence(text), self._standing(text))
            previous = text

    def _with_name(self, text: Text, previous: Text | None) -> Text:
        if named := self._name.find(text):
            span = self._grammar.reference(text, *named)  # "Tari Saman ini" needs no "ini"
            is_padded = span and span[0] == named[0] and named[1] - named[0] > 1
            return _replaced(text, span, text.cut(*named)) if span and is_padded else text
        for at in range(min(len(text), 25)):
            span = self._reference_at(text, at)
            if span and not self._has_rival(text.words[at], previous):
                return _replaced(text, span, self._title)
        if previous is None:
            return self._continued(text) or self._defined(text) or text
        span = self._name.find(previous)
        return (self._continued(text) if span and span[0] <= 2 else None) or text

    def _continued(self, text: Text) -> Text | None:
        """Straight after the subject, "it", "its hilt" and a bare verb all mean the subject."""
        grammar, rest = self._grammar, text.after(1).string
        if self._lacks_subject(text):
            return Text(f"{self._title} {text.words[0]} {rest}")
        leaning = grammar.dangling.at(text, 0)
        if grammar.pronouns.at(text, 0) and leaning and leaning.end == 1:
            return Text(f"{self._title} {rest}")
        stem = self._owned(text)
        if stem and (self._knowledge.sections.at(text, 0) or self._knowledge.cues.at(text, 0)):
            return Text(f"{stem} {self._title} {rest}")
        return None

    def _defined(self, text: Text) -> Text | None:
        """Under its heading, a description often starts with what the subject is."""
        grammar = self._grammar
        is_noun = grammar.articles.at(text, 0) or self._knowledge.kinds.at(text, 0)
        if is_noun and grammar.copula and not text.is_capital(0) and not grammar.copulas.find(text):
            return Text(f"{self._title} {grammar.copula} {text.string}")
        return None

    def _lacks_subject(self, text: Text) -> bool:
        adverb = self._grammar.adverbs.at(text, 0)
        return bool(self._grammar.predicates.at(text, adverb.end if adverb else 0))

    def _owned(self, text: Text) -> str | None:
        """ "Gagang" for a sentence that opens with "Gagangnya"."""
        if not self._grammar.adverbs.at(text, 0):
            for ending in self._grammar.possessives:
                if text.words[0].endswith(ending) and len(text.words[0]) > len(ending) + 2:
                    return text.tokens[0][: -len(ending)]
        return None

    def _reference_at(self, text: Text, at: int) -> Span | None:
        """The tokens of "this traditional dance", if a noun at `at` fits the subject."""
        noun = self._knowledge.referents.at(text, at)
        if at and text.words[at - 1] == text.words[at]:  # a plural
            return None
        if noun and self._category in noun.value:
            end = noun.end
        elif text.words[at] == self._name.run.words[0]:
            end = at + 1
        else:
            return None
        places = {m.start: m.end for m in self._knowledge.gazetteer.mentions(text)}
        while not (span := self._grammar.reference(text, at, end)):
            word = self._grammar.descriptors.at(text, end) or self._grammar.origins.at(text, end)
            if not word and end not in places:
                return None
            end = word.end if word else places[end]
        return span

    def _has_rival(self, noun: str, previous: Text | None) -> bool:
        """Was the last sentence about another dance, which "this dance" would then mean?"""
        if previous is None or self._name.find(previous):
            return False
        places = {mention.start for mention in self._knowledge.gazetteer.mentions(previous)}
        return any(
            noun.startswith(previous.words[kind.start])
            and previous.is_capital(kind.end)
            and kind.end not in places
            for kind in self._knowledge.kinds.find(previous)
        )

    def _standing(self, text: Text) -> Standing:
        span = self._name.find(text)
        if self._grammar.dangling.at(text, 0) and not (span and span[0] == 0):
            return Standing.LEANING
        if not span and self._lacks_subject(text):
            return Standing.LEANING
        if self._points_away(text, span) or (not span and self._owned(text)):
            return Standing.POINTING
        if span:
            return Standing.NAMED
        cues = [cue for cue in self._knowledge.cues.find(text) if self._category in cue.value]
        return Standing.RELATED if cues and (cues[0].start < 3 or len(cues) > 2) else Standing.LOOSE

    def _points_away(self, text: Text, name: Span | None) -> bool:
        """Is there a "that village" whose village the sentence has not brought in itself?"""
        for start, _, pointer in self._grammar.pointers.find(text):
            if pointer in self._grammar.idioms or text.words[start - 1] in text.words[: start - 2]:
                continue
            is_subject = name and (
                0 <= start - name[1] <= (4 if name[0] == 0 else 1)
                or any(self._reference_at(text, at) for at in range(max(0, start - 3), start))
            )
            if not is_subject:
                return True
        return False


def _replaced(text: Text, span: Span, words: str) -> Text:
    start, end = text.spans[span[0]][0], text.spans[span[1] - 1][1]
    return Text(text.string[:start] + words + text.string[end:])
