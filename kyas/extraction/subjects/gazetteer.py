"""Finding the names of places and peoples in a text."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import NamedTuple

from kyas.errors import InputError
from kyas.extraction.subjects.text import Lexicon, Phrase, Text, phrase, word_list
from kyas.jobs.subjects import Places
from kyas.jobs.text import read_text
from kyas.jobs.vocabulary import Province

_COLUMNS = ("name", "province_id", "kind")


class Rank(StrEnum):
    PROVINCE = "province"
    PLACE = "place"
    PEOPLE = "people"
    DISTRICT = "district"
    REGION = "region"
    COUNTRY = "country"
    FOREIGN = "foreign"


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    rank: Rank
    provinces: tuple[int, ...] = ()  # the likeliest first


class PlaceMention(NamedTuple):
    start: int
    end: int
    place: Place
    sure: bool  # False where the name may be a common word or a person


class Gazetteer:
    def __init__(self, provinces: Sequence[Province], rules: Places) -> None:
        self._divisions = list(_read_divisions(rules, {province.id for province in provinces}))
        places = {phrase(p.name): p for p in self._divisions if p.rank is not Rank.DISTRICT}
        for rank, names in (
            (Rank.FOREIGN, rules.foreign),
            (Rank.COUNTRY, rules.country),
            (Rank.REGION, rules.regions),
        ):
            places |= {phrase(name): Place(name, rank) for name in names}
        self._places = Lexicon(places | _declared(provinces))
        self._ambiguous = set(map(phrase, rules.ambiguous))
        self._peoples = set(rules.peoples)
        self._markers = word_list(rules.markers)
        self._district_markers = word_list(rules.district_markers)

    def mentions(self, text: Text) -> list[PlaceMention]:
        """Return the place names in a text, except districts, which need their marker."""
        found = []
        for start, end, place in self._places.find(text):
            sure = text.words[start:end] not in self._ambiguous
            if sure or text.is_capital(start):
                sure = sure or self._is_marked(text, start, end)
                found.append(PlaceMention(start, end, place, sure))
        return found

    def is_place(self, text: Text) -> bool:
        """Return whether the whole text is the name of one place."""
        marker = self._markers.at(text, 0)
        matches = (self._places.at(text, start) for start in (0, marker.end if marker else 0))
        return any(match and match.end == len(text) for match in matches)

    def is_people(self, place: Place) -> bool:
        return place.rank is Rank.PEOPLE or place.name in self._peoples

    def is_announced(self, text: Text, start: int) -> bool:
        return bool(self._markers.before(text, start))

    def districts(self, text: Text) -> list[PlaceMention]:
        matches = (self._districts.at(text, mark.end) for mark in self._district_markers.find(text))
        return [PlaceMention(*match, sure=True) for match in matches if match]

    def _is_marked(self, text: Text, start: int, end: int) -> bool:
        if self.is_announced(text, start):
            return not text.is_capital(end) or text.string.istitle()
        if text.words[start - 1 : start] + text.words[end : end + 1] in ((), ("(", ")")):
            return True  # it stands alone, in brackets or in a table's cell
        return text.words[end : end + 1] == (",",) and bool(self._places.at(text, end + 1))

    @cached_property
    def _districts(self) -> Lexicon[Place]:
        return Lexicon({phrase(p.name): p for p in self._divisions if p.rank is Rank.DISTRICT})


def _declared(provinces: Sequence[Province]) -> dict[Phrase, Place]:
    named = [
        (name, Place(p.name, Rank.PROVINCE, (p.id,)))
        for p in provinces
        for name in (p.name, *p.aliases)
    ]
    named += [(name, Place(name, Rank.PEOPLE, (p.id,))) for p in provinces for name in p.peoples]
    named += [(name, Place(name, Rank.PLACE, (p.id,))) for p in provinces for name in p.places]
    places: dict[Phrase, Place] = {}
    for name, place in named:
        words = phrase(name)
        first = places.setdefault(words, place)
        if place.provinces[0] not in first.provinces:
            places[words] = Place(first.name, first.rank, first.provinces + place.provinces)
    return places


def _read_divisions(rules: Places, province_ids: set[int]) -> Iterator[Place]:
    if rules.divisions is None:
        return
    ids = {str(number): (number,) for number in province_ids}
    ranks = {"place": Rank.PLACE, "people": Rank.PEOPLE, "district": Rank.DISTRICT}
    for line, name, province, kind in _rows(rules.divisions):
        at = f"{rules.divisions}:{line}"
        if province not in ids:
            raise InputError(f"{at}: the job has no province with the id {province!r}")
        if kind.lower() not in ranks:
            raise InputError(f"{at}: the kind should be place, people or district, not {kind!r}")
        yield Place(name, ranks[kind.lower()], ids[province])


def _rows(file: Traversable) -> Iterator[tuple[int, str, str, str]]:
    lines = read_text(file).splitlines()
    delimiter = max(",;\t", key=next(filter(str.strip, lines), "").count)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows = filter(any, ([cell.strip() for cell in row] for row in reader))
    try:
        header = [cell.lower() for cell in next(rows, [])]
        if not set(header).issuperset(_COLUMNS):
            raise csv.Error(f"the columns should be {','.join(_COLUMNS)}")
        for row in rows:
            cells = dict(zip(header, row, strict=False))
            name, province, kind = (cells.get(column, "") for column in _COLUMNS)
            yield reader.line_num, name, province, kind
    except csv.Error as error:
        raise InputError(f"{file}:{reader.line_num or 1}: {error}") from None
