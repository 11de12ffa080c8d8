"""The text of an imported entry, as the passages and the lists that it holds."""

from __future__ import annotations

import re
from html import unescape

from selectolax.lexbor import LexborHTMLParser

from kyas.documents.sentences import split_sentences
from kyas.jobs.shapes import Shape

_MARKUP = re.compile(r"<(?:p|br|div|li|h\d|span|strong|b|i|em|a)\b[^<>]*>", re.IGNORECASE)
_BREAK = re.compile(r"<(?=/?(?:p|br|div|li|h\d|tr)\b)", re.IGNORECASE)
_REFERENCE = re.compile(r" ?\[[A-Z]?\d+(?:, ?[A-Z]?\d+)*\]")
_LONGEST_HEADING = 40
_SHORTEST_WRAPPED = 50


class DescriptionReader:
    def __init__(self, shape: Shape) -> None:
        phrases = shape.subject.phrases.values() if shape.subject else ()
        self._abbreviations = {word for language in phrases for word in language.abbreviations}
        self._lists = {
            name: (prop.categories, _heading([name, *prop.aliases]))
            for name, prop in shape.properties.items()
            if prop.is_list
        }

    def read(self, text: str, category_id: int | None) -> tuple[list[str], dict[str, list[str]]]:
        """The first sentence and the rest of each paragraph, and the lists: the lines under a
        heading that names a property, up to the next such."""
        if _MARKUP.search(text):
            tree = LexborHTMLParser(_BREAK.sub("\n<", text))
            tree.strip_tags(["script", "style"])
            text = tree.text()
        else:
            text = unescape(text)
        passages: list[str] = []
        lists: dict[str, list[str]] = {}
        items = None
        for line in _lines(_REFERENCE.sub("", text)):
            heading, _, rest = line.partition(":")
            if name := self._list_named(heading, category_id):
                items, line = lists.setdefault(name, []), rest.strip()
            if line and items is not None:
                items.append(line)
            if line and not passages:
                passages.append(first := next(split_sentences(line, self._abbreviations)))
                line = line[len(first) :].strip()
            if line:
                passages.append(line)
        return passages, {name: lines for name, lines in lists.items() if lines}

    def _list_named(self, heading: str, category_id: int | None) -> str | None:
        if len(heading) <= _LONGEST_HEADING:
            for name, (categories, pattern) in self._lists.items():
                if (not categories or category_id in categories) and pattern.fullmatch(heading):
                    return name
        return None


def _lines(text: str) -> list[str]:
    """Text that was pasted with its line breaks has its sentences put together again."""
    lines: list[str] = []
    wrapped = False
    for line in filter(None, (" ".join(raw.split()) for raw in text.splitlines())):
        if wrapped and line[0].islower() and ":" not in line:
            lines[-1] += f" {line}"
        else:
            lines.append(line)
        wrapped = len(line) >= _SHORTEST_WRAPPED and line[-1] not in ".!?:;)"
    return lines


def _heading(words: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\W*(?:{'|'.join(map(re.escape, words))})\W*", re.IGNORECASE)
