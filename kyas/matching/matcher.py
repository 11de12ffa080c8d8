"""Compares two profiles, to find whether they are of one subject."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product

from rapidfuzz.distance import OSA

from kyas.extraction.gate.trained import sigmoid
from kyas.jobs.matching import Feature
from kyas.matching import scoring
from kyas.matching.encoder import Encoder
from kyas.matching.names import LONG_NAME, NameParts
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
    "other_variety": 5.2,
    "words_before": 2.0,
    "name_words": 2.5,
    "other_place": -4.0,
    "kindred_category": -0.5,
    "other_category": -4.0,
    "other_kind": -9.0,
    "same_province": 1.0,
    "kindred_province": -0.5,
    "named_province": -1.5,
    "neighbour_province": -4.0,
    "other_province": -4.5,
    "same_origin": 1.0,
    "other_origin": -1.0,
    "text": 4.0,
    "lists": 1.0,
    "slots": 0.5,
}
_CONFLICTS = (
    "other_place",
    "other_category",
    "other_kind",
    "named_province",
    "neighbour_province",
    "other_province",
)
_SIMILAR_FROM = -4.0  # log-odds
_UNCONFIRMED = 0.8
_FEW_WORDS = 12  # a text shorter than this cannot agree in full
_FEW_IN_SLOT = 2
_WORDING = {"name_words": "{:.0%} of the name's words", "text": "{:.0%} of the text's words"}


@dataclass(frozen=True)
class Comparison:
    features: dict[Feature, float]
    log_odds: float
    shared: list[tuple[str, float]] = field(default_factory=list)  # of lists and slots both fill

    @property
    def same(self) -> bool:
        return self.log_odds > 0

    @property
    def similar(self) -> bool:
        """Return whether the two are alike enough to show to an agent."""
        return self.log_odds > _SIMILAR_FROM

    @property
    def probability(self) -> float:
        return sigmoid(self.log_odds)

    @property
    def conflicting(self) -> bool:
        """Return whether some feature shows that they are different subjects."""
        return not self.same and any(name in self.features for name in _CONFLICTS)

    @property
    def evidence(self) -> str:
        named = (item for item in self.features.items() if item[0] not in ("lists", "slots"))
        overlaps = [f"{part:.0%} overlap in {name}" for name, part in self.shared]
        return ", ".join(scoring.explain(named, _WORDING) + overlaps)


class Matcher:
    def __init__(self, encoder: Encoder, learnt: Mapping[str, float] | None = None) -> None:
        self.encoder = encoder
        self._scorer = scoring.Scorer(WEIGHTS, {**encoder.rules.weights, **(learnt or {})})
        self.weights = self._scorer.weights

    def compare(self, a: Profile, b: Profile) -> Comparison:
        lists, slots = _in_both(a.lists, b.lists), _in_both(a.slots, b.slots)
        named = self._name_feature(a, b)
        # The dances of one town share their feasts and their dancers, so slots only back a name.
        backing = [_overlap(x, y, _FEW_IN_SLOT) for _, x, y in slots if named[0] != "name_words"]
        found: list[tuple[Feature, float]] = [
            named,
            *((feature, 1.0) for feature in self._block_features(a, b)),
            ("text", _overlap(a.words, b.words, _FEW_WORDS)),
            ("lists", max((_overlap(x, y, _FEW_WORDS) for _, x, y in lists), default=0.0)),
            ("slots", sum(backing) / max(len(backing), 1)),
        ]
        features = {name: round(value, 3) for name, value in found if value}
        shared = [(name, _overlap(x, y)) for name, x, y in (*lists, *slots)]
        return Comparison(features, self._scorer.log_odds(features.items()), shared)

    def _name_feature(self, a: Profile, b: Profile) -> tuple[Feature, float]:
        """Return the strongest way in which the names agree."""
        read = self.encoder.names.read
        pairs = list(product(map(read, a.names), map(read, b.names)))
        names_a, names_b, aliases_a, aliases_b = (
            {read(name).key for name in names} for names in (a.names, b.names, a.aliases, b.aliases)
        )
        if names_a & names_b or any(sorted(x.words) == sorted(y.words) for x, y in pairs):
            return "same_name", 1.0
        if any(
            x.without_place == y.without_place and x.provinces and y.provinces for x, y in pairs
        ):
            return "other_place", 1.0
        tests: dict[Feature, float] = {
            "alias": bool(names_a & aliases_b or names_b & aliases_a),
            "place_added": max(
                (max(_place_added(x, y, b), _place_added(y, x, a)) for x, y in pairs), default=0
            ),
            "kind_added": any(x.without_kind == y.key or y.without_kind == x.key for x, y in pairs),
            "other_variety": any(x.without_variety == y.without_variety for x, y in pairs),
            "near_spelling": any(_differ_by_typo(x, y) for x, y in pairs),
            "words_before": any(_ends_with(x, y) or _ends_with(y, x) for x, y in pairs),
            "shared_alias": bool(aliases_a & aliases_b),
            "name_words": max((_shared_word_ratio(x, y) for x, y in pairs), default=0),
        }
        return next(((name, float(v)) for name, v in tests.items() if v), ("name_words", 0.0))

    def _block_features(self, a: Profile, b: Profile) -> Iterator[Feature]:
        """Yield the features of category, province and origin. An unknown value gives none."""
        of_a, of_b = (
            {n for n in (p.category_id, p.former_category_id) if n is not None} for p in (a, b)
        )
        if of_a and of_b and of_a.isdisjoint(of_b):
            kindred = any(of_b & self.encoder.kindred_categories(n) for n in of_a)
            if a.category_id in a.sure_categories and b.category_id in b.sure_categories:
                yield "other_kind"
            elif kindred and not self._are_places(a, b):  # only a category tells those apart
                yield "kindred_category"
            else:
                yield "other_category"
        if a.province_id is not None and b.province_id is not None:
            yield self._province_feature(a, a.province_id, b, b.province_id)
        if not set(a.origins).isdisjoint(b.origins):
            yield "same_origin"
        elif all(any(map(self.encoder.names.is_town, p.origins)) for p in (a, b)):
            yield "other_origin"

    def _are_places(self, *profiles: Profile) -> bool:
        """Return whether all are named for a place alone, as "Dress of Bali" is."""
        return all(any(map(self.encoder.names.is_place, p.names)) for p in profiles)

    def _province_feature(self, a: Profile, of_a: int, b: Profile, of_b: int) -> Feature:
        if of_a == of_b:
            return "same_province"
        if of_b in self.encoder.kindred_provinces(of_a):
            return "kindred_province"
        if of_a in b.named_provinces or of_b in a.named_provinces:
            return "named_province"  # as in "a dance of the north coast, from Cirebon to Kendal"
        return "neighbour_province" if of_b in self.encoder.nearby(of_a) else "other_province"


def _overlap(a: list[str], b: list[str], fewest: int = 1) -> float:
    return len(set(a).intersection(b)) / max(min(len(a), len(b)), fewest)


def _in_both(
    a: dict[str, list[str]], b: dict[str, list[str]]
) -> list[tuple[str, list[str], list[str]]]:
    return [(name, a[name], b[name]) for name in a if name in b]


def _place_added(longer: NameParts, shorter: NameParts, other: Profile) -> float:
    """Score a name that adds a place to another, whose page puts it there too, or nowhere."""
    if longer.without_place != shorter.key:
        return 0
    if other.province_id is None and not longer.generic:
        return _UNCONFIRMED
    return float(other.province_id in longer.provinces)


def _ends_with(longer: NameParts, shorter: NameParts) -> bool:
    return not shorter.common and longer.words[-len(shorter.words) :] == shorter.words


def _differ_by_typo(x: NameParts, y: NameParts) -> bool:
    """Return whether two long names are one edit apart.

    Another number, or another letter in a short word ("Soto", "Sate"), makes another name."""
    numbers = [[word for word in name.words if not word.isalpha()] for name in (x, y)]
    differing = (x.key, y.key)
    if list(map(len, x.words)) == list(map(len, y.words)):
        differing = next(
            ((a, b) for a, b in zip(x.words, y.words, strict=True) if a != b), differing
        )
    long_enough = min(map(len, differing)) >= LONG_NAME
    return long_enough and numbers[0] == numbers[1] and OSA.distance(x.key, y.key) == 1


def _shared_word_ratio(x: NameParts, y: NameParts) -> float:
    return len({*x.words} & {*y.words}) / max(len({*x.words, *y.words}), 1)
