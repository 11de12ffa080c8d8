"""Puts a large initial back at the start of its paragraph."""

import re
from collections.abc import Callable
from functools import cache

from kyas.documents.pdf.lines import PrintedLine
from kyas.documents.pdf.spelling import Spelling

_INITIAL = re.compile(r"[\"“‘«„]?[^\W\d_]['’]?")
_LARGE = 1.7  # times the size of the text beside it


def join_initials(pages: list[list[PrintedLine]]) -> list[list[PrintedLine]]:
    spelling = cache(lambda: Spelling([line.text for page in pages for line in page]))
    return [_with_initials(page, spelling) for page in pages]


def _with_initials(page: list[PrintedLine], spelling: Callable[[], Spelling]) -> list[PrintedLine]:
    for initial in [line for line in page if line.text.isupper() and _INITIAL.fullmatch(line.text)]:
        beside = [line for line in page if _is_beside(line, initial)]
        first = min(beside, key=lambda line: line.y, default=None)
        if first is None:
            continue
        word = first.text.split()[0]
        is_word = spelling().stands_alone(initial.text, word)
        if word.istitle() and len(word) > 1 and not is_word:  # a glossary's letter
            continue
        opening = initial.text + " " * is_word
        first.text = opening + first.text
        first.lead = first.lead and opening + first.lead
        for line in beside:
            line.left = initial.left
        page = [line for line in page if line is not initial]
    return page


def _is_beside(line: PrintedLine, initial: PrintedLine) -> bool:
    return (
        initial.size >= _LARGE * line.size
        and initial.left < line.left < initial.right + 1.5 * line.size
        and initial.y - 0.75 * initial.size < line.y < initial.y + 0.6 * line.size
    )
