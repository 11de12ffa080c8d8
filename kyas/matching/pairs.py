"""Whether two profiles are of one subject: named features, weighed by a logistic model."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from rapidfuzz.distance import OSA

from kyas.jobs.matching import Feature
from kyas.matching.encoder import Encoder
from kyas.matching.names import Name
from kyas.matching.profiles import Profile

# Log-odds, set by judgement; a job's `matching.weights` replaces any of them. A pair is one
# subject above zero. No content makes up for unrelated names, as a wrong merge is the worse fault.
WEIGHTS: Mapping[Feature, float] = {
    "bias": -6.0,
    "same_name": 8.0,
    "alias": 6.2,
    "shared_alias": 4.0,
    "near_spelling": 4.2,
    "place_added": 5.2,
    "kind_added": 5.2,
    "name_words": 2.5,
    "other_place": -4.0,
    "kindred_category": -0.5,
    "other_category": -4.0,
    "same_province": 1.0,
    "neighbour_province": -3.0,
    "other_province": -4.5,
    "same_origin": 0.5,
    "other_origin": -1.0,
    "text": 4.0,
    "lists": 1.0,
}
_CONFLICTS = ("other_place", "other_category", "neighbour_province", "other_province")
_FEW_WORDS = 12  # a text shorter than this cannot agree in full
_WORDING = {
    "name_words": "{:.0%} of the name's words",
    "text": "{:.0%} of the text's words",
    "lists": "{:.0%} of the listed words",
}


@dataclass(frozen=True)
class Comparison:
    features: dict[Feature, float]
    log_odds: float

    @property
    def same(self) -> bool:
        return self.log_odds > 0

    @property
    def probability(self) -> float:
        return (1 + math.tanh(self.log_odds / 2)) / 2

    @property
    def conflicting(self) -> bool:
        """Not merely unlike: something says that they are two."""
        return not self.same and any(name in self.features for name in _CONFLICTS)

    @property
    def evidence(self) -> str:
        return ", ".join(
            _WORDING.get(name, name.replace("_", " ")).format(value)
            for name, value in self.features.items()
        )


class Matcher:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._weights = {name: encoder.rules.weights.get(name, w) for name, w in WEIGHTS.items()}

    def compare(self, a: Profile, b: Profile) -> Comparison:
        shared = [_overlap(a.lists[key], b.lists[key]) for key in a.lists if key in b.lists]
        found: list[tuple[Feature, float]] = [
            self._name(a, b),
            *((feature, 1.0) for feature in self._block(a, b)),
            ("text", _overlap(a.words, b.words)),
            ("lists", max(shared, default=0.0)),
        ]
        features = {name: round(value, 3) for name, value in found if value}
        score = sum(self._weights[name] * value for name, value in features.items())
        return Comparison(features, self._weights["bias"] + score)

    def _name(self, a: Profile, b: Profile) -> tuple[Feature, float]:
        """The strongest way in which the names agree."""
        read = self._encoder.names.read
        pairs = list(product(map(read, a.names), map(read, b.names)))
        names_a, names_b, aliases_a, aliases_b = (
            {read(name).key for name in names} for names in (a.names, b.names, a.aliases, b.aliases)
        )
        if names_a & names_b or any(sorted(x.words) == sorted(y.words) for x, y in pairs):
            return "same_name", 1.0
        if any(x.without_place == y.without_place and _apart(x, y) for x, y in pairs):
            return "other_place", 1.0
        tests: dict[Feature, object] = {
            "alias": names_a & aliases_b or names_b & aliases_a,
            "place_added": any(_placed(x, y, b) or _placed(y, x, a) for x, y in pairs),
            "kind_added": any(x.without_kind == y.key or y.without_kind == x.key for x, y in pairs),
            "near_spelling": any(_near(x, y) for x, y in pairs),
            "shared_alias": aliases_a & aliases_b,
        }
        if feature := next((feature for feature, holds in tests.items() if holds), None):
            return feature, 1.0
        return "name_words", max((_common_words(x, y) for x, y in pairs), default=0.0)

    def _block(self, a: Profile, b: Profile) -> Iterator[Feature]:
        """An unknown category, province or origin counts neither for nor against."""
        if a.category_id is not None and b.category_id not in (None, a.category_id):
            kindred = b.category_id in self._encoder.kindred(a.category_id)
            yield "kindred_category" if kindred else "other_category"
        if a.province_id is not None and b.province_id is not None:
            if a.province_id == b.province_id:
                yield "same_province"
            else:
                near = b.province_id in self._encoder.nearby(a.province_id)
                yield "neighbour_province" if near else "other_province"
        if a.towns and b.towns:
            yield "other_origin" if set(a.towns).isdisjoint(b.towns) else "same_origin"


def _overlap(a: list[str], b: list[str]) -> float:
    return len(set(a).intersection(b)) / max(min(len(a), len(b)), _FEW_WORDS)


def _apart(x: Name, y: Name) -> bool:
    return bool(x.place and y.place)


def _placed(longer: Name, shorter: Name, other: Profile) -> bool:
    """One name adds a place to the other, whose own page puts it there too."""
    return longer.without_place == shorter.key and other.province_id in longer.provinces


def _near(x: Name, y: Name) -> bool:
    """One slip in a name long enough to bear it. Another number makes another name."""
    numbers = [[word for word in name.words if not word.isalpha()] for name in (x, y)]
    long_enough = min(len(x.key), len(y.key)) >= 6
    return long_enough and numbers[0] == numbers[1] and OSA.distance(x.key, y.key) == 1


def _common_words(x: Name, y: Name) -> float:
    return len({*x.words} & {*y.words}) / len({*x.words, *y.words})
