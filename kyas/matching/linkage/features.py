"""Compares two listings field by field, to find whether they are of one thing."""

import math
from collections.abc import Iterator, Mapping

from rapidfuzz.distance import OSA

from kyas.jobs.linkage import Linkage, LinkageFeature
from kyas.matching.linkage.listings import (
    EMAIL,
    NAME,
    WEBSITE,
    LinkageRecord,
    ListingReader,
    phone_term,
)
from kyas.matching.linkage.names import NameComparer, alike, numerals_differ
from kyas.matching.linkage.streets import Street
from kyas.matching.scoring import Scorer, explain

Features = Iterator[tuple[LinkageFeature, float]]

# Log-odds; a job's `matching.linkage.weights` replaces any of them. A pair is one thing above
# zero, which it takes two fields to pass.
WEIGHTS: Mapping[LinkageFeature, float] = {
    "bias": -6.0,
    "same_name": 6.0,
    "name_within": 4.5,
    "name_words": 3.5,
    "other_trade": 0.5,
    "other_numeral": -2.0,
    "name_elsewhere": -2.0,
    "generic_name": -2.0,
    "same_address": 4.5,
    "same_street": 2.0,
    "near_number": 1.0,
    "other_number": -1.0,
    "same_number": 1.0,
    "other_street": -1.0,
    "other_unit": -1.5,
    "shared_building": -2.0,
    "same_town": 1.3,
    "other_town": -3.0,
    "same_postcode": 1.5,
    "other_postcode": -2.5,
    "other_area": -3.0,
    "same_phone": 4.0,
    "other_phone": -1.0,
    "same_email": 3.5,
    "same_website": 2.5,
    "other_website": -1.5,
}
_TENANTS = 4  # so many names at an address may be spellings of one name
_DOORS = 4
_WORDING = {
    "name_words": "names {:.0%} alike",
    "name_within": "one name within the other",
    "other_trade": "the names give different trades",
    "same_number": "same house number in another street",
    "name_elsewhere": "the name is also at other addresses",
}


class ListingMatcher:
    """Scores pairs of listings. `holders` counts the holders of each of their terms."""

    def __init__(self, rules: Linkage, reader: ListingReader, holders: Mapping[str, int]) -> None:
        self._scorer = Scorer(WEIGHTS, rules.weights)
        self._holders = holders
        common, trades = (
            {word for text in texts for word in reader.words(text)}
            for texts in (rules.names.common, rules.names.trades)
        )
        self._names = NameComparer(common, trades, holders)

    def log_odds(self, a: LinkageRecord, b: LinkageRecord) -> float:
        return self._scorer.log_odds(self.features(a, b))

    def evidence(self, a: LinkageRecord, b: LinkageRecord) -> str:
        shown = ((name, value) for name, value in self.features(a, b) if value >= 0.01)
        return ", ".join(explain(shown, _WORDING))

    def features(self, a: LinkageRecord, b: LinkageRecord) -> Features:
        """Yield the features of a pair. A field that either lacks gives none."""
        street = _street(a.street, b.street)
        if street == "same_address" and len(a.street.number) <= 2 and _in_other_towns(a, b):
            street = "same_street"  # every town has a "1 High Street"
        name, likeness = self._names.compare(a, b)
        yield name, likeness
        if name != "same_name" and numerals_differ(a, b):
            yield "other_numeral", 1
        if street:
            yield street, 1
        if street == "same_address":
            if _differ(a.street.unit, b.street.unit):
                yield "other_unit", 1
            tenants = self._count(a.address_term)
            if tenants > _TENANTS:
                yield "shared_building", min(math.log2(tenants / _TENANTS), 1.5) * (1 - likeness)
        else:
            # Two addresses may be an old and a new one. More are those of branches or namesakes.
            places = max(self._count(NAME + a.name), self._count(NAME + b.name))
            close = street in ("near_number", "same_number")
            own = 2 if a.street.number and b.street.number else 1
            if places > own:
                yield "name_elsewhere", min(math.log2(1 + places - own), 0.5 if close else 3)
            if name == "same_name" and self._names.is_generic(a):
                yield "generic_name", 1
        yield from _locality(a, b, street)
        yield from self._contacts(a, b, street)

    def _contacts(
        self, a: LinkageRecord, b: LinkageRecord, street: LinkageFeature | None
    ) -> Features:
        # Branches have a switchboard and a site in common, so these cannot undo another address.
        trust = 0.3 if street == "other_street" else 1
        if street == "same_address" and self._names.may_be_outlets(a, b):
            trust = 0  # a hotel's café and its grill have the hotel's switchboard and site
        if a.phones and b.phones:
            same = next((x for x in a.phones for y in b.phones if _same_phone(x, y)), None)
            if same:
                yield "same_phone", trust * self._rarity(phone_term(same))
            elif street != "same_address" or not trust:  # one business often has several lines
                yield "other_phone", 1
        email = self._rarity(EMAIL + a.email) if a.email and a.email == b.email else 0
        if email:
            yield "same_email", trust * email
        if a.website and b.website:
            if a.website != b.website:
                yield "other_website", 1
            elif not email:  # which would say the same again
                yield "same_website", trust * self._rarity(WEBSITE + a.website)

    def _rarity(self, term: str) -> float:
        """Return 1 for a value of one or two addresses, and nearly 0 for that of a chain."""
        return 1 / max(self._count(term) - 1, 1)

    def _count(self, term: str) -> int:
        return self._holders.get(term) or 1


