"""A text whose words are tagged with the job's lists and places."""

from __future__ import annotations

from enum import Enum, auto
from functools import cache, cached_property

from kyas.extraction.subjects.gazetteer import PlaceMention, Rank
from kyas.extraction.subjects.grammar import KIND, REFERENT, Grammar
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.text import Text

Span = tuple[int, int]
NO_CLASS: frozenset[str] = frozenset()
_VERB_LISTS = ("copulas", "predicates")
_SHORTEST_VERB = 6  # letters
_LONGEST_REFERENCE = 7  # tokens, as in "this traditional dance of the Gayo"


class WordRole(Enum):
    """What a word can be in a name."""

    OWN = auto()  # a word that the job does not know, so perhaps the name itself
    KIND = auto()
    PLACE = auto()
    DESCRIPTOR = auto()
    JOINER = auto()
    FILLER = auto()
    BREAK = auto()
    MARK = auto()


_ROLES = {
    KIND: WordRole.KIND,
    **dict.fromkeys(("fillers", "aspects", "collections"), WordRole.FILLER),
    **dict.fromkeys(("breaks", "copulas"), WordRole.BREAK),
    "joiners": WordRole.JOINER,
    **dict.fromkeys(("descriptors", REFERENT), WordRole.DESCRIPTOR),
}
_CUTS = (WordRole.FILLER, WordRole.BREAK, WordRole.MARK)


@cache
def _role_of(lists: frozenset[str]) -> WordRole:
    return next((role for name, role in _ROLES.items() if name in lists), WordRole.OWN)


class Tagged(Text):
    def __init__(self, string: str, knowledge: Knowledge, grammar: Grammar) -> None:
        super().__init__(string)
        self.knowledge = knowledge
        self.grammar = grammar
        self.phrases = grammar.classes.find(self)
        self.classes = [NO_CLASS] * len(self)  # for each token, the lists that it is on
        self.first: dict[str, int] = {}  # where each list is first met
        for start, end, names in reversed(self.phrases):
            self.classes[start:end] = [names] * (end - start)
            self.first.update(dict.fromkeys(names, start))

    def has(self, at: int, *lists: str) -> bool:
        """Return whether the token at `at` is on one of these lists."""
        return 0 <= at < len(self.classes) and not self.classes[at].isdisjoint(lists)

    def end_of(self, at: int) -> int:
        """Return where the listed phrase at `at` ends; for any other token, where it ends."""
        return next((end for start, end, _ in self.phrases if start <= at < end), at + 1)

    def after(self, start: int) -> Tagged:
        return Tagged(self.cut(start, len(self)), self.knowledge, self.grammar)

    @cached_property
    def places(self) -> list[PlaceMention]:
        return self.knowledge.gazetteer.mentions(self)

    @cached_property
    def roles(self) -> list[WordRole]:
        roles = [
            _role_of(lists) if lists else self._unlisted_role(at)
            for at, lists in enumerate(self.classes)
        ]
        for start, end, place, _ in self.places:
            if place.rank is not Rank.FOREIGN:
                roles[start:end] = [WordRole.PLACE] * (end - start)
        return roles

    @cached_property
    def runs(self) -> list[Span]:
        """Return the stretches of words that could each be one name."""
        runs, start = [], 0
        for end, role in enumerate([*self.roles, WordRole.MARK]):
            if role in _CUTS:
                words = [at for at in range(start, end) if self.roles[at] is not WordRole.JOINER]
                if words:
                    runs.append((words[0], words[-1] + 1))
                start = end + 1
        return runs

    @cached_property
    def reference(self) -> Span | None:
        """Return the first phrase such as "this dance", which points back to a subject."""
        for start, end, names in self.phrases:
            if REFERENT not in names and KIND not in names:
                continue
            for last in range(end, min(start + _LONGEST_REFERENCE, len(self)) + 1):
                if span := self.grammar.reference(self, start, last):
                    return span
                if not self._describes(last):
                    break
        return None

    @cached_property
    def verbs(self) -> list[int]:
        """Return the tokens that are listed as verbs, or that begin as verbs do."""
        prefixes = self.grammar.verb_prefixes
        listed = [start for start, _, lists in self.phrases if not lists.isdisjoint(_VERB_LISTS)]
        prefixed = [
            at
            for at, word in enumerate(self.words)
            if word.startswith(prefixes)
            and len(word) >= _SHORTEST_VERB
            and not (self.classes[at] or (at and self.is_capital(at)))
        ]
        return sorted(listed + prefixed)

    @cached_property
    def main_verb(self) -> int | None:
        """Return the first verb, unless a word such as "which" comes before it."""
        first = self.verbs[0] if self.verbs else len(self)
        return first if first < self.first.get("relatives", len(self)) else None

    def _describes(self, at: int) -> bool:
        is_place = any(mention.start <= at < mention.end for mention in self.places)
        return is_place or self.has(at, "descriptors", "origins", KIND, REFERENT)

    def _unlisted_role(self, at: int) -> WordRole:
        if self.words[at].isalpha():
            return WordRole.OWN
        if self.words[at].isdigit():
            return WordRole.FILLER
        if self.is_word(at):
            return WordRole.OWN
        before, mark = self.words[at - 1], self.words[at]
        if mark == ".":
            is_shortened = before in self.grammar.abbreviations or len(before) == 1
            return WordRole.OWN if is_shortened else WordRole.MARK
        # An apostrophe that closes no quotation is a letter, as in Accera' Kalompoang.
        is_letter = mark in "'’" and sum(word in "'’‘" for word in self.words) == 1
        return WordRole.OWN if is_letter and at else WordRole.MARK
