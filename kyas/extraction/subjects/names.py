"""The name of a subject, and the phrases of a page that might be one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from kyas.documents.limits import MAX_NAMES
from kyas.extraction.subjects.gazetteer import Rank
from kyas.extraction.subjects.grammar import KIND, REFERENT
from kyas.extraction.subjects.page import PageText
from kyas.extraction.subjects.segments import BOLD
from kyas.extraction.subjects.tagging import Span, Tagged, WordRole
from kyas.extraction.subjects.text import Phrase, Text

LONGEST_NAME = 8  # words
VERBS = ("copulas", "predicates", "aliases")
_AFTER_A_TERM = (*VERBS, "adverbs", "pointers", "breaks", "idioms")
_NO_EDGE = (WordRole.BREAK, WordRole.JOINER, WordRole.MARK)


@dataclass(frozen=True)
class Name:
    """Some words of a heading or a sentence. Names with the same words are equal."""

    words: Phrase
    text: Tagged = field(compare=False)
    start: int = field(compare=False)

    @classmethod
    def at(cls, text: Tagged, start: int, end: int) -> Name:
        return cls(text.words[start:end], text, start)

    def __str__(self) -> str:
        """Return the name as a title: "opor ayam" and "OPOR AYAM" give "Opor Ayam"."""
        written = self.text.cut(self.start, self.end)
        letters = list(written.lower() if written.isupper() and len(written) > 3 else written)
        offset = self.text.spans[self.start][0]
        for token, role in enumerate(self.roles, self.start):
            at = self.text.spans[token][0] - offset
            if at and role in (WordRole.JOINER, WordRole.BREAK):
                letters[at] = letters[at].lower()
            elif at == 0 or letters[at - 1] != "-":
                letters[at] = letters[at].upper()
        return "".join(letters)

    @property
    def end(self) -> int:
        return self.start + len(self.words)

    @cached_property
    def roles(self) -> list[WordRole]:
        return self.text.roles[self.start : self.end]

    @property
    def is_kind(self) -> bool:
        """Return whether it is one of the job's own nouns, as "Batik" is, with many varieties."""
        places = self.text.places
        country = [range(m.start, m.end) for m in places if m.place.rank is Rank.COUNTRY]
        own = (at for at in range(self.start, self.end) if not any(at in span for span in country))
        return {self.text.roles[at] for at in own} == {WordRole.KIND}

    @cached_property
    def core(self) -> Phrase:
        """Return the name without general nouns before it: "Caci" for "Tari Tradisional Caci"."""
        start = self.start
        while start < self.end - 1 and self.text.has(start, REFERENT, "descriptors"):
            start += 1
        return self.text.words[start : self.end]

    @cached_property
    def key(self) -> str:
        """Return a key that is the same for all ways to write the name."""
        return "".join(filter(str.isalnum, "".join(self.core)))

    @cached_property
    def forms(self) -> list[Phrase]:
        """Return the whole name, then its short forms: without its kind, without its place."""
        own = [at for at, role in enumerate(self.roles) if role is WordRole.OWN]
        if not own:
            return [self.words]
        first, end = own[0], own[-1] + 1
        if set(self.roles[end:]) - {WordRole.PLACE, WordRole.DESCRIPTOR, WordRole.BREAK}:
            end = len(self.words)
        words = self.words
        return list(dict.fromkeys([words, words[first:], words[:end], words[first:end]]))

    def find(self, text: Text) -> Span | None:
        """Return the first tokens of `text` that name the subject."""
        spans = [(at, at + len(form)) for form in self.forms for at in text.positions(form)]
        return min(spans, key=lambda span: (span[0], -span[1]), default=None)


def possible_names(page: PageText) -> list[Name]:
    """Return the phrases that a title or a heading offers, or that a sentence speaks of."""
    if page.is_index:
        return []
    found = [name for title in page.titles for name in _in_heading(title, page)]
    for number, (segment, text) in enumerate(zip(page.segments, page.texts, strict=True)):
        if not segment.level:
            found += _in_sentence(text)
        elif segment.level < BOLD or page.first_sentence_under(number) is not None:
            found += _in_heading(text, page)
    names = list(dict.fromkeys(found))
    if len(names) > MAX_NAMES:
        page.document.problems["too_many_names"] = 1
    return names[:MAX_NAMES]


def _in_heading(text: Tagged, page: PageText) -> Iterator[Name]:
    """Yield its parts between punctuation, its runs, and other stretches that the text repeats."""
    roles = text.roles
    marks = [-1, *(at for at, role in enumerate(roles) if role is WordRole.MARK), len(text)]
    for first, stop in zip([mark + 1 for mark in marks], marks[1:], strict=False):
        starts = {first, *(start for start, _ in text.runs)}
        ends = {stop, *(end for _, end in text.runs), *(place.start for place in text.places)}
        for start in range(first, stop):
            for end in range(start + 1, min(stop, start + LONGEST_NAME) + 1):
                if not _could_be_name(roles[start:end], is_whole=(start, end) == (first, stop)):
                    continue
                if (start in starts and end in ends) or _is_said(text.words[start:end], page):
                    yield Name.at(text, start, end)


def _is_said(words: Phrase, page: PageText) -> bool:
    return any(not page.segments[number].level for number, _ in page.find(words))


def _could_be_name(roles: list[WordRole], *, is_whole: bool = False) -> bool:
    if roles[0] in _NO_EDGE or roles[-1] in _NO_EDGE or WordRole.MARK in roles:
        return False
    if WordRole.OWN in roles:
        return True
    if is_whole:  # "Wayang Kulit" is a name, and "Tari Klasik" is a class
        return roles[-1] is not WordRole.DESCRIPTOR or WordRole.PLACE in roles
    return roles[-1] is WordRole.PLACE or (WordRole.KIND in roles and roles[-1] is WordRole.KIND)


def _in_sentence(text: Tagged) -> Iterator[Name]:
    for start, end in (*_terms(text), *_proper_names(text)):
        if _could_be_name(text.roles[start:end]) and set(text.roles[start:end]) != {WordRole.PLACE}:
            yield Name.at(text, start, end)


def _terms(text: Tagged) -> Iterator[Span]:
    """Yield what the sentence opens with and goes on to define, with and without general words."""
    if not ("copulas" in text.first or text.is_capital(1) or text.has(0, KIND)) or not text.verbs:
        return
    ends = range(1, min(len(text), LONGEST_NAME))
    end = next((at for at in ends if _ends_term(text, at)), 0)
    is_titled = all(map(text.is_capital, range(end))) and end > 1
    if not end or not ("copulas" in text.first or is_titled or text.has(0, KIND)):
        return
    for start in range(end):
        yield start, end
        if not text.classes[start]:
            break


def _ends_term(text: Tagged, at: int) -> bool:
    return text.roles[at] is WordRole.MARK or text.has(at, *_AFTER_A_TERM) or at in text.verbs


def _proper_names(text: Tagged) -> Iterator[Span]:
    """Yield the capitalised words after a kind ("tari Pendet"), or after "is called"."""
    for start, first, lists in text.phrases:
        if not lists.isdisjoint((KIND, "copulas", "aliases")) and text.is_capital(first):
            end = first
            while text.is_capital(end) and end - first < LONGEST_NAME:
                end += 1
            yield (start if KIND in lists else first), end
