"""Reads the title and the description of an imported entry."""

import re
from html import unescape

from selectolax.lexbor import LexborHTMLParser

from kyas.documents.sentences import split_sentences
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.tagging import Tagged, WordRole
from kyas.jobs import Job
from kyas.jobs.shapes import Shape
from kyas.matching.encoder import Encoder
from kyas.utils.words import plain_words

_MARKUP = re.compile(r"<(?:p|br|div|li|h\d|span|strong|b|i|em|a)\b[^<>]*>", re.IGNORECASE)
_BREAK = re.compile(r"<(?=/?(?:p|br|div|li|h\d|tr)\b)", re.IGNORECASE)
_REFERENCE = re.compile(r" ?\[[A-Z]?\d+(?:, ?[A-Z]?\d+)*\]")
_TITLE_BREAK = re.compile(r": | [-–—|] ")
_BRACKETED = re.compile(r"\(([^()]*)\)")
_LONGEST_NAME = 4  # words; more may be a headline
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
        """Return the passages (the first sentence, then each paragraph) and the lists.

        A list is the lines under a heading that names a property."""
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
                items = lists.setdefault(name, [])
                line = rest.strip()
            if line and items is not None:
                items.append(line)
            if line and not passages:
                passages.append(next(split_sentences(line, self._abbreviations)))
                line = line[len(passages[0]) :].strip()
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
    """Split a text into lines, and rejoin sentences that were wrapped."""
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


class TitleReader:
    def __init__(self, job: Job, shape: Shape) -> None:
        self._knowledge = Knowledge(job, shape.subject) if shape.subject else None
        encoder = Encoder(job)
        self._names = encoder.names
        self._leading = set(plain_words(" ".join(encoder.rules.names.leading)))

    def read(self, title: str) -> tuple[str, list[str]]:
        """Return the name and aliases. "Legend: The Lake (El Lago) - Peru" has one of each."""
        name, aliases = self._split(title)
        if self._knowledge and len(name.split()) > _LONGEST_NAME:
            text = Tagged(name[:300], self._knowledge, self._knowledge.grammar(None))
            own = [text.cut(*run) for run in text.runs if WordRole.OWN in text.roles[slice(*run)]]
            aliases += [run for run in own[:1] if run != name and self._is_name(run)]
        return name, aliases

    def _split(self, title: str) -> tuple[str, list[str]]:
        if "(" not in title and not _TITLE_BREAK.search(title):
            return title, []
        aliases = [text.strip() for text in _BRACKETED.findall(title) if self._is_name(text)]
        parts = [" ".join(part.split()) for part in _TITLE_BREAK.split(_BRACKETED.sub(" ", title))]
        name = next(filter(self._is_name, parts), None)
        return (name, aliases) if name else (title, [])

    def _is_name(self, text: str) -> bool:
        words = {word for word in plain_words(text) if not word.isdigit()}
        return bool(words - self._leading) and not self._names.read(text).common
