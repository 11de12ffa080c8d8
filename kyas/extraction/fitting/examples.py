"""Turns a labelled page into an example for each question that its labels answer."""

from __future__ import annotations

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
from kyas.extraction.subjects.judge import FeatureRow
from kyas.extraction.subjects.judges import Question
from kyas.extraction.subjects.name_features import NameFeatures
from kyas.extraction.subjects.names import Name, possible_names
from kyas.extraction.subjects.origins import origin_clues
from kyas.extraction.subjects.page import PageText
from kyas.extraction.subjects.sentence_features import Sentence, read_sentences, section_rows
from kyas.extraction.subjects.sources import source_row
from kyas.extraction.subjects.topics import SubjectSpan, divide
from kyas.items import DEFINITION, OTHER, STORY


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
    for topic, subject in zip(divide(page, names), label.subjects, strict=True):
        yield from _of_filing(topic, subject, sites)
        yield from _of_sentences(topic, subject, labelled, sites)
    if len(names) > 1:
        # The judge must also know another subject's text where that subject was overlooked.
        number = random.Random(label.url).randrange(len(names))
        [topic] = divide(page, [names[number]])
        topic.category_id = next(iter(label.subjects[number].category_ids or []), None)
        found = _of_sentences(topic, label.subjects[number], labelled, sites)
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
    topic: SubjectSpan, subject: SubjectLabel, sites: Mapping[str, int]
) -> Iterator[Example]:
    if subject.category_ids:
        topic.category_id, *others = subject.category_ids
        for row in category_rows(topic)[0]:
            if int(row.option) not in others:
                yield Example(Question.CATEGORY, row, int(row.option) == topic.category_id)
    if subject.province_ids is None:
        return
    for clue in origin_clues(topic, sites):
        is_right = not set(clue.place.provinces).isdisjoint(subject.province_ids)
        is_cited = subject.origin_in is None or clue.segment is None
        is_cited = is_cited or sentence_key(clue.quote) in (subject.origin_in or [])
        # A right place that the label does not cite may or may not be a statement of origin.
        if clue.place.provinces and (is_cited or not is_right):
            yield Example(Question.ORIGIN, clue.row, is_right)


def _of_sentences(
    topic: SubjectSpan, subject: SubjectLabel, labelled: Container[str], sites: Mapping[str, int]
) -> Iterator[Example]:
    said: dict[str, set[str]] = defaultdict(set)
    for what, keys in subject.sentences.items():
        for key in keys:
            said[key].add(what)
    sections = [*topic.page.knowledge.rules.sections, OTHER]
    for sentence in read_sentences(topic, sites):
        key = sentence_key(topic.page.segments[sentence.number].string)
        if key in labelled:
            yield from _of_sentence(sentence, said[key])
            yield from _of_section(topic, sentence, said[key], sections)


def _of_sentence(sentence: Sentence, said: set[str]) -> Iterator[Example]:
    row = sentence.row
    yield Example(Question.ABOUT, row, bool(said))
    if sentence.name or sentence.named:
        is_whole = said.isdisjoint((LEANING, FLAWED)) and (UNNAMED in said) == bool(sentence.named)
        yield Example(Question.OPENS, row, is_whole and not said.isdisjoint((DEFINITION, OPENING)))
        yield Example(Question.DEFINES, row, is_whole and DEFINITION in said)
    if not said.isdisjoint((STORY, PLOT)):
        yield Example(Question.PLOT, row, PLOT in said)
    elif said:
        states = said.isdisjoint((EMPTY, LINE))
        yield Example(Question.STATES, row, states)
        if states:
            lacks_subject = UNNAMED in said and not sentence.text.reference
            is_alone = said.isdisjoint((LEANING, FLAWED)) and not lacks_subject
            yield Example(Question.ALONE, row, is_alone)


def _of_section(
    topic: SubjectSpan, sentence: Sentence, said: set[str], sections: Sequence[str]
) -> Iterator[Example]:
    said = said | {OTHER} if DEFINITION in said else said
    if not said.isdisjoint(sections):
        for row in section_rows(topic, sentence, list(sections)):
            yield Example(Question.SECTION, row, row.option in said)
