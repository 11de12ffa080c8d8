"""Chooses the sentences that an entry can be written from."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kyas.documents.language import pattern_for
from kyas.extraction.subjects.claims import as_sentence
from kyas.extraction.subjects.judges import Judges, Question
from kyas.extraction.subjects.sentence_features import Sentence, read_sentences, section_rows
from kyas.extraction.subjects.sources import PRICE
from kyas.extraction.subjects.spans import SubjectSpan
from kyas.extraction.subjects.text import Phrase
from kyas.items import (
    DEFINITION,
    DESCRIPTION,
    GOOD_DEFINITION,
    MIN_FACT_CONFIDENCE,
    STORY,
    Fact,
    definition_score,
)

MAX_FACTS = 16
MIN_OPENER = 0.25
MIN_NAMED_OPENER = 0.35  # a name that is put in wrongly makes a falsehood
STORY_WORDS = 118  # with the opening sentence, which is what an entry takes of one page
_LEAD_WORDS = 12
_MIN_FACTS = 3  # the best of the unsound sentences make up this number, for an editor to see
_MIN_WORDS = 3
_SCENES = 5
_PRICE_OR_HOURS = re.compile(
    PRICE.pattern + rf"|\d(?:{pattern_for('short_thousand')})\b|\d\d[.:]\d\d\s?[-–]\s?\d\d?[.:]"
)


class Scored(NamedTuple):
    sentence: Sentence
    about: float
    chance: float  # that it is about the subject, states something and stands alone


class _Opener(NamedTuple):
    sentence: Sentence
    confidence: float


def find_facts(subject: SubjectSpan, scored: Sequence[Scored], judges: Judges) -> list[Fact]:
    """Return the definition, if the page has one, and then other facts in the page's order."""
    openers = _openers([s.sentence for s in scored if _is_plain(s.sentence)], judges)
    facts = [_fact(subject, o.sentence, DEFINITION, o.confidence) for o in openers[:1]]
    said = {o.sentence.number for o in openers if _restates(o, openers[0])}
    rest = [s for s in scored if s.sentence.number not in said]
    if subject.page.knowledge.is_narrative(subject.category_id):
        story = _story(rest, judges, len(facts[0].claim.split()) if facts else _LEAD_WORDS)
        facts += [
            _fact(subject, s.sentence, STORY, max(s.about, MIN_FACT_CONFIDENCE)) for s in story
        ]
        rest = [] if story else rest
    rest = [s for s in rest if _is_plain(s.sentence)]
    best = sorted(rest, key=lambda s: -s.chance)[: MAX_FACTS - len(facts)]
    kept = [
        s
        for rank, s in enumerate(best, len(facts))
        if s.chance >= MIN_FACT_CONFIDENCE or rank < _MIN_FACTS
    ]
    kept.sort(key=lambda s: s.sentence.number)
    sections = _sections(subject, [s.sentence for s in kept], judges)
    facts += [
        _fact(subject, s.sentence, name, s.chance) for s, name in zip(kept, sections, strict=True)
    ]
    return facts


def score_sentences(subject: SubjectSpan, judges: Judges) -> list[Scored]:
    """Judge each of the subject's usable sentences once."""
    usable: dict[Phrase, Sentence] = {}
    for sentence in read_sentences(subject, judges.sites):
        if _is_usable(sentence):
            usable.setdefault(sentence.text.words, sentence)
    rows = [sentence.row for sentence in usable.values()]
    answers = (judges.ask(q, rows) for q in (Question.ABOUT, Question.STATES, Question.ALONE))
    return [
        Scored(sentence, about, about * states * alone)
        for sentence, about, states, alone in zip(usable.values(), *answers, strict=True)
    ]


def _is_usable(sentence: Sentence) -> bool:
    # Speech, a sentence that is cut off and one about something else can never be a fact.
    string = sentence.text.string
    is_whole = len(string.split()) >= _MIN_WORDS and not string.endswith(("...", "…"))
    return is_whole and not (sentence.is_spoken or sentence.means_other)


