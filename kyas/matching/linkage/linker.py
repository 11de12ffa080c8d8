"""Which records are duplicates of which, and why."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from kyas.errors import InputError, suggestion
from kyas.jobs import Job
from kyas.matching.linkage.clusters import cluster
from kyas.matching.linkage.features import ListingMatcher
from kyas.matching.linkage.listings import LinkageRecord, ListingReader
from kyas.matching.scoring import probability

MAX_HOLDERS = 12  # a key that more hold finds nothing
_SHOWN = 8  # the evidence is against the likeliest of so many members
_WINDOW = 40  # of the many listings that may share a key, each meets this many


@dataclass(frozen=True)
class ClusterLink:
    """A duplicate's tie to its cluster. Records are known by their positions."""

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
        """The link of each listing that repeats an earlier one. `holders` counts terms in the
        whole collection, if these listings are only a part of it."""
        copies: dict[LinkageRecord, list[int]] = defaultdict(list)
        for position, listing in enumerate(listings):
            copies[listing].append(position)
        distinct = sorted(copies)  # so that the order of the records decides nothing
        holders = count_holders(distinct) if holders is None else holders
        matcher = ListingMatcher(self.rules, self.reader, holders)
        groups = cluster(
            _pairs(distinct, holders),
            lambda a, b: matcher.log_odds(distinct[a], distinct[b]),
            placed={number for number, listing in enumerate(distinct) if listing.street.number},
        )
        joined = {number for group in groups for number in group}
        groups += [
            [number]
            for number, listing in enumerate(distinct)
            if len(copies[listing]) > 1 and number not in joined and _tells(listing, matcher)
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
                links[position] = ClusterLink(first, nearest, probability(odds), evidence)
        return links


def _tells(listing: LinkageRecord, matcher: ListingMatcher) -> bool:
    """Whether it says enough for a copy of it to be the same thing, and not a namesake."""
    return matcher.log_odds(listing, listing) >= 0


def count_holders(listings: Iterable[LinkageRecord]) -> Counter[str]:
    held = {term for listing in listings for term in listing.terms() if term[1]}
    return Counter(term for term, _ in held)


def _pairs(
    listings: Sequence[LinkageRecord], holders: Mapping[str, int]
) -> Iterator[tuple[int, int]]:
    earlier: dict[str, list[int]] = defaultdict(list)
    for number, listing in enumerate(listings):
        found: set[int] = set()
        for term in {term for term, _ in listing.finders() if holders.get(term, 0) <= MAX_HOLDERS}:
            found.update(earlier[term][-_WINDOW:])
            earlier[term].append(number)
        yield from ((other, number) for other in found)
