"""The sentences of a unit, less its appendices and link lines."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from kyas.documents import Block
from kyas.documents.sentences import split_sentences
from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.text import Text

_MOST_SENTENCES = 400
_LONGEST_SENTENCE = 2000
_LONGEST_LABEL = 80
_LONGEST_STEP = 300
_QUOTE_MARK = re.compile('["“”]')
_REFERENCE = re.compile(  # "Holt, Claire (1967)."
    r"[\^↑]|[A-Z][\w'-]+, (?:[A-Z][\w.]{0,20} ?){1,3}[,.]? ?\(?(?:1[89]|20)\d\d\)?[.,:]"
)


@dataclass(frozen=True, slots=True)
class Sentence:
    text: Text
    heading: Text | None
    listed: bool  # a table row, an ingredient or a step, which states nothing by itself
    spoken: bool  # inside a quotation of several sentences


def is_heading(block: Block) -> bool:
    """Bloggers make their headings by setting a line in bold."""
    is_label = block.kind == "paragraph" and block.bold and len(block.text) <= _LONGEST_LABEL
    return block.kind == "heading" or (is_label and not block.text.endswith("."))


def read_sentences(blocks: Iterable[Block], grammar: Grammar) -> list[Sentence]:
    return list(islice(_sentences(blocks, grammar), _MOST_SENTENCES))


def _sentences(blocks: Iterable[Block], grammar: Grammar) -> Iterator[Sentence]:
    heading, in_appendix, in_procedure = None, False, False
    for block in blocks:
        label = Text(block.text[:_LONGEST_LABEL])
        if is_heading(block):
            heading = label
            in_appendix = _names_appendix(label, grammar)
            in_procedure = bool(grammar.procedures.at(label, 0)) or (
                in_procedure and not block.level
            )
        elif grammar.procedures.at(label, 0) and (len(label) <= 4 or label.words[-1] == ":"):
            in_procedure = True
        elif not in_appendix and _is_content(block):
            is_step = in_procedure and (block.kind == "item" or len(block.text) < _LONGEST_STEP)
            for string, spoken in _with_speech(block.text, grammar):
                text = Text(string[:_LONGEST_SENTENCE])
                if in_appendix := block.kind == "paragraph" and _runs_into_appendix(text, grammar):
                    break
                yield Sentence(text, heading, is_step or block.kind == "row", spoken)


def _with_speech(paragraph: str, grammar: Grammar) -> Iterator[tuple[str, bool]]:
    marks, total = 0, len(_QUOTE_MARK.findall(paragraph))
    for string in split_sentences(paragraph, grammar.abbreviations):
        before = marks
        marks += len(_QUOTE_MARK.findall(string)) if total else 0
        yield string, total % 2 == 0 and bool(before % 2 or marks % 2)


def _names_appendix(heading: Text, grammar: Grammar) -> bool:
    """ "References" and "12 comments" do; "Source of the legend" does not."""
    start = next((at for at, word in enumerate(heading.words) if word.isalpha()), 0)
    match = grammar.appendices.at(heading, start)
    return bool(match and (match.end - start > 1 or not heading.is_word(match.end)))


def _runs_into_appendix(text: Text, grammar: Grammar) -> bool:
    """The appendix's heading stands alone, or is stuck to its first line."""
    match = grammar.appendices.at(text, 0)
    return bool(match and (len(text) <= match.end + 1 or text.is_capital(match.end)))


def _is_content(block: Block) -> bool:
    return block.kind != "code" and block.link_share < 0.7 and not _REFERENCE.match(block.text)
