"""Choosing the statements that an entry can be written from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.names import Name
from kyas.extraction.subjects.prose import Sentence
from kyas.extraction.subjects.statements import LONGEST, Standing, Statement

MOST = 14
_FEWEST = 2
_OPENING = 6
_STORY_OPENING = 4
_STORY_SCENES = 7
_MOST_LINES = 6
_SPEECH = frozenset('"“”')


class Choice(NamedTuple):
    claim: str
    quote: str
    section: str

    @classmethod
    def of(cls, statement: Statement, section: str) -> Choice:
        return cls(statement.claim.string, statement.sentence.text.string, section)


def find_definition(
    name: Name, statements: Sequence[Statement], knowledge: Knowledge, grammar: Grammar
) -> Statement | None:
    """The first sentence of the form "<name> is <a kind of thing>"."""
    for statement in statements[:_OPENING]:
        claim = statement.claim
        span, copulas = name.find(claim), grammar.copulas.find(claim)
        if statement.standing is Standing.NAMED and span and copulas:
            opens = span[0] <= 2 and not grammar.aspects.at(claim, 0)
            follows = copulas[0].start >= span[1]
            if opens and follows and any(k.start > span[1] for k in knowledge.kinds.find(claim)):
                return statement
    return None


def choose_facts(statements: Sequence[Statement], knowledge: Knowledge) -> list[Choice]:
    """The best statements of every section, in the page's order."""
    prose = [s for s in _distinct(statements) if not s.sentence.block.ordered or _is_named(s)]
    ranked = sorted(prose, key=lambda statement: -statement.standing)
    good = [s for s in ranked if s.standing >= Standing.RELATED]
    if len(good) <= _FEWEST:
        good += [s for s in ranked if s.standing is Standing.LOOSE][:_FEWEST]
    if len(good) < _FEWEST:
        good += [s for s in ranked if s.standing is Standing.POINTING][: _FEWEST - len(good)]
    taken: Counter[str] = Counter()
    scored = []
    for statement in good[: 5 * MOST]:
        section = _section(statement, knowledge)
        taken[section] += 1
        scored.append((taken[section] - 3 * statement.standing, statement, section))
    best = sorted(scored, key=lambda entry: entry[0])[: MOST - 1]
    return [Choice.of(s, section) for _, s, section in sorted(best, key=lambda e: e[1].number)]


def _is_named(statement: Statement) -> bool:
    return statement.standing is Standing.NAMED and statement.claim.is_capital(1)


def _distinct(statements: Sequence[Statement]) -> list[Statement]:
    return list({s.claim.words: s for s in reversed(statements)}.values())[::-1]


def _section(statement: Statement, knowledge: Knowledge) -> str:
    votes: Counter[str] = Counter()
    for text, weight in ((statement.claim, 2), (statement.sentence.heading, 3)):
        for order, match in enumerate(knowledge.sections.find(text) if text else ()):
            for section in match.value:
                votes[section] += weight + (order == 0)
    return max(votes, key=votes.__getitem__, default="description")


def tell_story(statements: Sequence[Statement]) -> list[Choice]:
    """The opening, then from each stretch of the tale the sentence richest in its characters."""
    told = [s for s in _distinct(statements) if _SPEECH.isdisjoint(s.claim.words)]
    chosen, rest = told[:_STORY_OPENING], told[_STORY_OPENING:]
    if len(told) <= _STORY_OPENING + _STORY_SCENES:
        return [Choice.of(statement, "story") for statement in told]
    characters = Counter(word for statement in told for word in _proper_nouns(statement))

    def richness(statement: Statement) -> tuple[bool, float]:
        cast = sum(characters[word] ** 0.5 for word in set(_proper_nouns(statement)))
        return statement.standing >= Standing.LOOSE, cast * min(len(statement.claim), 25)

    for scene in range(_STORY_SCENES):
        start, end = (len(rest) * n // _STORY_SCENES for n in (scene, scene + 1))
        best = max(rest[start:end], key=richness)
        if best.standing >= Standing.LOOSE:
            chosen.append(best)
    return [Choice.of(statement, "story") for statement in chosen]


def _proper_nouns(statement: Statement) -> list[str]:
    claim = statement.claim
    return [claim.words[at] for at in range(1, len(claim)) if claim.is_capital(at)]


def choose_lines(sentences: Sequence[Sentence], grammar: Grammar) -> Iterator[Choice]:
    """The fullest lines of a page that has lists and little else, such as a bare recipe."""
    lines = {
        sentence.text.string: number
        for number, sentence in enumerate(sentences)
        if len(sentence.text.string.split()) >= 3
        and len(sentence.text.string) <= LONGEST
        and not grammar.chatter.find(sentence.text)
    }
    for line in sorted(sorted(lines, key=len)[-_MOST_LINES:], key=lines.__getitem__):
        yield Choice(line, line, "lines")
