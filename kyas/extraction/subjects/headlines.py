"""Cutting a headline into the runs of words that could be a name."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from kyas.extraction.subjects.gazetteer import Rank
from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.text import Phrase, Text


class Role(Enum):
    OWN = auto()  # a word that the job does not know, so perhaps the name itself
    KIND = auto()
    PLACE = auto()
    DESCRIPTOR = auto()
    JOINER = auto()
    FILLER = auto()
    BREAK = auto()
    MARK = auto()


_CUTS = (Role.FILLER, Role.BREAK, Role.MARK)


class Headline(Text):
    """A text whose words each have a role."""

    def __init__(self, string: str, knowledge: Knowledge, grammar: Grammar) -> None:
        super().__init__(string)
        places = [m for m in knowledge.gazetteer.mentions(self) if m.place.rank is not Rank.FOREIGN]
        found = [(m.start, m.end, Role.PLACE) for m in places]
        found += [(m.start, m.end, Role.KIND) for m in knowledge.kinds.find(self)]
        # A headline is often in the job's language when the text below it is not.
        for each in dict.fromkeys((grammar, knowledge.grammar(None))):
            for lexicon, role in (
                (each.fillers, Role.FILLER),
                (each.breaks, Role.BREAK),
                (each.joiners, Role.JOINER),
                (each.descriptors, Role.DESCRIPTOR),
            ):
                found += [(m.start, m.end, role) for m in lexicon.find(self)]
        roles: dict[int, Role] = {}
        for start, end, role in sorted(found, key=lambda match: match[0] - match[1]):
            if not any(index in roles for index in range(start, end)):
                roles |= dict.fromkeys(range(start, end), role)
        self.roles = [roles.get(i) or self._plain_role(i, grammar) for i in range(len(self))]
        for kind in knowledge.kinds.find(self):
            if self._is_aspect(kind.start, kind.end, grammar):
                self.roles[kind.start : kind.end] = [Role.FILLER] * (kind.end - kind.start)

    def runs(self) -> list[Run]:
        runs, start = [], 0
        for end, role in enumerate([*self.roles, Role.MARK]):
            if role in _CUTS:
                if run := Run(self, start, end).trimmed():
                    runs.append(run)
                start = end + 1
        return runs

    def _is_aspect(self, start: int, end: int, grammar: Grammar) -> bool:
        """In "History and Costume of the Dance X", the costume is a side of the dance."""
        is_joined = start > 1 and self.roles[start - 1] is Role.JOINER
        precedes_kind = self.roles[end : end + 1] == [Role.KIND]
        return is_joined and precedes_kind and bool(grammar.aspects.before(self, start - 1))

    def _plain_role(self, index: int, grammar: Grammar) -> Role:
        word = self.words[index]
        if word.isdigit() and (len(word) == 4 or not self.is_word(index - 1)):  # a year or a count
            return Role.FILLER
        if (stem := grammar.owned(self, index)) and (not index or grammar.fillers.find(Text(stem))):
            return Role.FILLER  # "the beauty of", "and its meaning"
        previous = self.words[index - 1]
        shortened = word == "." and (previous in grammar.abbreviations or _is_initial(previous))
        return Role.OWN if self.is_word(index) or shortened else Role.MARK


def _is_initial(word: str) -> bool:
    return len(word) == 1 and word.isalpha()


@dataclass(frozen=True, slots=True)
class Run:
    headline: Headline
    start: int
    end: int

    def __len__(self) -> int:
        return self.end - self.start

    def __str__(self) -> str:
        return self.headline.cut(self.start, self.end)

    @property
    def words(self) -> Phrase:
        return self.headline.words[self.start : self.end]

    @property
    def roles(self) -> list[Role]:
        return self.headline.roles[self.start : self.end]

    @property
    def forms(self) -> list[Phrase]:
        words = self.words
        own = [index for index, role in enumerate(self.roles) if role is Role.OWN]
        if not own:
            return [words]
        first, end = own[0], own[-1] + 1
        return [words, words[first:], words[:end], words[first:end]]

    @property
    def is_aside(self) -> bool:
        before = self.headline.words[: self.start]
        return before.count("(") > before.count(")")

    @property
    def follows_break(self) -> bool:
        return self.start > 0 and self.headline.roles[self.start - 1] is Role.BREAK

    def having(self, *roles: Role) -> list[str]:
        return [word for word, role in zip(self.words, self.roles, strict=True) if role in roles]

    def trimmed(self) -> Run:
        start, end, roles = self.start, self.end, self.headline.roles
        while start < end and roles[start] is Role.JOINER:
            start += 1
        while start < end and roles[end - 1] is Role.JOINER:
            end -= 1
        return Run(self.headline, start, end)
