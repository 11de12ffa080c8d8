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
_LONGEST_LABEL = 80
_REFERENCE = re.compile(
    r"\^|↑|[A-Z][\w'-]+, (?:[A-Z][\w.]* ?){1,3}[,.]? ?\(?(?:1[89]|20)\d\d\)?[.,:]"
)


@dataclass(frozen=True, slots=True)
class Sentence:
    text: Text
    block: Block
    heading: Text | None


def is_heading(block: Block) -> bool:
    """Bloggers make their headings by setting a line in bold."""
    is_label = block.kind == "paragraph" and block.bold and len(block.text) <= _LONGEST_LABEL
    return block.kind == "heading" or (is_label and not block.text.endswith("."))


def read_sentences(blocks: Iterable[Block], grammar: Grammar) -> list[Sentence]:
    return list(islice(_sentences(blocks, grammar), _MOST_SENTENCES))


def _sentences(blocks: Iterable[Block], grammar: Grammar) -> Iterator[Sentence]:
    heading, in_appendix = None, False
    for block in blocks:
        label = Text(block.text) if len(block.text) <= _LONGEST_LABEL else None
        if label and _opens_appendix(label, block, grammar):
            in_appendix = True
        elif is_heading(block):
            heading, in_appendix = label, False
        elif not in_appendix and _is_content(block):
            for sentence in split_sentences(block.text, grammar.abbreviations):
                yield Sentence(Text(sentence), block, heading)


def _opens_appendix(label: Text, block: Block, grammar: Grammar) -> bool:
    match = grammar.appendices.at(label, 1 if label.words[0].isdigit() else 0)
    if match is None or block.kind == "item":
        return False
    # "Read also" interrupts an article without ending it, unless it is a real heading.
    interrupts = block.kind != "heading" and grammar.chatter.at(label, match.start)
    rest = sum(map(label.is_word, range(match.end, len(label))))
    return not interrupts and (rest == 0 or (block.kind == "heading" and match.end > 1))


def _is_content(block: Block) -> bool:
    return block.kind != "code" and block.link_share < 0.7 and not _REFERENCE.match(block.text)
