"""Telling a page about one subject from a list of several, and both from an index."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise

from kyas.documents import Block, Document
from kyas.extraction.subjects.cleaning import NUMBER, unnumbered
from kyas.extraction.subjects.gazetteer import Gazetteer
from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.headlines import Headline, Role
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.prose import is_heading
from kyas.extraction.subjects.text import Text
from kyas.extraction.units import Unit

_LABEL = re.compile(r"([^.:–—]{2,60}?)\s*(?::|\s-|[–—])\s+(?=\S)")
_TEASER = re.compile(r"(?:\.\.\.|…)\W*(?:\w+\W*){0,3}$")
_LONGEST_LABEL = 90
_SHORTEST_TEXT = 25


def is_index(document: Document, headline: Headline, grammar: Grammar) -> bool:
    """Is the page there for its links?"""
    for start, end, _ in grammar.indexes.find(headline):
        if end - start > 1 or not (start or headline.is_word(end)):
            return True
    blocks = document.blocks
    own = sum(len(block.text) * (1 - block.link_share) for block in blocks)
    if document.link_share > 0.6 and own < 300:
        return True
    linked = sum(len(b.text) for b in blocks if b.link_share > 0.3 and len(b.text) < _LONGEST_LABEL)
    if len(blocks) > 4 and linked > 0.7 * len(document.text):
        return True
    titles = sum(is_heading(block) and block.link_share > 0.8 for block in blocks)
    if _is_general(headline) and any(run.having(Role.DESCRIPTOR) for run in headline.runs()):
        lines = [link for link in document.links if link.in_main and link.anchor == link.context]
        titles = max(titles, sum(link.anchor.count(" ") > 0 for link in lines))
    teasers = sum(_is_teaser(block, grammar) for block in blocks)
    prose = sum(block.kind == "paragraph" and len(block.text) > 80 for block in blocks)
    return (titles >= 3 and own < 250 * titles) or (teasers >= 3 and 2 * teasers >= prose)


def _is_teaser(block: Block, grammar: Grammar) -> bool:
    ending = block.text[-40:]
    return bool(_TEASER.search(ending) or (block.link_share and grammar.teasers.find(Text(ending))))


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
        [
            unit
            for unit in _units(document, starts, knowledge.gazetteer)
            if _is_subject(unit, knowledge, grammar)
        ]
        for starts in styles.values()
        if len(starts) > 1
    ]
    units = max(lists, key=lambda units: (len(units) == promise, _size(units)), default=[])
    if promise:
        return units if len(units) > 1 else []
    # A bare "Dances of Bali" may be a list, and "Batik Cirebon" an article with a list of motifs.
    names_a_category = bool(knowledge.referents.find(headline))
    fills_page = _size(units) > 0.6 * len(document.text)
    return units if len(units) > 2 and fills_page and names_a_category else []


def _promise(headline: Headline, grammar: Grammar) -> int | None:
    """How many subjects a headline announces: -1 for several, 0 if it may be one, None for one."""
    kinds = [at for at, role in enumerate(headline.roles) if role is Role.KIND]
    aspects = [m.start for m in grammar.aspects.find(headline) if m.start not in kinds]
    for at, word in enumerate(headline.words):
        count = int(word) if word.isdecimal() and len(word) < 4 else 0
        if grammar.quantifiers.at(headline, at) and at + 1 in kinds and at - 1 not in kinds:
            return -1
        if count > 1 or grammar.collections.at(headline, at):
            counted = min((index for index in kinds + aspects if index > at), default=None)
            if counted is not None and counted - at <= 4:
                if counted not in kinds:
                    return None
                # "Batik Cirebon: Its Many Motifs" may list the parts of one subject.
                return count or (0 if _follows_a_name(headline, at) else -1)
    return 0 if _is_general(headline) else None


def _follows_a_name(headline: Headline, at: int) -> bool:
    return any(run.end < at and len(run) > 1 and run.having(Role.KIND) for run in headline.runs())


def _is_general(headline: Headline) -> bool:
    return any(run.having(Role.KIND) and not run.having(Role.OWN) for run in headline.runs()[:1])


def _style(block: Block) -> Hashable:
    """The same for all the lines that could each open a subject of one list."""
    numbered = bool(NUMBER.match(block.text))
    if block.kind == "heading":
        return "heading", block.level, numbered
    if is_heading(block) or (numbered and block.kind == "paragraph"):
        return "line", numbered
    if block.kind == "item" or block.lead:
        return block.kind, block.ordered
    return "row" if block.kind == "row" and not block.bold else None


def _units(document: Document, starts: Sequence[int], gazetteer: Gazetteer) -> Iterator[Unit]:
    blocks = document.blocks
    for start, stop in pairwise([*starts, len(blocks)]):
        opener = blocks[start]
        label, rest, *cells = _cells(opener, gazetteer) if opener.kind == "row" else _label(opener)
        body = [opener._replace(kind="paragraph", text=rest, ordered=False, bold=False)]
        body = (body if rest else []) + [Block("row", cell) for cell in cells]
        is_last_item = rest and stop == len(blocks) and not is_heading(opener)
        for block in () if is_last_item else blocks[start + 1 : stop]:
            if block.kind == "heading" and (not opener.level or block.level <= opener.level):
                break
            body.append(block)
        if label:
            yield Unit(document, label, body, whole=False)


def _cells(row: Block, gazetteer: Gazetteer) -> tuple[str, ...]:
    """The name in a table's row, its description, and its other cells."""
    cells = [cell for cell in row.cells if cell and not cell.rstrip(".").isdigit()]
    names = [cell for cell in cells if not gazetteer.is_place(Text(cell))]
    if len(names) < 2:
        return "", ""
    chosen = names[0], max(names[1:], key=len)
    return (*chosen, *(cell for cell in cells if cell not in chosen))


def _label(block: Block) -> tuple[str, str]:
    """The name with which a line opens, and the text that follows on the same line."""
    text, lead = unnumbered(block.text), unnumbered(block.lead).rstrip(" :–—-.,")
    if is_heading(block):
        return text, ""
    if lead and text.startswith(lead):
        rest = text[len(lead) :].lstrip()
        is_gloss = rest[:1] in ":–—-." or (rest[:1] == "," and rest.count(",") == 1)
        return lead, rest.lstrip(" :–—-.,") if is_gloss else text
    if labelled := _LABEL.match(text):
        return labelled[1], text[labelled.end() :]
    if len(text) <= _LONGEST_LABEL and not text.endswith("."):
        return text, ""
    words = Text(text)
    end = next((at for at in range(1, len(words)) if not words.is_capital(at)), 0)
    return (words.cut(0, end), text) if 1 < end <= 5 else ("", "")


def _is_subject(unit: Unit, knowledge: Knowledge, grammar: Grammar) -> bool:
    label = Headline(unit.heading or "", knowledge, grammar)
    if not label.words or _size([unit]) < _SHORTEST_TEXT or "?" in label.words:
        return False
    if grammar.appendices.at(label, 0) or grammar.is_chatter(label):
        return False
    runs = label.runs()
    if len(runs) > 1 and not runs[0].having(Role.OWN, Role.KIND):  # "Lampung: Tapis"
        return runs[0].start == 0 and Role.PLACE in runs[0].roles and len(runs[1]) <= 6
    if not runs or runs[0].start > 0 or len(runs[0]) > 6:
        return False
    return bool(runs[0].having(Role.OWN, Role.KIND))


def _size(units: Sequence[Unit]) -> int:
    return sum(len(block.text) for unit in units for block in unit.blocks)
