"""Cuts a page into headings and whole sentences, in reading order.

Text outside the main content is kept and marked, because hand-made sites put their articles in
boxes called "menu" or "modal". The judges decide what it is worth.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from kyas.documents import Block, Document
from kyas.documents.blocks import placed_blocks
from kyas.documents.layout import Box, Line
from kyas.documents.limits import MAX_SEGMENTS
from kyas.documents.roles import Role
from kyas.documents.sentences import split_sentences
from kyas.extraction.subjects.grammar import Grammar

# Levels below <h6>: a bold line, any other short line, and the label that opens a line or a row.
BOLD, SHORT, LABEL = 7, 8, 9

_LONGEST_SENTENCE = 1500  # characters
_LONGEST_HEADING = 120
_LONGEST_LABEL = 8  # words
_SHORTEST_WRAPPED = 35  # characters: an editor wraps no line sooner
_MARKER = re.compile(
    r"(?:#\d{1,3}[.)]?|\(?\d{1,3}[.)]|\d{1,3}\s[-–]|[A-Za-z][.)]\s|[-–•*●►])\s*(?=\D)"
)
_LABELLED = re.compile(r"((?:[^.:,–—(]|\([^()]*\)){2,60}?)\s*(?::|\s-|\s?[–—])\s+(?=\S)")
_AFTER_LABEL = " :–—-."
_STOP = re.compile(r"""[.!?:…]["”’')\]]*$""")
_QUOTE_MARK = re.compile('["“”]')
_INVISIBLE = re.compile("[\u00ad\u200b\ufeff]")
_WORD = re.compile(r"\w")
_NEVER_CONTENT = frozenset({"nav", "footer", "form", "button", "figcaption"})


@dataclass(frozen=True, slots=True)
class Paragraph:
    """A block of the page, with the lines that were wrapped from it joined again."""

    block: Block
    in_main: bool = True
    role: Role = Role.PLAIN
    box: Box | None = None


@dataclass(frozen=True, slots=True)
class Segment:
    """A heading or a sentence."""

    string: str
    level: int  # of a heading; 0 for a sentence
    paragraph: Paragraph
    position: int = 0  # among its paragraph's sentences
    numbered: bool = False  # it had a number or a bullet before it
    spoken: bool = False  # it lies inside a quotation of several sentences


def read_segments(document: Document, grammar: Grammar) -> list[Segment]:
    paragraphs = _unwrapped(_paragraphs(document))
    segments = (s for paragraph in paragraphs for s in _segments(paragraph, grammar))
    found = list(islice((s for s in segments if _WORD.search(s.string)), MAX_SEGMENTS + 1))
    if len(found) > MAX_SEGMENTS:
        document.problems["too_many_sentences"] = 1
    return found[:MAX_SEGMENTS]


def has_stop(string: str) -> bool:
    return bool(_STOP.search(string[-6:]))


def unnumbered(line: str) -> str:
    marker = _MARKER.match(line + " ")
    return line[marker.end() :] if marker else line


def _paragraphs(document: Document) -> Iterator[Paragraph]:
    if document.media != "html":
        yield from map(Paragraph, document.blocks)
        return
    lines, main = document.lines, set(document.main_lines)
    roles = _roles(document.boxes)
    chosen = [
        number
        for number, line in enumerate(lines)
        if number in main or (_may_be_content(line, roles) and not document.is_template(line))
    ]
    main_lines = {id(lines[number]) for number in main}
    for line, block in placed_blocks(lines, chosen):
        role = roles[line.box] or Role.PLAIN
        for raw in block.text.splitlines() if block.kind == "code" else [block.text]:
            text = " ".join(_INVISIBLE.sub("", raw).split())
            if text:
                yield Paragraph(block._replace(text=text), id(line) in main_lines, role, line.box)


def _roles(boxes: list[Box]) -> dict[Box, Role | None]:
    """Return each box's inherited role; None for one that holds no text of the page's own."""
    roles: dict[Box, Role | None] = {}
    for box in boxes:
        outer = roles[box.parent] if box.parent else Role.PLAIN
        if outer is None or box.tag in _NEVER_CONTENT or box.role is Role.COMMENTS:
            roles[box] = None
        else:
            roles[box] = max(outer, box.role)
    return roles


def _may_be_content(line: Line, roles: dict[Box, Role | None]) -> bool:
    if roles[line.box] is None or line.is_boilerplate:
        return False
    return not line.is_link or 0 < line.level <= 2


