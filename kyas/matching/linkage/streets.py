"""Parses a street address into its number, direction, name and unit."""

import re
from typing import NamedTuple

from kyas.jobs.linkage import StreetWords
from kyas.utils.words import plain_words

_PARTS = re.compile(r"[,;()]")
_NUMBER = re.compile(r"(\d{1,6})[a-z]?")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_RANGE = re.compile(r"(?<=\d) ?[-–/] ?(\d+|[A-Za-z])\b")
_UNIT = "0unit0"  # stands for "#", which is no word


class Street(NamedTuple):
    """For "12-14 N. Elm St., Suite 3": 12, `n`, `elm` and 3."""

    number: str = ""
    direction: str = ""
    words: tuple[str, ...] = ()
    unit: str = ""

    @property
    def key(self) -> str:
        """Return a key that is the same for most spellings of one address."""
        return f"{self.number} {''.join(self.words[:1])[:4]}" if self.words else ""


def synonyms(groups: dict[str, list[str]]) -> dict[str, str]:
    return {
        "".join(plain_words(other)): "".join(plain_words(word))
        for word, others in groups.items()
        for other in (word, *others)
    }


def vocabulary(words: list[str]) -> frozenset[str]:
    return frozenset(plain_words(" ".join(words)))


class StreetReader:
    def __init__(self, rules: StreetWords) -> None:
        self._kinds = vocabulary(rules.kinds)
        self._endings = tuple(plain_words(" ".join(rules.endings)))
        self._units = vocabulary(rules.units) | {_UNIT}
        self._landmarks = vocabulary(rules.landmarks)
        self._directions = synonyms(rules.directions)
        self._synonyms = synonyms(rules.synonyms)

    def read(self, text: str) -> Street:
        """Parse an address. Of several parts, the first with a house number is the street."""
        streets = []
        unit = number = ""
        for part in _PARTS.split(_RANGE.sub("", text).replace("#", f" {_UNIT} ")):
            words, named = self._without_unit(plain_words(part))
            unit = unit or named
            street = self._street(words)
            if street.words:
                streets.append(street)
            elif len(streets) < 2:  # as in "12, rue des Lilas" and "Via Roma, 12"
                number = number or street.number
        if not streets:
            return Street()
        first = streets[0]._replace(number=streets[0].number or number)
        # Further on, a number of five digits is a postcode.
        numbered = (street for street in streets[1:2] if 0 < len(street.number) < 5)
        return (first if first.number else next(numbered, first))._replace(unit=unit)

    def _without_unit(self, words: list[str]) -> tuple[list[str], str]:
        if self._units.isdisjoint(words):
            return words, ""
        at = next(n for n, word in enumerate(words) if word in self._units)
        if at and _ORDINAL.fullmatch(words[at - 1]) and words[at] != _UNIT:  # "2nd floor"
            return [*words[: at - 1], *words[at + 1 :]], words[at - 1][:-2]
        rest = [word for word in words[at:] if word not in self._units]
        if rest and (len(rest[0]) == 1 or not rest[0].isalpha()):
            return [*words[:at], *rest[1:]], rest[0]
        return words, ""

    def _street(self, words: list[str]) -> Street:
        number = direction = ""
        name: list[str] = []
        for word in words:
            word = self._synonyms.get(word, word)
            if word in self._directions:
                direction = direction or self._directions[word]
            elif not number and _NUMBER.fullmatch(word):
                number = self._stem(word).lstrip("0")
            elif name and word in self._landmarks:
                break
            elif word not in self._kinds and word not in self._landmarks:
                name.append(self._stem(word))
        if not name:  # "12 North Avenue", "3 The Square"
            kinds = [word[:2] for word in words if word in self._kinds]
            name = [direction] if direction and kinds else kinds[-1:]
        return Street(number, direction, tuple(name))

    def _stem(self, word: str) -> str:
        if numbered := _NUMBER.match(word):  # an ordinal, in whatever language or spelling
            return numbered[1]
        if word.endswith(self._endings):
            return next(word.removesuffix(end) for end in self._endings if word.endswith(end))
        return word
