"""Which of its neighbours a candidate is about."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from kyas.matching.pairs import Comparison, Matcher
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
    twins: list[Neighbour] = field(default_factory=list)  # shown to be the match over again
    rivals: list[Neighbour] = field(default_factory=list)  # distinct subjects that fit alike
    ruled: bool = False  # the match is a person's
    parted: bool = False  # a person said that it is not about some subject


def resolve(
    neighbours: Sequence[Neighbour], matcher: Matcher, ruled: int | None = None
) -> Resolution:
    """Of several matches that can be one subject the oldest is taken, so that its entry lasts.
    `ruled` is the subject that a person chose."""
    ranked = sorted(neighbours, key=lambda n: (-n.comparison.log_odds, n.subject_id))
    if chosen := next((n for n in ranked if n.subject_id == ruled), None):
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
    """A readable key for a new subject. It stays when the subject learns a better name."""
    name = "-".join(plain_words(" ".join(profile.names[:1])))[:80] or "unnamed"
    block = (profile.category_id, profile.province_id)
    return ":".join([name, *("-" if part is None else str(part) for part in block)])
