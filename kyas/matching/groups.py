"""Groups a whole collection into subjects in memory, with the crawl's own matcher."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from kyas.items import Candidate, Fact
from kyas.matching.db.index import NEIGHBOURS, PER_TERM, NeighbourQuery, Vector
from kyas.matching.db.members import MAX_MEMBERS
from kyas.matching.encoder import Encoder
from kyas.matching.matcher import Comparison, Matcher
from kyas.matching.profiles import Profile, merge
from kyas.matching.resolution import Neighbour, resolve

_OPENING = 600  # characters of a text that say what it is about; the rest says what it holds
_LEAST_SCORE = 0.2  # of the score that a profile has against itself


@dataclass
class SubjectGroup:
    """Profiles of one subject, by their positions. Each but the first has its comparison."""

    profile: Profile
    vector: Vector
    members: list[int]
    comparisons: dict[int, Comparison] = field(default_factory=dict)


def profiles_of(records: Sequence[Candidate], encoder: Encoder) -> list[Profile]:
    return [encoder.profile(replace(r, facts=list(_opening(r.facts)))) for r in records]


def _opening(facts: list[Fact]) -> Iterator[Fact]:
    room = _OPENING
    for fact in facts:
        if len(fact.claim) > room:
            yield replace(fact, claim=fact.claim[:room].rpartition(" ")[0])
            return
        room -= len(fact.claim)
        yield fact


def group(profiles: Sequence[Profile], encoder: Encoder, matcher: Matcher) -> list[SubjectGroup]:
    groups: list[SubjectGroup] = []
    index = _Index()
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
            if len(joined.members) <= MAX_MEMBERS:
                joined.profile = merge([profiles[n] for n in joined.members])
                joined.vector = encoder.encode(joined.profile)
                index.put(match.subject_id, joined.vector)
        else:
            index.put(len(groups), vector)
            groups.append(SubjectGroup(profile, vector, [position]))
    return groups


class _Index:
    """An index in memory, since the database's is too slow for each row of a large file."""

    def __init__(self) -> None:
        self._vectors: dict[int, Vector] = {}
        self._postings: dict[int, list[int]] = defaultdict(list)

    def put(self, number: int, vector: Vector) -> None:
        known = self._vectors[number].terms if number in self._vectors else []
        self._vectors[number] = vector
        for term in vector.terms:
            if term not in known:
                self._postings[term].append(number)

    def search(self, query: NeighbourQuery) -> list[int]:
        """Look for a rare name everywhere, and for other names and rare terms in the block."""
        found: set[int] = set()
        for term in query.terms:
            holders, is_name = self._postings.get(term, []), term in query.names
            if is_name and len(holders) <= NEIGHBOURS:
                found.update(holders)
            elif is_name or len(holders) <= PER_TERM:
                found.update(n for n in holders if _in_block(self._vectors[n], query))
        if not found:
            return []
        numbers, content = sorted(found), query.content.astype(np.float32)
        scores = np.array([self._vectors[n].content for n in numbers], np.float32) @ content
        best = np.argsort(-scores, kind="stable")[:NEIGHBOURS]
        return [numbers[n] for n in best[scores[best] >= _LEAST_SCORE * (content @ content)]]


def _in_block(vector: Vector, query: NeighbourQuery) -> bool:
    category, province = vector.category_id, vector.province_id
    in_category = category is None or query.categories is None or category in query.categories
    in_province = province is None or query.provinces is None or province in query.provinces
    return in_category and in_province
