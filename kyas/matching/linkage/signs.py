"""Whether two listings are of one thing: named features, weighed by a logistic model."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

from rapidfuzz.distance import OSA

from kyas.jobs.linkage import Linkage, Sign
from kyas.matching.linkage.listings import (
    EMAIL,
    NAME,
    WEBSITE,
    LinkageRecord,
    ListingReader,
    phone_term,
)
from kyas.matching.linkage.names import NameComparer, alike, other_numeral
from kyas.matching.linkage.streets import Street

Signs = Iterator[tuple[Sign, float]]

# Log-odds; a job's `matching.linkage.weights` replaces any of them. A pair is one thing above
# zero, which it takes two fields to pass.
WEIGHTS: Mapping[Sign, float] = {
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
_TENANTS = 4  # so many names at an address may be spellings of one
_DOORS = 4
_WORDING = {
    "name_words": "names {:.0%} alike",
    "name_within": "one name within the other",
    "other_trade": "the names give different trades",
    "same_number": "same house number in another street",
    "name_elsewhere": "the name is also at other addresses",
}


class Weigher:
    """`holders` says, for each term of the listings that are compared, how many hold it."""

    def __init__(self, rules: Linkage, reader: ListingReader, holders: Mapping[str, int]) -> None:
        self._weights = {name: rules.weights.get(name, w) for name, w in WEIGHTS.items()}
        self._holders = holders
        common, trades = (
            {word for text in texts for word in reader.words(text)}
            for texts in (rules.names.common, rules.names.trades)
        )
        self._names = NameComparer(common, trades, holders)

    def log_odds(self, a: LinkageRecord, b: LinkageRecord) -> float:
        weights = self._weights
        return weights["bias"] + sum(weights[name] * value for name, value in self._signs(a, b))

    def evidence(self, a: LinkageRecord, b: LinkageRecord) -> str:
        return ", ".join(
            _WORDING.get(name, name.replace("_", " ")).format(value)
            for name, value in self._signs(a, b)
            if value >= 0.01
        )

    def _signs(self, a: LinkageRecord, b: LinkageRecord) -> Signs:
        """A field that either lacks counts neither for nor against."""
        street = _street(a.street, b.street)
        if street == "same_address" and len(a.street.number) <= 2 and _elsewhere(a, b):
            street = "same_street"  # every town has a "1 High Street"
        name, likeness = self._names.compare(a, b)
        yield name, likeness
        if name != "same_name" and other_numeral(a, b):
            yield "other_numeral", 1
        if street:
            yield street, 1
        if street == "same_address":
            if a.street.unit and b.street.unit and a.street.unit != b.street.unit:
                yield "other_unit", 1
            if (tenants := self._count(a.address_term)) > _TENANTS:
                yield "shared_building", min(math.log2(tenants / _TENANTS), 1.5) * (1 - likeness)
        else:
            # Two addresses may be an old and a new one. More are those of branches or namesakes.
            places = max(self._count(NAME + a.name), self._count(NAME + b.name))
            close = street in ("near_number", "same_number")
            own = 2 if a.street.number and b.street.number else 1
            if (others := places - own) > 0:
                yield "name_elsewhere", min(math.log2(1 + others), 0.5 if close else 3)
            if name == "same_name" and self._names.is_generic(a):
                yield "generic_name", 1
        yield from _locality(a, b, street)
        yield from self._contacts(a, b, street)

    def _contacts(self, a: LinkageRecord, b: LinkageRecord, street: Sign | None) -> Signs:
        # Branches have a switchboard and a site in common, so these cannot undo another address.
        trust = 0.3 if street == "other_street" else 1
        if a.phones and b.phones:
            same = next((x for x in a.phones for y in b.phones if _same_phone(x, y)), None)
            yield (
                ("same_phone", trust * self._proof(phone_term(same)))
                if same
                else ("other_phone", 1)
            )
        email = self._proof(EMAIL + a.email) if a.email and a.email == b.email else 0
        if email:
            yield "same_email", trust * email
        if a.website and b.website:
            if a.website != b.website:
                yield "other_website", 1
            elif not email:  # which would say the same again
                yield "same_website", trust * self._proof(WEBSITE + a.website)

    def _proof(self, term: str) -> float:
        """From 1 for a value of one or two addresses, to nearly 0 for that of a chain."""
        return 1 / max(self._count(term) - 1, 1)

    def _count(self, term: str) -> int:
        return self._holders.get(term) or 1


def _same_phone(x: str, y: str) -> bool:
    """One may have a country or an area code that the other leaves out."""
    return x.endswith(y.lstrip("0")) or y.endswith(x.lstrip("0"))


def _near(x: str, y: str) -> bool:
    """Doors of one building, or a slip in a long number."""
    return abs(int(x) - int(y)) <= _DOORS or (min(len(x), len(y)) > 2 and OSA.distance(x, y) == 1)


def _street(a: Street, b: Street) -> Sign | None:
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
        near = _near(a.number, b.number)
        return "other_street" if not same else "near_number" if near else "other_number"
    if not (same or alike(a.words[0], b.words[0])):
        # A street may be misspelt or renamed, but branches seldom share a long house number.
        return "same_number" if len(a.number) > 2 else "other_street"
    opposite = a.direction and b.direction and a.direction != b.direction
    return "same_street" if opposite else "same_address"


def _locality(a: LinkageRecord, b: LinkageRecord, street: Sign | None) -> Signs:
    """An address implies its town, and is seldom found again in another. So where two agree,
    the town adds nothing, and another one is more often a suburb or a slip."""
    doubt = 0.3 if street == "same_address" else 1
    if (a.region and b.region and a.region != b.region) or (
        a.country and b.country and a.country != b.country
    ):
        yield "other_area", 1
    same_postcode = a.postcode and a.postcode == b.postcode
    if a.postcode and b.postcode and not same_postcode:
        yield "other_postcode", doubt
    if same_postcode:
        yield "same_postcode", doubt == 1
    elif a.town and b.town:
        yield ("same_town", doubt == 1) if _same_town(a.town, b.town) else ("other_town", doubt)


def _elsewhere(a: LinkageRecord, b: LinkageRecord) -> bool:
    same_postcode = a.postcode and a.postcode == b.postcode
    return bool(a.town and b.town and not same_postcode and not _same_town(a.town, b.town))


def _same_town(a: tuple[str, ...], b: tuple[str, ...]) -> bool:
    if a == b or {*a} <= {*b} or {*b} <= {*a} or alike("".join(a), "".join(b)):
        return True
    return any(x[0] == "".join(word[0] for word in y) for x, y in ((a, b), (b, a)))
