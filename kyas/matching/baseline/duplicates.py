"""The duplicates within one file, found as a crawl would find them, with nothing stored."""

from __future__ import annotations

from typing import NamedTuple

from kyas.jobs import Job
from kyas.matching.baseline.collection import Collection
from kyas.matching.encoder import Encoder
from kyas.matching.groups import group, profiles_of
from kyas.matching.linkage.linker import Linker
from kyas.matching.pairs import Matcher


class Duplicate(NamedTuple):
    """Rows are known by their positions."""

    first: int  # of its cluster
    compared_with: int
    evidence: str


def find_duplicates(job: Job, collection: Collection) -> dict[int, Duplicate]:
    """The rows that repeat an earlier one."""
    if job.linkage:
        linker = Linker(job)
        listings = [linker.reader.read(collection.fields(row)) for row in collection.table.rows]
        ties = linker.link(listings).items()
        return {row: Duplicate(tie.first, tie.nearest, tie.evidence) for row, tie in ties}
    encoder = Encoder(job)
    profiles = profiles_of(collection.records(strict=False), encoder)
    return {
        row: Duplicate(found.members[0], found.members[0], comparison.evidence)
        for found in group(profiles, encoder, Matcher(encoder))
        for row, comparison in found.comparisons.items()
    }
