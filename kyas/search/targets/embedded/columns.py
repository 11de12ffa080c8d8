"""Caches what an embedded index filters, counts and sorts by, as arrays by record number."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from kyas.search.db import embedded_builds
from kyas.search.db.embedded_builds import EmbeddedBuild
from kyas.search.layout import IndexLayout

Mask = NDArray[np.bool_]


class Columns:
    """Holds a build's columns. An instance never changes, so any number of threads can share it.

    A record that changes gets a new number, so only newer rows have to be read."""

    def __init__(self, layout: IndexLayout) -> None:
        self.revision = -1
        self.present: Mask = np.zeros(0, bool)
        self._private: Mask = np.zeros(0, bool)
        self.bonus: NDArray[np.float64] = np.zeros(0)
        self._keys: NDArray[np.float64] = np.zeros((0, len(layout.ranking)))
        self._facets = {facet: _Facet() for facet in layout.facets}

    def refreshed(self, db: Connection, build: EmbeddedBuild) -> Self:
        if build.revision == self.revision:
            return self
        new = copy(self)
        known = len(self.present)
        vars(new).pop("positions", None)
        more = max(build.next_number - known, 0)
        new.revision = build.revision
        new.present = np.pad(self.present, (0, more))
        new._private = np.pad(self._private, (0, more))
        new.bonus = np.pad(self.bonus, (0, more))
        new._keys = np.pad(self._keys, ((0, more), (0, 0)))
        for numbers, rows in embedded_builds.columns(db, build, known):
            new.present[numbers] = True
            new._private[numbers] = [any(row[3:]) for row in rows]  # an older row ends before it
            new.bonus[numbers] = [row[0] for row in rows]
            new._keys[numbers] = np.array([row[1] for row in rows], float)  # None sorts last
            new._facets = {
                name: facet.extended(numbers, [row[2][at] for row in rows])
                for at, (name, facet) in enumerate(new._facets.items())
            }
        if np.count_nonzero(new.present) != build.records:
            new.present[:] = False
            new.present[embedded_builds.numbers(db, build, len(new.present))] = True
        return new

    @cached_property
    def positions(self) -> NDArray[np.intp]:
        """Return the rank of each record."""
        order = np.lexsort((np.arange(len(self.present)), *self._keys.T[::-1], ~self.present))
        return np.argsort(order)

    def visible(self, *, private: bool) -> Mask:
        return self.present if private else self.present & ~self._private

    def passing(self, visible: Mask, filters: Mapping[str, Sequence[str]]) -> Mask:
        mask = visible.copy()
        for name, values in filters.items():
            mask &= self._facets[name].having(values, len(mask))
        return mask

    def count(self, facet: str, mask: Mask, most: int) -> Counter[str]:
        return self._facets[facet].count(mask, most) if facet in self._facets else Counter()


class _Facet:
    """Holds pairs of a record's number and the code of one of its values."""

    def __init__(self) -> None:
        self._codes: dict[str, int] = {}
        self._pairs: NDArray[Any] = np.zeros((2, 0), np.intp)

    def extended(self, numbers: Sequence[int], values: Sequence[Sequence[str]]) -> _Facet:
        new = _Facet()
        codes = new._codes = dict(self._codes)
        holders = [number for number, own in zip(numbers, values, strict=True) for _ in own]
        held = [codes.setdefault(value, len(codes)) for own in values for value in own]
        new._pairs = np.hstack([self._pairs, np.array([holders, held], np.intp)])
        return new

    @cached_property
    def _values(self) -> list[str]:
        return list(self._codes)

    def having(self, values: Sequence[str], size: int) -> Mask:
        holders, held = self._pairs
        mask = np.zeros(size, bool)
        mask[holders[np.isin(held, [self._codes.get(value, -1) for value in values])]] = True
        return mask

    def count(self, mask: Mask, most: int) -> Counter[str]:
        holders, held = self._pairs
        counts = np.bincount(held[mask[holders]])
        found = np.flatnonzero(counts)
        best = found[np.argsort(-counts[found], kind="stable")[:most]]
        return Counter({self._values[code]: int(counts[code]) for code in best})
