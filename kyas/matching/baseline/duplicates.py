"""Finds the duplicates within one file as a crawl would, and stores nothing."""

from typing import NamedTuple

from kyas.jobs import Job
from kyas.matching.baseline.collection import Collection
from kyas.matching.encoder import Encoder
from kyas.matching.groups import group, profiles_of
from kyas.matching.linkage.linker import Linker
from kyas.matching.matcher import Matcher


class Duplicate(NamedTuple):
    first: int  # the position of its cluster's first row
    compared_with: int
    evidence: str


def find_duplicates(job: Job, collection: Collection) -> dict[int, Duplicate]:
    """Return the rows that repeat an earlier one, by position."""
    if job.linkage:
        linker = Linker(job)
        listings = [linker.reader.read(collection.fields(row)) for row in collection.table.rows]
        links = linker.link(listings).items()
        return {row: Duplicate(link.first, link.nearest, link.evidence) for row, link in links}
    encoder = Encoder(job)
    profiles = profiles_of(collection.records(strict=False), encoder)
    return {
        row: Duplicate(found.members[0], found.members[0], comparison.evidence)
        for found in group(profiles, encoder, Matcher(encoder))
        for row, comparison in found.comparisons.items()
    }
