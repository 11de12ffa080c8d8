"""Divides a page among its subjects. Each sentence is offered to one of them at most."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from kyas.extraction.subjects.names import Name
from kyas.extraction.subjects.page import PageText
from kyas.extraction.subjects.tagging import Span, Tagged

_OPENING = 4  # tokens: a sentence that names a subject this early is about it


@dataclass(eq=False)
class SubjectSpan:
    """One subject of a page, with the part of the page that may be about it."""

    page: PageText
    name: Name
    mentions: dict[int, Span]  # by segment
    segments: list[int] = field(default_factory=list)
    headings: list[int] = field(default_factory=list)  # those that name it
    is_alone: bool = True  # the page has no other subject
    category_id: int | None = None

    @cached_property
    def sentences(self) -> list[int]:
        page = self.page
        appendices = set(filter(page.is_appendix, page.headings))
        numbers = (number for number in self.segments if not page.segments[number].level)
        return [number for number in numbers if page.parents[number] not in appendices]

    @cached_property
    def in_title(self) -> bool:
        return self.name.find(self.page.title) is not None

    @cached_property
    def openings(self) -> set[int]:
        """Return the sentences that come straight after a heading or a title that names it."""
        page = self.page
        firsts = {page.first_sentence_under(heading) for heading in self.headings}
        if self.in_title and self.is_alone and not self.headings:
            in_main = (n for n in self.sentences if page.segments[n].paragraph.in_main)
            firsts.add(next(in_main, None))
        return {n for n in self.sentences if n in firsts and not page.is_listed(n)}

    @cached_property
    def context(self) -> list[Tagged]:
        """Return the title and the headings above the subject's own, the outermost first."""
        above: list[Tagged] = []
        heading = self.page.parents[self.headings[0]] if self.headings else None
        while heading is not None:
            above.insert(0, self.page.texts[heading])
            heading = self.page.parents[heading]
        return [self.page.title, *above]


def divide(page: PageText, names: Sequence[Name]) -> list[SubjectSpan]:
    """Return a span for each name. The first name is the page's likeliest subject."""
    subjects = [
        SubjectSpan(page, name, _mentions(page, name), is_alone=len(names) == 1) for name in names
    ]
    if not subjects:
        return []
    named = _first_named(subjects)
    main = subjects[0] if subjects[0].is_alone or subjects[0].in_title else None
    owners: dict[int | None, SubjectSpan | None] = {None: main}  # by heading
    current = main
    for number, segment in enumerate(page.segments):
        if segment.level:
            current = named.get(number) or _defined_under(page, number, named)
            if current and number in named:
                current.headings.append(number)
            current = owners[number] = current or owners[page.parents[number]]
        elif number in named and _takes_over(named[number], number, owners[page.parents[number]]):
            current = named[number]
        elif not segment.position and owners[page.parents[number]] not in (None, main):
            current = owners[page.parents[number]]
        owner = current or named.get(number)
        if owner:
            owner.segments.append(number)
    return subjects


def _mentions(page: PageText, name: Name) -> dict[int, Span]:
    spans: dict[int, Span] = {}
    for form in name.forms:
        for number, at in page.find(form):
            if number not in spans or at < spans[number][0]:
                spans[number] = (at, at + len(form))
    return spans


def _first_named(subjects: Sequence[SubjectSpan]) -> dict[int, SubjectSpan]:
    """Return the subject that each segment names first. "Soto Betawi" goes before "Soto"."""
    best: dict[int, tuple[tuple[int, int], SubjectSpan]] = {}
    for subject in subjects:
        for number, (start, end) in subject.mentions.items():
            rank = (start, -end)
            if number not in best or rank < best[number][0]:
                best[number] = (rank, subject)
    return {number: subject for number, (_, subject) in best.items()}


def _defined_under(
    page: PageText, heading: int, named: dict[int, SubjectSpan]
) -> SubjectSpan | None:
    """Return the subject that opens the text under a heading such as "From Papua"."""
    first = heading + 1
    subject = named.get(first)
    is_opening = (
        subject and not page.segments[first].level and subject.mentions[first][0] < _OPENING
    )
    return subject if is_opening else None


def _is_beside(subject: SubjectSpan, heading: int | None) -> bool:
    """Return whether a heading is that of another item in the list that the subject is in."""
    page = subject.page
    if heading is None or heading in subject.mentions or "aspects" in page.texts[heading].first:
        return False
    return page.segments[heading].level in {page.segments[own].level for own in subject.headings}


def _takes_over(subject: SubjectSpan, number: int, owner: SubjectSpan | None) -> bool:
    """Return whether the text turns to a subject with this sentence."""
    if owner and owner.headings[-1:] == [number - 1]:
        return False  # "Tempe, fried in batter" under the heading "Tempe Mendoan"
    if _is_beside(subject, subject.page.parents[number]):
        return False
    opens_paragraph = not subject.page.segments[number].position
    is_free = owner is None or not owner.headings
    return subject.mentions[number][0] < _OPENING or (opens_paragraph and is_free)