def _same_phone(x: str, y: str) -> bool:
    """Compare two numbers, of which one may lack the country or area code."""
    return x.endswith(y.lstrip("0")) or y.endswith(x.lstrip("0"))


def _near(x: str, y: str) -> bool:
    """Return whether two house numbers are doors of one building, or differ by a typo."""
    return abs(int(x) - int(y)) <= _DOORS or (min(len(x), len(y)) > 2 and OSA.distance(x, y) == 1)


def _street(a: Street, b: Street) -> LinkageFeature | None:
    if not (a.words and b.words):
        return None
    same = (
        a.words == b.words
        or alike("".join(a.words), "".join(b.words))
        or any(all(any(alike(w, o) for o in y.words) for w in x.words) for x, y in ((a, b), (b, a)))
    )
    if not (a.number and b.number):
        return "same_street" if same else "other_street"
    if a.number != b.number:
        if not same:
            return "other_street"
        return "near_number" if _near(a.number, b.number) else "other_number"
    if not (same or alike(a.words[0], b.words[0])):
        # A street may be misspelt or renamed, but branches seldom share a long house number.
        return "same_number" if len(a.number) > 2 else "other_street"
    return "same_street" if _differ(a.direction, b.direction) else "same_address"


def _locality(a: LinkageRecord, b: LinkageRecord, street: LinkageFeature | None) -> Features:
    """Yield the features of region, postcode and town.

    At the same address an equal town adds nothing, and another is often a suburb or a typo."""
    agreement, doubt = (0, 0.3) if street == "same_address" else (1, 1)
    if _differ(a.region, b.region) or _differ(a.country, b.country):
        yield "other_area", 1
    if _differ(a.postcode, b.postcode):
        yield "other_postcode", doubt
    if a.postcode and a.postcode == b.postcode:
        yield "same_postcode", agreement
    elif a.town and b.town:
        yield ("same_town", agreement) if _same_town(a.town, b.town) else ("other_town", doubt)


def _differ(x: str, y: str) -> bool:
    return x != y and "" not in (x, y)


def _in_other_towns(a: LinkageRecord, b: LinkageRecord) -> bool:
    if a.postcode and a.postcode == b.postcode:
        return False
    return bool(a.town and b.town) and not _same_town(a.town, b.town)


def _same_town(a: tuple[str, ...], b: tuple[str, ...]) -> bool:
    if a == b or {*a} <= {*b} or {*b} <= {*a} or alike("".join(a), "".join(b)):
        return True
    return any(x[0] == "".join(word[0] for word in y) for x, y in ((a, b), (b, a)))
