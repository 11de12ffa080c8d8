"""Turns a labelled page into an example for each question that its labels answer."""

import random
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from kyas.extraction.fitting.labels import (
    EMPTY,
    FLAWED,
    LEANING,
    LINE,
    OPENING,
    PLOT,
    UNNAMED,
    PageLabel,
    SubjectLabel,
    sentence_key,
)
from kyas.extraction.subjects.categories import category_rows
from kyas.extraction.subjects.judges import FeatureRow, Question
from kyas.extraction.subjects.name_features import NameFeatures
from kyas.extraction.subjects.names import Name, possible_names
from kyas.extraction.subjects.origins import origin_clues
from kyas.extraction.subjects.page import PageText
from kyas.extraction.subjects.sentence_features import Sentence, read_sentences, section_rows
from kyas.extraction.subjects.sources import source_row
from kyas.extraction.subjects.spans import SubjectSpan, divide
from kyas.items import DEFINITION, DESCRIPTION, STORY


class Example(NamedTuple):
    question: Question
    row: FeatureRow
    answer: bool


def name_of(string: str, page: PageText) -> Name:
    text = page.tag(string)
    return Name.at(text, 0, len(text))


def keys_of(subject: SubjectLabel, page: PageText) -> set[str]:
    return {name_of(name, page).key for name in subject.names if name.strip()}


def examples_of(
    page: PageText, label: PageLabel, sites: Mapping[str, int], known: Container[str]
) -> Iterator[Example]:
    if label.citable is not None:
        yield Example(Question.SOURCE, source_row(page, sites), label.citable)
    if label.subjects is None or label.relevant is None:
        return
    yield from _of_names(page, label.subjects, sites, known)
    names = [name_of(subject.name, page) for subject in label.subjects]
    labelled = {key for s in label.subjects for keys in s.sentences.values() for key in keys}
    labelled.update(label.unrelated)
    for span, subject in zip(divide(page, names), label.subjects, strict=True):
        yield from _of_filing(span, subject, sites)
        yield from _of_sentences(span, subject, labelled, sites)
    if len(names) > 1:
        # The judge must also know another subject's text where that subject was overlooked.
        number = random.Random(label.url).randrange(len(names))
        [span] = divide(page, [names[number]])
        span.category_id = next(iter(label.subjects[number].category_ids or []), None)
        found = _of_sentences(span, label.subjects[number], labelled, sites)
        yield from (example for example in found if example.question is Question.ABOUT)


def _of_names(
    page: PageText, subjects: list[SubjectLabel], sites: Mapping[str, int], known: Container[str]
) -> Iterator[Example]:
    names = possible_names(page)
    titles = [name_of(subject.name, page) for subject in subjects]
    title_keys = {title.key for title in titles}
    other_keys = {key for subject in subjects for key in keys_of(subject, page)} - title_keys
    offered = {name.key for name in names}
    for subject, title in zip(subjects, titles, strict=True):
        if title.key not in offered:
            title_keys |= keys_of(subject, page)
    for name, row in zip(names, NameFeatures(page, sites, known).rows(names), strict=True):
        if name.key in title_keys:
            yield Example(Question.SUBJECT, row, True)
            yield Example(Question.TITLE, row, name in titles)
        elif name.key not in other_keys:  # an alias is neither wanted nor wrong
            yield Example(Question.SUBJECT, row, False)


def _of_filing(
    span: SubjectSpan, subject: SubjectLabel, sites: Mapping[str, int]
) -> Iterator[Example]:
    if subject.category_ids:
        span.category_id, *others = subject.category_ids
        for row in category_rows(span)[0]:
            if int(row.option) not in others:
                yield Example(Question.CATEGORY, row, int(row.option) == span.category_id)
    if subject.province_ids is None:
        return
    for clue in origin_clues(span, sites):
        is_right = not set(clue.place.provinces).isdisjoint(subject.province_ids)
        cited = subject.origin_in
        is_cited = cited is None or clue.segment is None or sentence_key(clue.quote) in cited
        # A right place that the label does not cite may or may not be a statement of origin.
        if clue.place.provinces and (is_cited or not is_right):
            yield Example(Question.ORIGIN, clue.row, is_right)


def _of_sentences(
    span: SubjectSpan, subject: SubjectLabel, labelled: Container[str], sites: Mapping[str, int]
) -> Iterator[Example]:
    tags: dict[str, set[str]] = defaultdict(set)
    for tag, keys in subject.sentences.items():
        for key in keys:
            tags[key].add(tag)
    sections = [*span.page.knowledge.rules.sections, DESCRIPTION]
    for sentence in read_sentences(span, sites):
        key = sentence_key(span.page.segments[sentence.number].string)
        if key in labelled:
            yield from _of_sentence(sentence, tags[key])
            yield from _of_section(span, sentence, tags[key], sections)


def _of_sentence(sentence: Sentence, tags: set[str]) -> Iterator[Example]:
    row = sentence.row
    yield Example(Question.ABOUT, row, bool(tags))
    if sentence.name or sentence.named:
        is_whole = tags.isdisjoint((LEANING, FLAWED)) and (UNNAMED in tags) == bool(sentence.named)
        yield Example(Question.OPENS, row, is_whole and not tags.isdisjoint((DEFINITION, OPENING)))
        yield Example(Question.DEFINES, row, is_whole and DEFINITION in tags)
    if not tags.isdisjoint((STORY, PLOT)):
        yield Example(Question.PLOT, row, PLOT in tags)
    elif tags:
        states = tags.isdisjoint((EMPTY, LINE))
        yield Example(Question.STATES, row, states)
        if states:
            lacks_subject = UNNAMED in tags and not sentence.text.reference
            is_alone = tags.isdisjoint((LEANING, FLAWED)) and not lacks_subject
            yield Example(Question.ALONE, row, is_alone)


def _of_section(
    span: SubjectSpan, sentence: Sentence, tags: set[str], sections: Sequence[str]
) -> Iterator[Example]:
    tags = tags | {DESCRIPTION} if DEFINITION in tags else tags
    if not tags.isdisjoint(sections):
        for row in section_rows(span, sentence, list(sections)):
            yield Example(Question.SECTION, row, row.option in tags)
