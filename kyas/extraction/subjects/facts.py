"""Choosing the statements that an entry can be written from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from kyas.extraction.subjects.cleaning import LONGEST, unnumbered
from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.names import Name, term_end
from kyas.extraction.subjects.prose import Sentence
from kyas.extraction.subjects.statements import Standing, Statement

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


class FactChooser:
    def __init__(self, name: Name, knowledge: Knowledge, grammar: Grammar) -> None:
        self._name, self._knowledge, self._grammar = name, knowledge, grammar

    def choose(
        self, sentences: Sequence[Sentence], statements: Sequence[Statement], *, is_tale: bool
    ) -> list[Choice]:
        """The definition, then the other facts in the page's order."""
        first_of_each = {s.claim.words: s for s in reversed(statements)}
        distinct = sorted(first_of_each.values(), key=lambda statement: statement.number)
        definition = next(filter(self._is_definition, distinct[:_OPENING]), None)
        choices = [Choice.of(definition, "definition")] if definition else []
        rest = [statement for statement in distinct if statement is not definition]
        choices += self._story(rest) if is_tale else self._facts(rest, len(choices))
        if len(choices) < _FEWEST:
            choices += self._lines(sentences)
        return choices

    def _is_definition(self, statement: Statement) -> bool:
        """Is it of the form "<name> is <a kind of thing>"?"""
        claim, grammar = statement.claim, self._grammar
        span, end = self._name.find(claim), term_end(claim, grammar)
        if (
            statement.standing is not Standing.NAMED
            or not span
            or not span[1] <= end <= span[1] + 2
        ):
            return False
        start = (grammar.reference(claim, *span) or span)[0]
        if start > 2 or (start and not self._knowledge.kinds.at(claim, 0)):
            return False
        after = grammar.copulas.find(claim)[0].end
        kinds = self._knowledge.kinds.find(claim)
        has_kind = any(kind.start >= after for kind in kinds)
        return has_kind or statement.number == 0 or bool(grammar.articles.at(claim, after))

    def _facts(self, statements: Sequence[Statement], had: int) -> list[Choice]:
        """Weaker statements are taken only where the better ones are too few."""
        ranked = sorted(statements, key=lambda statement: -statement.standing)
        good = [s for s in ranked if s.standing >= Standing.RELATED]
        for standing, wanted in ((Standing.LOOSE, _FEWEST + 1), (Standing.DOUBTFUL, _FEWEST)):
            missing = max(0, wanted - had - len(good))
            good += [s for s in ranked if s.standing is standing][:missing]
        taken: Counter[str] = Counter()
        scored = []
        for statement in good[: 5 * MOST]:
            section = self._section(statement)
            taken[section] += 1  # every section gets its turn before one gets its fourth fact
            scored.append((taken[section] - 3 * statement.standing, statement, section))
        best = sorted(scored, key=lambda entry: entry[0])[: MOST - had]
        return [Choice.of(s, section) for _, s, section in sorted(best, key=lambda e: e[1].number)]

    def _section(self, statement: Statement) -> str:
        claim, heading = statement.claim, statement.sentence.heading
        votes: Counter[str] = Counter()
        for order, cue in enumerate(self._knowledge.sections.find(claim)):
            votes.update(dict.fromkeys(cue.value, 2 if order else 3))
        for cue in self._knowledge.sections.find(heading)[:1] if heading else ():
            votes.update(dict.fromkeys(cue.value, 3))
        mentions = self._knowledge.gazetteer.mentions(claim)
        if any(self._grammar.origins.before(claim, m.start) for m in mentions):
            votes["origin"] += 2
        return max(votes, key=votes.__getitem__, default="description")

    def _story(self, statements: Sequence[Statement]) -> list[Choice]:
        """The opening, then from each stretch of the tale the sentence richest in characters."""
        told = [s for s in statements if _SPEECH.isdisjoint(s.claim.words)]
        told = told[next((n for n, s in enumerate(told[:3]) if s.standing >= Standing.LOOSE), 0) :]
        told = list(dropwhile(lambda s: s.standing is Standing.LEANING, told)) or told
        if len(told) > _STORY_OPENING + _STORY_SCENES:
            cast = Counter(word for statement in told for word in _proper_nouns(statement))
            told, rest = told[:_STORY_OPENING], told[_STORY_OPENING:]
            for scene in range(_STORY_SCENES):
                start, end = (len(rest) * n // _STORY_SCENES for n in (scene, scene + 1))
                clear = [s for s in rest[start:end] if s.standing >= Standing.LOOSE]
                told += sorted(clear, key=lambda s: -self._richness(s, cast))[:1]
        return [Choice.of(statement, "story") for statement in told]

    def _richness(self, statement: Statement, cast: Counter[str]) -> float:
        characters = sum(cast[word] ** 0.5 for word in set(_proper_nouns(statement)))
        pronouns = len(self._grammar.pronouns.find(statement.claim))
        return float((1 + characters) * min(len(statement.claim), 25) / (1 + pronouns))

    def _lines(self, sentences: Sequence[Sentence]) -> list[Choice]:
        """The fullest lines of a page that has lists and little else, such as a bare recipe."""
        lines = dict.fromkeys(
            sentence.text.string
            for sentence in sentences
            if sentence.listed
            and len(sentence.text.string.split()) >= 3
            and len(sentence.text.string) <= LONGEST
            and not sentence.text.string.istitle()
            and not self._grammar.is_chatter(sentence.text)
        )
        fullest = sorted(lines, key=len)[-_MOST_LINES:]
        return [Choice(unnumbered(line), line, "lines") for line in lines if line in fullest]


def _proper_nouns(statement: Statement) -> list[str]:
    claim = statement.claim
    return [claim.words[at] for at in range(1, len(claim)) if claim.is_capital(at)]
