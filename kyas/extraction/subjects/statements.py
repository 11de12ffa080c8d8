"""Turning a sentence into a statement that can be read away from its page."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.names import Name
from kyas.extraction.subjects.prose import Sentence
from kyas.extraction.subjects.text import Text

LONGEST = 480
_FEWEST_WORDS = 4

_RESIDUE = re.compile(
    r"""\s*\[[^\[\]]{0,40}\]                                  # footnote marks
      | \s*\([^()]*[\u0370-\u1dff\u2e80-\uffff][^()]*\)      # the name in another script
      | \s*\([A-Z][^()]{1,60}[,\s]\s*(?:1[89]|20)\d\d\s*(?::[\d\s,-]+)?\)   # (Author, 1999: 12)
      | [\u2600-\u27bf\ufe0f\u200b\ufeff\U0001f000-\U0001faff]
      | ^(?:\d{1,2}[.)]|[a-z][.)]|[-•*–])\s+""",
    re.VERBOSE,
)
_SPACE_BEFORE_MARK = re.compile(r"\s+(?=[,.;:)])")
_DATELINE = re.compile(
    r"(?:[A-Z][\w.]*[,\s]+){0,3}?(?:[A-Z]{4,}|\w+\.(?:com?|id|net)\b)[\w ,.()]{0,30}?\s[-–—]+\s+"
)
_NOT_A_STATEMENT = re.compile(r"""https?:|www\.|@\w|[|©»]|[?!]|(?:[:,…]|\.\.\.?)$|^["“]""")


class Standing(IntEnum):
    LEANING = 0  # opens with a pronoun or half a thought
    POINTING = 1  # points at something that came before
    LOOSE = 2  # stands alone, but may be about something else
    RELATED = 3  # uses words of the subject's category
    NAMED = 4


@dataclass(frozen=True)
class Statement:
    number: int
    sentence: Sentence
    claim: Text
    standing: Standing


def without_dateline(text: Text) -> Text:
    dateline = _DATELINE.match(text.string)
    return Text(text.string[dateline.end() :]) if dateline else text


