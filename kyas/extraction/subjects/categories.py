"""Which of the job's categories a subject belongs to."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.names import Name
from kyas.extraction.subjects.prose import Sentence
from kyas.extraction.subjects.text import Match, Phrase, Text

_SENTENCES_READ = 80
_OPENING = 6


class Vote(NamedTuple):
    choice: int
    weight: float
    quote: str


def find_category(
    name: Name,
    sentences: Sequence[Sentence],
    list_title: Text | None,
    knowledge: Knowledge,
    grammar: Grammar,
) -> Vote | None:
    """The strongest vote for the winner, weighted by the winner's share of all votes."""
    texts = [sentence.text for sentence in sentences[:_SENTENCES_READ]]
    said = [*_in_headline(name, knowledge), *_in_text(name, texts, knowledge, grammar)]
    if list_title:
        said += [(list_title, kind, 7.0) for kind in knowledge.kinds.find(list_title)[:1]]
    votes = [
        Vote(number, weight / _vagueness(text, kind, knowledge), text.string)
        for text, kind, weight in said
        for number in kind.value
    ]
    return elect([*votes, *_by_cues(texts, knowledge)])


def elect(votes: Sequence[Vote]) -> Vote | None:
    totals: dict[int, float] = defaultdict(float)
    for vote in votes:
        totals[vote.choice] += vote.weight
    if not any(totals.values()):
        return None
    winner = max(totals, key=totals.__getitem__)
    best = max((vote for vote in votes if vote.choice == winner), key=lambda vote: vote.weight)
    return Vote(winner, totals[winner] / sum(totals.values()), best.quote)


Said = tuple[Text, Match[list[int]], float]


def _vagueness(text: Text, kind: Match[list[int]], knowledge: Knowledge) -> float:
    """A noun by which texts of many categories refer to their subject says little."""
    referent = knowledge.referents.at(text, kind.start)
    return math.sqrt(len(referent.value)) if referent and referent.end == kind.end else 1


def _in_headline(name: Name, knowledge: Knowledge) -> Iterator[Said]:
    run = name.run
    for kind in knowledge.kinds.find(run.headline):
        # "Tambo" alone may be anything; "Tambo Minangkabau" is a tambo.
        leading = 9.0 if kind.end < run.end else 4.0
        yield run.headline, kind, leading if kind.start == run.start else 2.0


def _in_text(
    name: Name, texts: Sequence[Text], knowledge: Knowledge, grammar: Grammar
) -> Iterator[Said]:
    defined, references = False, 0
    for number, text in enumerate(texts[: 4 * _OPENING]):
        kinds, span = knowledge.kinds.find(text), name.find(text)
        copulas = grammar.copulas.find(text)
        if number < _OPENING and not defined and (number == 0 or (span and copulas)):
            start = copulas[0].end if copulas else 0
            said = [kind for kind in kinds if start <= kind.start <= start + 5]
            defined = bool(said and copulas)
            for kind, weight in zip(said, (5.0, 2.0), strict=False):
                yield text, kind, weight if copulas else weight / 2
        for kind in kinds:
            is_title = span and kind.end == span[0]
            if references < 3 and (is_title or grammar.reference(text, kind.start, kind.end)):
                references += 1
                yield text, kind, 1.5


def _by_cues(texts: Sequence[Text], knowledge: Knowledge) -> list[Vote]:
    counts: Counter[tuple[int, Phrase]] = Counter()
    quotes: dict[int, str] = {}
    for text in texts:
        for start, end, numbers in knowledge.cues.find(text):
            for number in numbers:
                counts[number, text.words[start:end]] += 1
                quotes.setdefault(number, text.string)
    scores: dict[int, float] = defaultdict(float)
    for (number, _), count in counts.items():
        scores[number] += 1 + math.log(count)
    # Squared, so that a clear leader takes most; damped, so that a few cues give little.
    total = sum(score**2 for score in scores.values()) + 12
    return [Vote(number, 10 * score**2 / total, quotes[number]) for number, score in scores.items()]
