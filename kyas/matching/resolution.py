"""Chooses the neighbour that a candidate is about."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from kyas.matching.matcher import Comparison, Matcher
from kyas.matching.profiles import Profile
from kyas.utils.words import plain_words

_MARGIN = 1.0  # log-odds by which a match must lead a rival


@dataclass(frozen=True)
class Neighbour:
    subject_id: int
    key: str
    profile: Profile
    comparison: Comparison


@dataclass(frozen=True)
class Resolution:
    neighbours: list[Neighbour]  # the likeliest first
    match: Neighbour | None = None
    twins: list[Neighbour] = field(default_factory=list)  # duplicates of the match
    rivals: list[Neighbour] = field(default_factory=list)  # distinct subjects that fit alike
    ruled: bool = False  # the match is a person's
    parted: bool = False  # a person said that it is not about some subject


def resolve(
    neighbours: Sequence[Neighbour], matcher: Matcher, ruled: int | None = None
) -> Resolution:
    """Choose the oldest of the compatible matches, so that its entry lasts."""
    ranked = sorted(neighbours, key=lambda n: (-n.comparison.log_odds, n.subject_id))
    if chosen := next((n for n in ranked if n.subject_id == ruled), None):  # by a person
        return Resolution(ranked, chosen, ruled=True)
    matches = [neighbour for neighbour in ranked if neighbour.comparison.same]
    if not matches:
        return Resolution(ranked)
    conflicts = [
        (a, b)
        for a, b in combinations(matches, 2)
        if matcher.compare(a.profile, b.profile).conflicting
    ]
    close = matches[0].comparison.log_odds - _MARGIN
    for a, b in conflicts:
        if b.comparison.log_odds > close:
            return Resolution(ranked, rivals=[a, b])
    contested = {neighbour.subject_id for pair in conflicts for neighbour in pair}
    agreed = [matches[0], *(n for n in matches[1:] if n.subject_id not in contested)]
    oldest, *twins = sorted(agreed, key=lambda neighbour: neighbour.subject_id)
    return Resolution(ranked, oldest, twins)


def entity_key(profile: Profile) -> str:
    """Return a readable key for a new subject. It stays when the subject's name changes."""
    name = "-".join(plain_words(" ".join(profile.names[:1])))[:80] or "unnamed"
    block = (profile.category_id, profile.province_id)
    return ":".join([name, *("-" if part is None else str(part) for part in block)])