def _openers(sentences: Sequence[Sentence], judges: Judges) -> list[_Opener]:
    """Return the sentences that could open an entry, the best first."""
    naming = [sentence for sentence in sentences if sentence.name or sentence.named]
    rows = [sentence.row for sentence in naming]
    answers = (judges.ask(question, rows) for question in (Question.OPENS, Question.DEFINES))
    fit = [
        _Opener(sentence, MIN_FACT_CONFIDENCE + (1 - MIN_FACT_CONFIDENCE) * (opens + defines) / 2)
        for sentence, opens, defines in zip(naming, *answers, strict=True)
        if opens >= (MIN_NAMED_OPENER if sentence.named else MIN_OPENER)
    ]
    return sorted(fit, key=lambda o: -definition_score(o.sentence.text.string, o.confidence))


def _restates(opener: _Opener, first: _Opener) -> bool:
    """Return whether it is the definition itself, or defines the subject again in fewer words."""
    is_shorter = len(opener.sentence.text) <= len(first.sentence.text)
    return opener is first or (opener.confidence >= GOOD_DEFINITION and is_shorter)


def _story(scored: Sequence[Scored], judges: Judges, spent: int) -> list[Scored]:
    """Return a summary in the tale's order: the best sentence of each stretch, then others."""
    story = [s for s in scored if s.about >= 0.5 and _is_narration(s.sentence)]
    if len(story) < _SCENES:
        return []
    needed = judges.ask(Question.PLOT, [s.sentence.row for s in story])
    sizes = [len(s.sentence.text.string.split()) for s in story]
    ranked = sorted(range(len(story)), key=lambda n: -needed[n] / (sizes[n] + 15))
    leaders = {n * _SCENES // len(story): n for n in reversed(ranked)}
    ends = [leaders[0], leaders[_SCENES - 1]]
    chosen: list[int] = []
    for number in dict.fromkeys([*ends, *sorted(leaders.values(), key=ranked.index), *ranked]):
        is_worthy = number in leaders.values() or needed[number] >= max(needed) / 3
        if is_worthy and sum(sizes[n] for n in (*chosen, number)) <= STORY_WORDS - spent:
            chosen.append(number)
    return [story[number] for number in sorted(chosen)]


def _is_plain(sentence: Sentence) -> bool:
    # The job's lists overrule the judges on chatter, and on an opening that refers back.
    dangles = sentence.text.has(0, "dangling") and not sentence.named
    is_chatter = "chatter" in sentence.text.first or _PRICE_OR_HOURS.search(sentence.text.string)
    return not (dangles or is_chatter)


def _is_narration(sentence: Sentence) -> bool:
    # Neither a character's words nor the narrator's to the reader belong in a summary.
    is_speech = any(mark in sentence.text.string for mark in '"“”?')
    return not is_speech and "chatter" not in sentence.text.first


def _sections(subject: SubjectSpan, sentences: Sequence[Sentence], judges: Judges) -> list[str]:
    names = [*subject.page.knowledge.rules.sections, DESCRIPTION]
    rows = [row for sentence in sentences for row in section_rows(subject, sentence, names)]
    chances = judges.ask(Question.SECTION, rows)
    groups = (chances[start : start + len(names)] for start in range(0, len(rows), len(names)))
    # In doubt, a plain section is better than a wrong one.
    return [names[g.index(max(g))] if max(g) >= 0.5 * sum(g) else DESCRIPTION for g in groups]


def _fact(subject: SubjectSpan, sentence: Sentence, section: str, confidence: float) -> Fact:
    claim = sentence.named if section == DEFINITION and sentence.named else sentence.text.string
    return Fact(
        claim=as_sentence(claim),
        quote=subject.page.segments[sentence.number].string,
        source_url=subject.page.document.url,
        source_lang=subject.page.language,
        section=section,
        confidence=round(confidence, 3),
    )