def _unwrapped(paragraphs: Iterator[Paragraph]) -> Iterator[Paragraph]:
    run: list[Paragraph] = []
    for paragraph in paragraphs:
        if run and not _continues(run[-1], paragraph):
            yield from _joined(run)
            run = []
        run.append(paragraph)
    yield from _joined(run)


def _continues(before: Paragraph, after: Paragraph) -> bool:
    """Return whether a line break fell inside a sentence."""
    first, second = before.block, after.block
    if first.kind in ("heading", "row") or first.kind != second.kind or first.bold != second.bold:
        return False
    if has_stop(first.text) or _MARKER.match(second.text) or before.in_main != after.in_main:
        return False
    same_box = before.box is after.box
    if len(first.text) < _SHORTEST_WRAPPED and not first.text.endswith(","):
        return same_box and second.text[0].islower() and has_stop(second.text)
    if second.text[0].islower():
        return same_box or first.kind == "paragraph"
    # A capital may open a new line. It does not after a line of running text that stops short.
    words = first.text.split()
    is_running = 2 * sum(word[0].islower() for word in words) >= len(words)
    return same_box and (is_running or words[-1].islower() or first.text.endswith(","))


def _joined(run: list[Paragraph]) -> list[Paragraph]:
    """Return the lines as one paragraph, unless they never reach a full stop, as in a list."""
    text = " ".join(paragraph.block.text for paragraph in run)
    if len(run) < 2 or not (has_stop(text) or ". " in text):
        return run
    return [replace(run[0], block=run[0].block._replace(text=text))]


def _segments(paragraph: Paragraph, grammar: Grammar) -> Iterator[Segment]:
    block = paragraph.block
    if block.kind == "row":
        for cell in block.cells:
            if _is_label(cell) and (cell.count(" ") < 3 or _is_title(cell)):
                yield Segment(cell, LABEL, paragraph)
            else:
                yield from _sentences(cell, paragraph, grammar, numbered=False)
        return
    text = unnumbered(block.text)
    numbered = text != block.text or block.kind == "item"
    if block.kind == "heading" and len(text) <= _LONGEST_HEADING:
        yield Segment(text, block.level, paragraph, numbered=numbered)
        return
    if block.bold and len(text) <= _LONGEST_HEADING and not text.endswith("."):
        yield Segment(text, BOLD, paragraph, numbered=numbered)
        return
    label, rest = _split_label(text, unnumbered(block.lead), grammar)
    if label:
        yield Segment(label, LABEL, paragraph, numbered=numbered)
    if not label and _is_label(rest):
        yield Segment(rest, SHORT, paragraph, numbered=numbered)
    else:
        yield from _sentences(rest, paragraph, grammar, numbered=numbered)


def _is_label(text: str) -> bool:
    return text.count(" ") < _LONGEST_LABEL and not text.rstrip("\"”’')").endswith((".", "!"))


def _split_label(text: str, lead: str, grammar: Grammar) -> tuple[str, str]:
    """Return the heading that is run into a line, if there is one, and the rest of the line."""
    if lead and text.startswith(lead):
        rest = text[len(lead) :]
        is_set_off = lead[-1] in _AFTER_LABEL or rest.lstrip()[:1] in _AFTER_LABEL
        is_set_off |= lead.casefold() in grammar.aspects and rest.lstrip()[:1].isupper()
        if (is_set_off or rest[:1].isupper()) and not rest.startswith("-") and _is_label(lead[:-1]):
            return lead.rstrip(_AFTER_LABEL), rest.lstrip(_AFTER_LABEL)
    labelled = _LABELLED.match(text)
    if labelled and _is_title(labelled[1]):
        return labelled[1], text[labelled.end() :]
    return "", text


def _is_title(text: str) -> bool:
    words = text.split()
    lower = sum(word[0].islower() for word in words)
    return text[0].isupper() and len(words) <= 6 and (lower <= 1 or len(words) <= 3)


def _sentences(
    text: str, paragraph: Paragraph, grammar: Grammar, *, numbered: bool
) -> Iterator[Segment]:
    marks = 0
    total = len(_QUOTE_MARK.findall(text))
    for position, string in enumerate(split_sentences(text, grammar.abbreviations)):
        before = marks
        marks += len(_QUOTE_MARK.findall(string)) if total else 0
        spoken = total % 2 == 0 and bool(before % 2 or marks % 2)
        yield Segment(string[:_LONGEST_SENTENCE], 0, paragraph, position, numbered, spoken)
