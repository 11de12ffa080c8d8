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
    without_dateline,
)
from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.names import Name
from kyas.extraction.subjects.naming import Namer, Span
from kyas.extraction.subjects.prose import Sentence
from kyas.extraction.subjects.text import Text

_BEGINNINGS = {"origin", "history"}  # sections
_CLAUSE = 8  # tokens; a later pointer often has what it points at in its own sentence


class Standing(IntEnum):
    LEANING = 0  # opens with a pronoun or half a thought, or is about another subject
    DOUBTFUL = 1  # may point at something that came before, or name the subject in passing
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
        self._name, self._category = name, category
        self._knowledge, self._grammar = knowledge, grammar
        self._namer = Namer(name, category, knowledge, grammar)
        self._is_tale = self._namer.is_tale

    def statements(self, sentences: Sequence[Sentence], *, in_list: bool) -> Iterator[Statement]:
        grammar, namer = self._grammar, self._namer
        previous: Text | None = None
        named_at = 0
        heading, has_strayed = None, False  # to another subject, until ours is named again
        for number, sentence in enumerate(s for s in sentences if not s.listed):
            text = sentence.text if number else without_dateline(sentence.text)
            text = without_connectives(cleaned(text, grammar), grammar)
            if not text.words or sentence.spoken:
                continue
            if sentence.heading is not heading and (heading := sentence.heading):
                has_strayed = namer.is_about_rival(heading) and not grammar.aspects.at(heading, 0)
            has_strayed = has_strayed and not self._name.find(text)
            if previous is None and not has_strayed:
                text = namer.opening(text, is_gloss=in_list)
            elif not has_strayed:
                text = namer.following(text, previous, number - named_at)
            text = self._without_preamble(text)
            has_strayed = not self._is_tale and (has_strayed or namer.is_about_rival(text))
            if is_statement(as_sentence(text) if in_list and not number else text, grammar):
                standing = Standing.LEANING if has_strayed else self._standing(text)
                yield Statement(number, sentence, as_sentence(text), standing)
            previous, named_at = text, number if self._name.find(text) else named_at

    def _without_preamble(self, text: Text) -> Text:
        """In "History X was created in 1957", the first word is a heading that lost its line."""
        preamble = self._grammar.preambles.at(text, 0)
        if not preamble or not text.is_capital(start := preamble.end):
            return text
        span = self._name.find(text)
        if not span or not start <= span[0] <= start + 2:
            return text
        if span[0] > start and not self._knowledge.referents.at(text, start):
            # A capital before a name in small letters opens a sentence.
            return text if text.is_capital(span[0]) else text.after(start)
        return text.after(start) if self._is_said_of_subject(text, span[1]) else text

    def _is_said_of_subject(self, text: Text, at: int) -> bool:
        """Does the verb at `at` suit the subject better than the word that opens the text?"""
        knowledge, grammar = self._knowledge, self._grammar
        at = adverb.end if (adverb := grammar.adverbs.at(text, at)) else at
        if copula := grammar.copulas.at(text, at):
            after = (grammar.articles.at(text, copula.end) or copula).end
            noun = knowledge.referents.at(text, after)
            return bool(noun and self._category in noun.value)
        if not (predicate := grammar.predicates.at(text, at)):
            return False
        if text.words[predicate.end : predicate.end + 1] == text.words[:1]:
            return True  # "History X has a history of"
        topic, verb = (knowledge.sections.at(text, n) for n in (0, at))
        meant = {*verb.value} if verb else set()
        meant |= _BEGINNINGS if grammar.origins.at(text, at) else set()
        return bool(topic and meant.intersection(topic.value))

    def _standing(self, text: Text) -> Standing:
        span = self._name.find(text)
        if self._grammar.dangling.at(text, 0) and not (span and span[0] == 0):
            return Standing.LEANING
        if not span and self._grammar.lacks_subject(text):
            return Standing.LEANING
        is_owned = not span and self._grammar.owned(text)
        pointer = self._stray_pointer(text, span)
        if is_owned or (pointer is not None and not span and pointer < _CLAUSE):
            return Standing.LEANING
        if pointer is not None or text.string.isupper():
            return Standing.DOUBTFUL
        cues = [cue for cue in self._knowledge.cues.find(text) if self._category in cue.value]
        if span:
            return Standing.NAMED if cues or self._is_topical(text, span) else Standing.DOUBTFUL
        return Standing.RELATED if cues and (cues[0].start < 3 or len(cues) > 2) else Standing.LOOSE

    def _is_topical(self, text: Text, name: Span) -> bool:
        """Adverts and chatter name the subject too, but in passing."""
        knowledge, grammar = self._knowledge, self._grammar
        leads = (
            knowledge.kinds,
            grammar.descriptors,
            grammar.breaks,
            grammar.adverbs,
            grammar.aspects,
        )
        if name[0] == 0 or (name[0] <= 3 and any(words.at(text, 0) for words in leads)):
            return True
        return self._is_tale or bool(
            knowledge.sections.find(text)
            or grammar.predicates.find(text)
            or knowledge.gazetteer.mentions(text)
        )

    def _stray_pointer(self, text: Text, name: Span | None) -> int | None:
        """Where there is a "that village" whose village the sentence has not brought in itself."""
        for start, _, pointer in self._grammar.pointers.find(text):
            is_repeat = start > 2 and text.words[start - 1] in text.words[: start - 2]
            if is_repeat or pointer in self._grammar.idioms:
                continue
            is_subject = name and (
                0 <= start - name[1] <= (4 if name[0] == 0 else 1)
                or any(self._namer.reference_at(text, at) for at in range(max(0, start - 3), start))
            )
            if not is_subject:
                return start
        return None
