"""Clusters the records that are duplicates, and gives the evidence for each."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import heapify, heappop, heappush
from statistics import fmean

from kyas.errors import InputError, suggestion
from kyas.extraction.gate.trained import sigmoid
from kyas.jobs import Job
from kyas.matching.linkage.features import ListingMatcher
from kyas.matching.linkage.listings import LinkageRecord, ListingReader

MAX_HOLDERS = 12  # a term with more holders is too common to find pairs
_SHOWN = 8  # the evidence is against the likeliest of so many members
_WINDOW = 40  # of the many listings that may share a key, each meets this many
_CONFLICT = -3.0  # log-odds at which two records are clearly two things
_MANY = 0.25  # of the pairs; fewer conflicts may come from one mistyped listing
_SAMPLE = 12  # members by which a large cluster is judged


@dataclass(frozen=True)
class ClusterLink:
    """A duplicate's link to its cluster. Records are known by their positions."""

    first: int
    nearest: int
    probability: float
    evidence: str  # against the nearest


class Linker:
    def __init__(self, job: Job) -> None:
        assert job.linkage
        if job.entries:
            raise InputError(f"job {job.name}: matching.linkage is for a job without `entries`")
        self.rules = job.linkage
        self.reader = ListingReader(self.rules)
        properties = [name for shape in job.shapes.values() for name in shape.properties]
        for name in self.rules.roles.properties:
            if name not in properties:
                problem = f"the job has no {name!r}{suggestion(name, properties)}"
                raise InputError(f"job {job.name}: matching.linkage.roles: {problem}")

    def link(
        self, listings: Sequence[LinkageRecord], holders: Mapping[str, int] | None = None
    ) -> dict[int, ClusterLink]:
        """Return the link of each listing that repeats an earlier one.

        If these are only part of a collection, `holders` counts the terms in all of it."""
        copies: dict[LinkageRecord, list[int]] = defaultdict(list)
        for position, listing in enumerate(listings):
            copies[listing].append(position)
        distinct = sorted(copies)  # so that the order of the records decides nothing
        holders = count_holders(distinct) if holders is None else holders
        matcher = ListingMatcher(self.rules, self.reader, holders)
        groups = cluster(
            candidate_pairs(distinct, holders),
            lambda a, b: matcher.log_odds(distinct[a], distinct[b]),
            with_address={
                number for number, listing in enumerate(distinct) if listing.street.number
            },
        )
        joined = {number for group in groups for number in group}
        groups += [
            [number]
            for number, listing in enumerate(distinct)
            if len(copies[listing]) > 1
            and number not in joined
            and _is_distinctive(listing, matcher)
        ]
        links = {}
        for group in groups:
            first, *rest = found = sorted(p for number in group for p in copies[distinct[number]])
            for position in rest:
                odds, _, nearest = max(
                    (matcher.log_odds(listings[position], listings[other]), -other, other)
                    for other in found[:_SHOWN]
                    if other != position
                )
                evidence = matcher.evidence(listings[position], listings[nearest])
                links[position] = ClusterLink(first, nearest, sigmoid(odds), evidence)
        return links


def _is_distinctive(listing: LinkageRecord, matcher: ListingMatcher) -> bool:
    """Return whether a listing says enough that a copy is the same thing, not a namesake."""
    return matcher.log_odds(listing, listing) >= 0


def count_holders(listings: Iterable[LinkageRecord]) -> Counter[str]:
    held = {term for listing in listings for term in listing.terms() if term[1]}
    return Counter(term for term, _ in held)


def candidate_pairs(
    listings: Sequence[LinkageRecord], holders: Mapping[str, int]
) -> Iterator[tuple[int, int]]:
    """Yield the pairs that share a rare term."""
    earlier: dict[str, list[int]] = defaultdict(list)
    for number, listing in enumerate(listings):
        found: set[int] = set()
        for term in {
            term for term, _ in listing.search_terms() if holders.get(term, 0) <= MAX_HOLDERS
        }:
            found.update(earlier[term][-_WINDOW:])
            earlier[term].append(number)
        yield from ((other, number) for other in found)


def cluster(
    pairs: Iterable[tuple[int, int]],
    log_odds: Callable[[int, int], float],
    with_address: Container[int],
) -> list[list[int]]:
    """Join the likeliest clusters first, and only while their members agree on the whole.

    So a record that resembles two unrelated ones does not chain them. If both clusters have members
    `with_address`, only those are compared, since the others may fit any branch."""
    scored = (((a, b), log_odds(a, b)) for a, b in pairs)
    known = {pair: odds for pair, odds in scored if odds > 0}
    queue = [(-odds, a, b) for (a, b), odds in known.items()]

    @cache
    def odds_of(a: int, b: int) -> float:
        return known.get((a, b)) or log_odds(a, b)

    members = {number: [number] for pair in known for number in pair}
    heapify(queue)
    while queue:
        _, a, b = heappop(queue)
        left, right = members[a], members[b]
        if left is right:
            continue
        rows, columns = left[:_SAMPLE], right[:_SAMPLE]
        exact = [[n for n in side if n in with_address] for side in (rows, columns)]
        if all(exact):
            rows, columns = exact
        mean = _agreement([[odds_of(*sorted((x, y))) for y in columns] for x in rows])
        if mean <= 0:
            continue
        if queue and (-mean, a, b) > queue[0]:  # the clusters grew, and others are likelier now
            heappush(queue, (-mean, a, b))
            continue
        if len(left) < len(right):
            left, right = right, left
        left += right
        members.update(dict.fromkeys(right, left))
    return [sorted(group) for n, group in members.items() if len(group) > 1 and group[0] == n]


def _agreement(odds: list[list[float]]) -> float:
    """Return the mean odds of each member's best partner, or of all pairs if many conflict."""
    pairs = [value for row in odds for value in row]
    if sum(value <= _CONFLICT for value in pairs) >= _MANY * len(pairs):
        return fmean(pairs)
    # One good partner is enough, as the listings of one thing vary.
    return fmean([*map(max, odds), *map(max, zip(*odds, strict=True))])
