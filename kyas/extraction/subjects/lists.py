"""Telling a page about one subject from a list of several, and both from an index."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from kyas.documents import Block, Document
from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.headlines import Headline, Role
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.prose import is_heading
from kyas.extraction.subjects.text import Text
from kyas.extraction.units import Unit

_NUMBER = re.compile(r"(?:#\d{1,3}[.)]?|\(?\d{1,3}[.)]|\d{1,3}\s[-–])\s*(?=\D)")
_LABEL = re.compile(r"([^.:–—]{2,60}?)\s*(?::|\s-|[–—])\s+(?=\S)")
_TEASER = re.compile(r"(?:\.\.\.|…)\W*(?:\w+\W*){0,3}$")
_LONGEST_LABEL = 90
_SHORTEST_TEXT = 25


def is_index(document: Document, headline: Headline, grammar: Grammar) -> bool:
    """Is the page there for its links?"""
    word = grammar.indexes.at(headline, 0)
    if word and not headline.is_word(word.end):
        return True
    blocks = document.blocks
    own = sum(len(block.text) * (1 - block.link_share) for block in blocks)
    if document.link_share > 0.6 and own < 300:
        return True
    titles = sum(is_heading(block) and block.link_share > 0.8 for block in blocks)
    teasers = sum(bool(_TEASER.search(block.text[-40:])) for block in blocks)
    prose = sum(block.kind == "paragraph" and len(block.text) > 80 for block in blocks)
    return (titles >= 3 and own < 250 * titles) or (teasers >= 3 and 2 * teasers >= prose)


def split_list(
    document: Document, headline: Headline, knowledge: Knowledge, grammar: Grammar
) -> list[Unit]:
    """A unit for each subject of a list; none if the page has one subject."""
    promise = _promise(headline, grammar)
    if promise is None:
        return []
    styles: dict[Hashable, list[int]] = defaultdict(list)
    for index, block in enumerate(document.blocks):
        if style := _style(block):
            styles[style].append(index)
    lists = [
        [unit for unit in _units(document, starts) if _is_subject(unit, knowledge, grammar)]
        for starts in styles.values()
        if len(starts) > 1
    ]
    units = max(lists, key=lambda units: (len(units) == promise, _size(units)), default=[])
    if promise:
        return units if len(units) > 1 else []
    # A bare "Dances of Bali" may be a list, and "Batik Cirebon" an article with a list of motifs.
    is_general = bool(knowledge.referents.find(headline))
    fills_page = _size(units) > 0.6 * len(document.text)
    return units if len(units) > 2 and fills_page and is_general else []


def _promise(headline: Headline, grammar: Grammar) -> int | None:
    """How many subjects a headline announces: 0 if it may be any number, None if it is one."""
    kinds = [at for at, role in enumerate(headline.roles) if role is Role.KIND]
    aspects = [m.start for m in grammar.aspects.find(headline) if m.start not in kinds]
    for at, word in enumerate(headline.words):
        count = int(word) if word.isdecimal() and len(word) < 4 else 0
        if count > 1 or grammar.collections.at(headline, at):
            counted = min((index for index in kinds + aspects if index > at), default=None)
            if counted is not None and counted - at <= 4:
                return (count or -1) if counted in kinds else None
    runs = headline.runs()
    is_general = runs and runs[0].having(Role.KIND) and not runs[0].having(Role.OWN)
    return 0 if is_general else None


def _style(block: Block) -> Hashable:
    """The same for all the lines that could each open a subject of one list."""
    numbered = bool(_NUMBER.match(block.text))
    if block.kind == "heading":
        return "heading", block.level, numbered
    if is_heading(block) or (numbered and block.kind == "paragraph"):
        return "line", numbered
    if block.kind == "item" or block.lead:
        return block.kind, block.ordered
    return "row" if block.kind == "row" and not block.bold else None


def _units(document: Document, starts: Sequence[int]) -> Iterator[Unit]:
    blocks = document.blocks
    for start, stop in pairwise([*starts, len(blocks)]):
        opener = blocks[start]
        label, rest = _label(opener)
        body = (
            [replace(opener, kind="paragraph", text=rest, ordered=False, bold=False)]
            if rest
            else []
        )
        is_last_item = rest and stop == len(blocks) and not is_heading(opener)
        for block in () if is_last_item else blocks[start + 1 : stop]:
            if block.kind == "heading" and (not opener.level or block.level <= opener.level):
                break
            body.append(block)
        if label:
            yield Unit(document, label, body, whole=False)


def _label(block: Block) -> tuple[str, str]:
    """The name with which a line opens, and the text that follows on the same line."""
    if block.kind == "row":
        cells = [cell for cell in block.cells if cell and not cell.rstrip(".").isdigit()]
        return (cells[0], max(cells[1:], key=len)) if len(cells) > 1 else ("", "")
    text, lead = _unnumbered(block.text), _unnumbered(block.lead).rstrip(" :–—-.,")
    if is_heading(block):
        return text, ""
    if lead and text.startswith(lead):
        rest = text[len(lead) :].lstrip()
        return lead, rest.lstrip(" :–—-.") if rest[:1] in ":–—-." else text
    if labelled := _LABEL.match(text):
        return labelled[1], text[labelled.end() :]
    if len(text) <= _LONGEST_LABEL and not text.endswith("."):
        return text, ""
    words = Text(text)
    end = next((at for at in range(1, len(words)) if not words.is_capital(at)), 0)
    return (words.cut(0, end), text) if 1 < end <= 5 else ("", "")


def _unnumbered(text: str) -> str:
    number = _NUMBER.match(text + " ")
    return text[number.end() :] if number else text


def _is_subject(unit: Unit, knowledge: Knowledge, grammar: Grammar) -> bool:
    label = Headline(unit.heading or "", knowledge, grammar)
    if not label.words or _size([unit]) < _SHORTEST_TEXT or "?" in label.words:
        return False
    if grammar.appendices.at(label, 0) or grammar.chatter.find(label):
        return False
    runs = label.runs()
    if not runs or runs[0].start > 0 or len(runs[0]) > 6:
        return False
    return bool(runs[0].having(Role.OWN, Role.KIND))


def _size(units: Sequence[Unit]) -> int:
    return sum(len(block.text) for unit in units for block in unit.blocks)
