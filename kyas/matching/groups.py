"""The subjects of a whole collection at once, found in memory by the crawl's own matcher."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from kyas.matching.encoder import Encoder
from kyas.matching.pairs import Comparison, Matcher
from kyas.matching.profiles import Profile, merge
from kyas.matching.resolution import Neighbour, resolve
from kyas.store.index import PER_TERM, Query, Vector
from kyas.store.members import MOST
from kyas.store.tables.library import DIMENSIONS

_NEIGHBOURS = 5
_LEAST_SCORE = 0.2  # of the score that a profile has against itself


@dataclass
class Group:
    """Profiles of one subject, by their positions. Each but the first has its comparison."""

    profile: Profile
    vector: Vector
    members: list[int]
    comparisons: dict[int, Comparison] = field(default_factory=dict)


def group(profiles: Sequence[Profile], encoder: Encoder, matcher: Matcher) -> list[Group]:
    groups: list[Group] = []
    index = _Index(len(profiles))
    for position, profile in enumerate(profiles):
        vector = encoder.encode(profile)
        neighbours = [
            Neighbour(n, "", groups[n].profile, matcher.compare(profile, groups[n].profile))
            for n in index.search(encoder.query(profile, vector))
        ]
        if match := resolve(neighbours, matcher).match:
            joined = groups[match.subject_id]
            joined.members.append(position)
            joined.comparisons[position] = match.comparison
            if len(joined.members) <= MOST:
                joined.profile = merge([profiles[n] for n in joined.members])
                joined.vector = encoder.encode(joined.profile)
                index.put(match.subject_id, joined.vector)
        else:
            index.put(len(groups), vector)
            groups.append(Group(profile, vector, [position]))
    return groups


class _Index:
    """Like the store's, which is too slow to be asked for each row of a large file."""

    def __init__(self, size: int) -> None:
        self._contents = np.zeros((size, DIMENSIONS), np.int8)
        self._postings: dict[int, list[int]] = defaultdict(list)
        self._by_province: dict[tuple[int, int | None], list[int]] = defaultdict(list)

    def put(self, number: int, vector: Vector) -> None:
        self._contents[number] = vector.content
        for term in vector.terms:
            self._postings[term].append(number)
            self._by_province[term, vector.province_id].append(number)

    def search(self, query: Query) -> list[int]:
        found: set[int] = set()
        for term in query.terms:
            holders = self._postings.get(term, [])
            if len(holders) <= PER_TERM:
                found.update(holders)
            elif term in query.names:
                found.update(holders[:PER_TERM])
                for province in query.provinces or ():
                    found.update(self._by_province.get((term, province), [])[:PER_TERM])
        if not found:
            return []
        numbers, content = sorted(found), query.content.astype(np.float32)
        scores = self._contents[numbers].astype(np.float32) @ content
        best = np.argsort(-scores, kind="stable")[:_NEIGHBOURS]
        return [numbers[n] for n in best[scores[best] >= _LEAST_SCORE * (content @ content)]]
