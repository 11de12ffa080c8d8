"""Chooses what a hit shows: its title, its best passage and the heading above that."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from kyas.search.documents import IS_PRIVATE, Document
from kyas.search.layout import IndexLayout
from kyas.search.parts import link
from kyas.search.queries import Explanation, Hit, Snippet
from kyas.search.values import text_at
from kyas.search.words import spans, stem, stemming_language
from kyas.utils.urls import without_anchor

LENGTH = 220

_LEAD = 50  # characters before the first mark
_MAX_MARKS = 40  # of one spelling


class _Mark(NamedTuple):
    start: int
    end: int
    term: str


def hit_of(
    index: str,
    layout: IndexLayout,
    document: Document,
    words: Sequence[str],
    score: float | None,
    explanation: Explanation | None,
) -> Hit:
    language = stemming_language(document.get("language_code"))
    terms = {stem(word, language) for word in words}
    title = text_at(document, layout.title or "")[:300] or document.get("url", "")
    in_title = _marks(title, terms, language)
    field, text = _shown_text(document, layout, terms, language)
    outline = document.get("outline", []) if field == layout.body else []
    marks = _marks(text, terms, language)
    opening = len(title) + 1 if text.startswith(f"{title}\n") else 0
    title_matches = {mark.term for mark in in_title} == terms
    at = opening if title_matches else _best_offset(marks, outline, opening)
    url = document.get("url")
    if title_matches and document.get("is_chunk"):
        url = without_anchor(url or "") or None
    above = [] if title_matches else [h for h in outline if h["offset"] <= at]
    anchor = next((heading["anchor"] for heading in reversed(above) if heading["anchor"]), None)
    section = above[-1]["heading"] if above and above[-1]["heading"] != title else None
    return Hit(
        index=index,
        id=document["record_id"],
        title=Snippet(title, _ranges(in_title, 0, len(title), 0)),
        url=link(url, anchor if section else None) if url else url,
        section=section,
        snippet=_cut(text, at, marks),
        score=score,
        document=document,
        explanation=explanation,
        private=IS_PRIVATE in document,
    )


def _shown_text(
    document: Document, layout: IndexLayout, terms: set[str], language: str
) -> tuple[str | None, str]:
    """Return the body, unless only the other searchable fields have a word of the query."""
    body = text_at(document, layout.body) if layout.body else ""
    others = (path for path in layout.searchable if path not in {layout.title, layout.body})
    rest = " · ".join(filter(None, (text_at(document, path) for path in others)))
    if body and (not _marks(rest, terms, language) or _marks(body, terms, language)):
        return layout.body, body
    return None, rest


def _marks(text: str, terms: set[str], language: str) -> list[_Mark]:
    marks = []
    for chunk in set(text.split()) if terms else ():
        found = [span for span in spans(chunk, language) if span[2] in terms]
        at = text.find(chunk) if found else -1
        left = _MAX_MARKS
        while left and at >= 0:
            end = at + len(chunk)
            starts_word = at == 0 or text[at - 1].isspace()
            ends_word = end == len(text) or text[end].isspace()
            if starts_word and ends_word:
                marks += [_Mark(at + a, at + b, term) for a, b, term in found[:_MAX_MARKS]]
                left -= 1
            at = text.find(chunk, at + 1)
    return sorted(marks)


def _best_offset(marks: list[_Mark], outline: Sequence[Any], opening: int) -> int:
    """Return the offset at which most of the words are close together, preferring a heading."""
    headings = [(h["offset"], h["offset"] + len(h["heading"])) for h in outline]
    best = (0, 0)
    offset = opening
    last = 0
    for first, mark in enumerate(marks):
        while last < len(marks) and marks[last].end <= mark.start + LENGTH - _LEAD:
            last += 1
        near = marks[first:last]
        count = len({each.term for each in near})
        if mark.start < opening or count < best[0]:
            continue
        end = next((end for start, end in headings if start <= mark.start < end), 0)
        score = (count, len({each.term for each in near if each.start < end}))
        if score > best:
            best, offset = score, mark.start
    return offset


def _cut(text: str, at: int, marks: list[_Mark]) -> Snippet:
    line = text.rfind("\n", 0, at) + 1
    start = line
    if at - line > _LEAD:
        space = text.find(" ", at - _LEAD, at)
        start = space + 1 if space >= 0 else at
    end = min(len(text), start + LENGTH)
    gap = text.rfind(" ", max(at, end - 30), end)
    if end < len(text) and gap > 0:
        end = gap
    before = "… " if start > line else ""
    after = " …" if end < len(text) else ""
    shown = before + text[start:end].replace("\n", " ") + after
    return Snippet(shown, _ranges(marks, start, end, len(before)))


def _ranges(marks: list[_Mark], start: int, end: int, shift: int) -> list[tuple[int, int]]:
    """Return the marks as ranges, joining those that overlap, as pairs of characters do."""
    ranges: list[tuple[int, int]] = []
    for mark in marks:
        if start <= mark.start and mark.end <= end:
            left, right = mark.start - start + shift, mark.end - start + shift
            if ranges and left <= ranges[-1][1]:
                left = ranges.pop()[0]
            ranges.append((left, right))
    return ranges