class Editor:
    """Cuts what ties a sentence to its page, and puts in the subject's name. It adds no fact."""

    def __init__(
        self, name: Name, category: int | None, knowledge: Knowledge, grammar: Grammar
    ) -> None:
        self._name, self._title, self._category = name, str(name), category
        self._knowledge, self._grammar = knowledge, grammar

    def statements(self, sentences: Sequence[Sentence]) -> Iterator[Statement]:
        previous: Text | None = None
        for number, sentence in enumerate(sentences):
            text = self._cleaned(sentence.text)
            if number == 0:
                text = self._completed(without_dateline(text))
            if self._is_statement(text, sentence):
                text = self._with_name(self._without_connective(text), previous)
                yield Statement(number, sentence, _as_sentence(text), self._standing(text))
            previous = text

    def _cleaned(self, text: Text) -> Text:
        string = _SPACE_BEFORE_MARK.sub("", _RESIDUE.sub("", text.string)).strip()
        text = text if string == text.string else Text(string)
        if self._grammar.attributions.at(text, 0) and "," in text.words:
            text = _capitalised(text.after(text.words.index(",") + 1))
        return text.after(start) if (start := self._after_run_in_heading(text)) else text

    def _after_run_in_heading(self, text: Text) -> int:
        """Text from a PDF or a lazy copy has its headings stuck to the front of sentences."""
        grammar = self._grammar
        if not (grammar.aspects.at(text, 0) or grammar.appendices.at(text, 0)):
            return 0
        for at in range(1, min(7, len(text))):
            if not text.is_word(at):
                break
            small = (grammar.breaks, grammar.connectives, grammar.dangling, grammar.aspects)
            opens = any(words.at(text, at) for words in small) or self._reference_at(text, at)
            repeats = text.words[at] in text.words[:at]
            if text.is_capital(at) and not text.is_capital(at + 1) and (opens or repeats):
                return at
        return 0

    def _completed(self, text: Text) -> Text:
        """Under its heading, a description often starts in mid-sentence."""
        if not text.words or self._name.find(text):
            return text
        grammar, rest = self._grammar, text.string[0].lower() + text.string[1:]
        if grammar.predicates.at(text, 0) and "," not in text.words[:4]:
            return Text(f"{self._title} {rest}")
        is_noun = grammar.articles.at(text, 0) or self._knowledge.kinds.at(text, 0)
        if not text.is_capital(0) and is_noun and not grammar.copulas.find(text):
            if grammar.copula and not self._reference_at(text, 0):
                return Text(f"{self._title} {grammar.copula} {rest}")
        return _capitalised(text)

    def _is_statement(self, text: Text, sentence: Sentence) -> bool:
        string = text.string
        if len(string.split()) < _FEWEST_WORDS or len(string) > LONGEST:
            return False
        if _NOT_A_STATEMENT.search(string) or self._grammar.chatter.find(text):
            return False
        if string.count("(") != string.count(")") or sentence.block.kind == "row":
            return False
        # Without a full stop, a short line is a caption or a label.
        return string.rstrip("\"”’')").endswith(".") or (len(text) > 9 and not string.istitle())

    def _without_connective(self, text: Text) -> Text:
        while match := self._grammar.connectives.at(text, 0):
            rest = text.after(match.end + (text.words[match.end : match.end + 1] == (",",)))
            if len(rest) < _FEWEST_WORDS or self._grammar.predicates.at(rest, 0):
                break
            text = rest
        return text

    def _with_name(self, text: Text, previous: Text | None) -> Text:
        if self._name.find(text):
            return text
        for at in range(min(len(text), 25)):
            span = self._reference_at(text, at)
            if span and not self._has_rival(text.words[at], previous):
                start, end = text.spans[span[0]][0], text.spans[span[1] - 1][1]
                return Text(text.string[:start] + self._title + text.string[end:])
        return self._with_owner(text, previous)

    def _with_owner(self, text: Text, previous: Text | None) -> Text:
        """ "Its hilt" is the subject's hilt straight after a sentence about the subject."""
        span = self._name.find(previous) if previous else None
        if span and span[0] <= 1 and self._grammar.predicates.at(text, 1):
            for ending in self._grammar.possessives:
                if text.words[0].endswith(ending) and self._knowledge.sections.at(text, 0):
                    stem = text.tokens[0].removesuffix(ending)
                    return Text(f"{stem} {self._title} {text.after(1).string}")
        return text

    def _reference_at(self, text: Text, at: int) -> tuple[int, int] | None:
        """The tokens of "this dance", if such a noun stands at `at` and fits the subject."""
        noun = self._knowledge.referents.at(text, at)
        if noun and self._category in noun.value:
            return self._grammar.reference(text, at, noun.end)
        if text.words[at] == self._name.run.words[0]:
            return self._grammar.reference(text, at, at + 1)
        return None

    def _has_rival(self, noun: str, previous: Text | None) -> bool:
        """Was the last sentence about another dance, which "this dance" would then mean?"""
        if previous is None or self._name.find(previous):
            return False
        return any(
            (noun.startswith(word) or word.startswith(noun))
            and previous.is_capital(at + 1)
            and self._knowledge.kinds.at(previous, at)
            and not self._knowledge.gazetteer.mentions(Text(previous.tokens[at + 1]))
            for at, word in enumerate(previous.words)
        )

    def _standing(self, text: Text) -> Standing:
        grammar, span = self._grammar, self._name.find(text)
        leans = grammar.dangling.at(text, 0) or grammar.connectives.at(text, 0)
        if leans and not (span and span[0] == 0):
            return Standing.LEANING
        for start, _, pointer in grammar.pointers.find(text):
            is_settled = text.words[start - 1] in text.words[: start - 1] or (
                span and span[0] < start
            )
            if pointer not in grammar.idioms and not is_settled:
                return Standing.POINTING
        if span:
            return Standing.NAMED
        cues = self._knowledge.cues.find(text)
        return Standing.RELATED if any(self._category in c.value for c in cues) else Standing.LOOSE


def _capitalised(text: Text) -> Text:
    return text if text.is_capital(0) else Text(text.string[:1].upper() + text.string[1:])


def _as_sentence(text: Text) -> Text:
    text = _capitalised(text)
    return (
        text if text.string.rstrip("\"”’'").endswith(".") else Text(text.string.rstrip(";") + ".")
    )
