"""Cuts a document's paragraphs into units that are each about one thing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from kyas.documents.pdf.headings import unnumbered, words_of
from kyas.documents.pdf.paragraphs import PdfParagraph

_MAX_SIZE = 12_000  # characters; a longer section goes on in a new unit on its next page
_MIN_SIZE = 40
_RECURRING = 3  # times: "Ingredients" heads a part of each recipe
_OPENING = 3  # paragraphs, in which a text names its subject
_LABEL = re.compile(r"([^\W\d]+ |)(\d{1,3}|[IVX]+)[.:]? (?=\w)")


@dataclass
class PdfUnit:
    title: str
    page: int
    paragraphs: list[PdfParagraph] = field(default_factory=list)
    size: int = 0  # of its text, headings aside


@dataclass(frozen=True)
class _PdfSection:
    title: str
    level: int


def cut(
    paragraphs: Sequence[PdfParagraph], title: str, subheadings: Sequence[str], body: float
) -> Iterator[PdfUnit]:
    """Yield a unit for each heading with a subject of its own, or else one per page."""
    if not any(paragraph.level for paragraph in paragraphs):
        yield from _pages(paragraphs, title)
        return
    starts = _UnitStarts(paragraphs, subheadings, body)
    open_sections = [_PdfSection(title, 0)]
    unit = PdfUnit(title, paragraphs[0].first.page)
    for index, paragraph in enumerate(paragraphs):
        page = paragraph.first.page
        following = None
        if paragraph.level:
            above = [section for section in open_sections if section.level <= paragraph.level]
            if paragraph.text == title or starts.opens_unit(index, above[-1]):
                above = [section for section in above if section.level < paragraph.level]
                open_sections = [*above, _PdfSection(starts.title_of(paragraph), paragraph.level)]
                yield from _if_filled(unit)
                unit = PdfUnit(open_sections[-1].title, page)
                continue
            if above != open_sections:  # back in the chapter, after a part on something else
                open_sections = above
                following = PdfUnit(above[-1].title, page)
        if unit.size > _MAX_SIZE and page > unit.paragraphs[-1].first.page:
            following = following or _continued(unit, paragraph)
        if following:
            yield from _if_filled(unit)
            unit = following
        unit.paragraphs.append(paragraph)
        if not paragraph.level:
            unit.size += len(paragraph.text)
    yield from _if_filled(unit)


def _continued(unit: PdfUnit, paragraph: PdfParagraph) -> PdfUnit:
    """Start a section's next unit. It keeps the subheading, which may mark a bibliography."""
    headings = [] if paragraph.level else [each for each in unit.paragraphs if each.level]
    return PdfUnit(unit.title, paragraph.first.page, headings[-1:])


def _pages(paragraphs: Sequence[PdfParagraph], title: str) -> Iterator[PdfUnit]:
    """Yield a unit per page, with the book's title only if the page is about it."""
    named = set(words_of(title))
    for page, group in groupby(paragraphs, lambda paragraph: paragraph.first.page):
        own = list(group)
        text = " ".join(paragraph.text for paragraph in own)
        is_about = len(named.intersection(words_of(text))) > len(named) / 2
        yield from _if_filled(PdfUnit(title if is_about else "", page, own, len(text)))


def _if_filled(unit: PdfUnit) -> list[PdfUnit]:
    return [unit] if unit.size >= _MIN_SIZE else []


class _UnitStarts:
    def __init__(
        self, paragraphs: Sequence[PdfParagraph], subheadings: Sequence[str], body: float
    ) -> None:
        self._paragraphs = paragraphs
        self._body = body
        self._known = {tuple(words_of(phrase)) for phrase in subheadings} - {()}
        headings = [paragraph.text for paragraph in paragraphs if paragraph.level]
        self._counts = Counter(map(_words, headings))
        labels = {match.groups() for match in map(_LABEL.match, headings) if match}
        self._labels = Counter(word for word, _ in labels)

    def title_of(self, heading: PdfParagraph) -> str:
        """Return a heading without a label like "Chapter 2". "10 dances" keeps its number."""
        label = _LABEL.match(heading.text)
        if label and self._labels[label[1]] > 1:
            return heading.text[label.end() :]
        return unnumbered(heading.text)

    def opens_unit(self, index: int, above: _PdfSection) -> bool:
        """Return False if a heading only opens a part of `above`, such as its history."""
        heading = self._paragraphs[index]
        words = _words(heading.text)
        if not words or words in self._known:
            return False
        is_below = heading.level > above.level
        if any(words[:length] in self._known for length in (1, 2, 3)):
            return not (is_below or set(words) >= set(_words(above.title)))
        if self._counts[words] >= _RECURRING or (
            is_below and heading.first.size < 1.25 * self._body
        ):
            return (heading.listed and self._counts[words] == 1) or self._is_named(index, words)
        return True

    def _is_named(self, index: int, words: tuple[str, ...]) -> bool:
        """Return whether the text under a heading is about it, as that under a byline is not."""
        opening = []
        for paragraph in self._paragraphs[index + 1 : index + 1 + _OPENING]:
            if paragraph.level:
                break
            opening += words_of(paragraph.text)
        if self._counts[words] >= _RECURRING:  # as a name that two regions share does
            return len(words) > 1 and tuple(opening[: len(words)]) == words
        return not opening or any(len(word) > 2 and word in opening for word in words)


def _words(heading: str) -> tuple[str, ...]:
    return tuple(words_of(unnumbered(heading)))
