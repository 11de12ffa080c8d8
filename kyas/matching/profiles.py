"""Holds what the matcher knows of a candidate, or of a subject through its candidates."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import TypeVar

T = TypeVar("T", bound=Hashable)

MAX_NAMES = 8
MAX_WORDS = 120


@dataclass(frozen=True, kw_only=True)
class Profile:
    shape: str
    names: list[str]
    aliases: list[str] = field(default_factory=list)
    category_id: int | None = None
    former_category_id: int | None = None  # its pages', if a curator gave it another
    sure_categories: list[int] = field(default_factory=list)  # by an exclusive kind
    province_id: int | None = None
    named_provinces: list[int] = field(default_factory=list)  # in the definition
    origins: list[str] = field(default_factory=list)
    lists: dict[str, list[str]] = field(default_factory=dict)  # keywords, by property
    slots: dict[str, list[str]] = field(default_factory=dict)  # keywords, by slot
    words: list[str] = field(default_factory=list)  # keywords of the facts


def commonest(values: Iterable[T | None]) -> T | None:
    """Return the commonest value that is not None; of equals, the first."""
    return next(iter(_ranked([[value for value in values if value is not None]], 1)), None)


def merge(profiles: Sequence[Profile]) -> Profile:
    return Profile(
        shape=profiles[0].shape,
        names=_ranked((p.names for p in profiles), MAX_NAMES),
        aliases=_ranked((p.aliases for p in profiles), MAX_NAMES),
        category_id=commonest(p.category_id for p in profiles),
        sure_categories=_ranked((p.sure_categories for p in profiles), MAX_NAMES),
        province_id=commonest(p.province_id for p in profiles),
        named_provinces=_ranked((p.named_provinces for p in profiles), MAX_NAMES),
        origins=_ranked((p.origins for p in profiles), MAX_NAMES),
        lists=_ranked_by_name([p.lists for p in profiles]),
        slots=_ranked_by_name([p.slots for p in profiles]),
        words=_ranked((p.words for p in profiles), 2 * MAX_WORDS),
    )


def _ranked_by_name(groups: Sequence[dict[str, list[str]]]) -> dict[str, list[str]]:
    names = dict.fromkeys(chain.from_iterable(groups))
    return {name: _ranked((group.get(name, []) for group in groups), MAX_WORDS) for name in names}


def _ranked(groups: Iterable[list[T]], limit: int) -> list[T]:
    return [value for value, _ in Counter(chain.from_iterable(groups)).most_common(limit)]
