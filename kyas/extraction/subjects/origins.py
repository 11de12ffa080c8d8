"""Where a subject is from, which is seldom every place that its text mentions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kyas.extraction.subjects.categories import Vote, elect
from kyas.extraction.subjects.cleaning import without_dateline
from kyas.extraction.subjects.gazetteer import Gazetteer, Mention, Place, Rank
from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.headlines import Role
from kyas.extraction.subjects.names import Name
from kyas.extraction.subjects.prose import Sentence
from kyas.extraction.subjects.text import Text

_SENTENCES_READ = 60
_ENOUGH = 0.7  # more than one passing mention far down the page
_LOCAL = (Rank.PLACE, Rank.PEOPLE)


@dataclass(frozen=True)
class Clue:
    place: Place
    weight: float
    quote: str
    in_passing: bool = False  # far down the page, with no word of origin before it


def find_origin(
    name: Name,
    sentences: Sequence[Sentence],
    list_title: Text | None,
    gazetteer: Gazetteer,
    grammar: Grammar,
) -> tuple[Vote | None, Clue | None]:
    """The province, and the town, island or people within it."""
    clues = list(_in_headline(name, gazetteer))
    if list_title:
        mentions = gazetteer.mentions(list_title)
        clues += [Clue(mention.place, 3.0, list_title.string) for mention in mentions]
    for number, sentence in enumerate(sentences[:_SENTENCES_READ]):
        text = without_dateline(sentence.text) if number == 0 else sentence.text
        clues += _in_sentence(name, text, number, gazetteer, grammar)
    votes = [
        Vote(province, clue.weight * (0.85 if order else 1), clue.quote)
        for clue in clues
        for order, province in enumerate(clue.place.provinces)
    ]
    province = elect(votes)
    if province and sum(v.weight for v in votes if v.choice == province.choice) < _ENOUGH:
        province = None
    if province and _is_scattered(province.choice, clues):
        province = None
    if province:
        local = [
            c for c in clues if c.place.rank in _LOCAL and province.choice in c.place.provinces
        ]
    else:
        local = [clue for clue in clues if clue.place.rank is Rank.REGION]
    origin = max((c for c in local if not c.in_passing), key=lambda clue: clue.weight, default=None)
    return province, origin if origin and origin.weight >= 1 else None


def _is_scattered(province: int, clues: Sequence[Clue]) -> bool:
    """Is the subject found all over the country, with no province well ahead?"""
    placed = [clue for clue in clues if clue.place.provinces]
    support = sum(clue.weight for clue in placed if province in clue.place.provinces)
    is_widespread = len({clue.place.provinces[0] for clue in placed}) > 5
    return is_widespread and support < 0.3 * sum(clue.weight for clue in placed)


def is_foreign(
    name: Name, sentences: Sequence[Sentence], list_title: Text, gazetteer: Gazetteer
) -> bool:
    """Does an item of a list that may mix countries name only places abroad?"""
    texts = [list_title, name.run.headline, *(sentence.text for sentence in sentences)]
    return {m.place.rank for text in texts for m in gazetteer.mentions(text)} == {Rank.FOREIGN}


def _in_headline(name: Name, gazetteer: Gazetteer) -> Iterator[Clue]:
    run = name.run
    for mention in gazetteer.mentions(run.headline):
        # "Soto Medan" is from Medan; "Bakar Batu" and "Rambu Solo" name no town.
        follows_kind = mention.end == run.end and not run.having(Role.OWN)
        if mention.sure or follows_kind:
            yield Clue(mention.place, 5.0 if mention.sure else 2.0, run.headline.string)


def _in_sentence(
    name: Name, text: Text, number: int, gazetteer: Gazetteer, grammar: Grammar
) -> Iterator[Clue]:
    mentions = gazetteer.mentions(text)
    starts = {mention.start for mention in mentions}
    mentions += [mention for mention in gazetteer.districts(text) if mention.start not in starts]
    if not mentions:
        return
    span = name.find(text)
    provinces = {mention.place.provinces[:1] for mention in mentions if mention.sure} - {()}
    weight = 0.4 + 1.6 / (1 + number / 2)
    weight *= (1.5 if span else 1) / max(1, len(provinces) - 1)
    cues = [(match.end, 6, 2.0) for match in grammar.origins.find(text)]
    cues += [(match.end, 10, 0.2) for match in grammar.elsewhere.find(text)]
    repeats: Counter[tuple[int, ...]] = Counter()
    for mention in mentions:
        if mention.sure or not _is_in_a_name(text, mention, span):
            near = [factor for end, reach, factor in cues if 0 <= mention.start - end <= reach]
            trust = 0.5 if mention.place.rank is Rank.DISTRICT else 1 if mention.sure else 0.3
            trust *= 0.7 ** repeats[mention.place.provinces]  # a list of towns is one clue
            repeats[mention.place.provinces] += 1
            factor = min(near, default=1)
            in_passing = number > 2 and factor <= 1
            yield Clue(mention.place, weight * trust * factor, text.string, in_passing)


def _is_in_a_name(text: Text, mention: Mention, subject: tuple[int, int] | None) -> bool:
    if subject and subject[0] <= mention.start < subject[1]:
        return True
    return mention.start == 0 or text.is_capital(mention.start - 1) or text.is_capital(mention.end)
