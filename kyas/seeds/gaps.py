"""Turns the emptiest cells of categories by provinces into queries."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from kyas.jobs import Job
from kyas.jobs.seeding import vocabularies_in
from kyas.jobs.vocabulary import Category, Province
from kyas.seeds.db.seeds import Cell, SeedBatch
from kyas.seeds.yields import expected_yield


@dataclass(frozen=True)
class Gap:
    query: str
    cell: Cell
    held: int  # subjects that the library has in the cell


def gaps(job: Job, coverage: Mapping[Cell, int], past: Sequence[SeedBatch] = ()) -> list[Gap]:
    """Return the gaps, the best first.

    A gap is better the emptier its cell is, and the more the `past` batches of its category and
    province have yielded. Among equals, thin and seldom asked rows and columns lead."""
    held: Counter[_Line] = Counter()
    for cell, count in coverage.items():
        held.update(dict.fromkeys(_lines(cell), count))
    batches = defaultdict(list)
    for batch in past:
        for line in _lines(batch.cell):
            batches[line].append(batch)
    yields = {line: expected_yield(found) for line, found in batches.items()}
    tried = Counter(batch.cell for batch in past)

    def rank(gap: Gap) -> tuple[float, int, int]:
        cost = 1.0 + gap.held + tried[gap.cell]
        lines = _lines(gap.cell)
        for line in lines:
            cost /= yields.get(line) or expected_yield([])
        return cost, sum(held[line] for line in lines), sum(len(batches[line]) for line in lines)

    return sorted(_all_gaps(job, coverage), key=rank)


_Line = tuple[str, int]


def _lines(cell: Cell) -> list[_Line]:
    named = zip(("category", "province"), cell, strict=True)
    return [(axis, number) for axis, number in named if number is not None]


def _all_gaps(job: Job, coverage: Mapping[Cell, int]) -> Iterator[Gap]:
    """Yield each template's gaps. One that names a single axis covers a whole row or column."""
    for template in job.seeding.gaps:
        axes = vocabularies_in(template)
        categories: Sequence[Category | None] = job.categories if "categories" in axes else [None]
        provinces: Sequence[Province | None] = job.provinces if "provinces" in axes else [None]
        for category, province in product(categories, provinces):
            query = template.format(
                category=category.name if category else None,
                kind=next(iter(category.kinds), category.name) if category else None,
                province=province.name if province else None,
            )
            cell = Cell(category.id if category else None, province.id if province else None)
            yield Gap(query, cell, _count(cell, coverage))


def _count(cell: Cell, coverage: Mapping[Cell, int]) -> int:
    if None not in cell:
        return coverage.get(cell, 0)
    return sum(n for other, n in coverage.items() if {*_lines(cell)} <= {*_lines(other)})
