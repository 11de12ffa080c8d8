"""Runs one query on embedded indices. They share their idf, so that their scores compare."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from kyas.search import bm25
from kyas.search.db import embedded_builds
from kyas.search.db.embedded_builds import EmbeddedBuild, TermCounts
from kyas.search.layout import boost
from kyas.search.queries import FACET_VALUES, Explanation, Query, TermScore
from kyas.search.targets import Found, Index, Match
from kyas.search.targets.embedded.columns import Columns, Mask
from kyas.search.values import signal_scores
from kyas.search.words import stem
from kyas.store.tables import fulltext

GRADE = 0.2  # of `boost * tf`, summed over a record's fields
BLOCK = 50  # matches are scored in full so many at a time, the same ones for whichever page


@dataclass(frozen=True)
class SearchedIndex:
    index: Index
    build: EmbeddedBuild
    columns: Columns


class Ranking:
    def __init__(
        self,
        db: Connection,
        searched: Sequence[SearchedIndex],
        query: Query,
        words: Sequence[str],
        all_words: bool,
    ) -> None:
        self._db = db
        self._searched = searched
        self._query = query
        self._words = words
        self._all_words = all_words
        # Even the idf counts only these, or a score would tell what private records say.
        self._visible = [each.columns.visible(private=query.private) for each in searched]
        # For each index, a row a word and a column a record.
        self._weights = list(map(self._graded, searched, self._visible))
        holders = np.sum([np.count_nonzero(weights, axis=1) for weights in self._weights], axis=0)
        records = sum(int(np.count_nonzero(visible)) for visible in self._visible)
        self._idf = [bm25.idf(int(n), records) for n in holders] if searched else []

    def found(self) -> Found:
        found = Found()
        matches = []
        for at, (each, weights) in enumerate(zip(self._searched, self._weights, strict=True)):
            mask = each.columns.passing(self._visible[at], self._query.filters)
            mask &= weights.all(axis=0) if self._all_words else weights.any(axis=0)
            numbers = np.flatnonzero(mask)
            if not len(numbers):
                continue
            found.totals[each.index.name] = len(numbers)
            for facet in self._query.facets or ():
                counts = each.columns.count(facet, mask, 10 * FACET_VALUES)
                found.facets.setdefault(facet, Counter()).update(counts)
            rough = np.zeros(len(numbers))
            for idf, row in zip(self._idf, weights, strict=True):
                rough += idf * row[numbers]
            if self._words:
                rough += each.columns.bonus[numbers]
            positions = each.columns.positions[numbers]
            matches.append((rough, positions, np.full(len(numbers), at), numbers))
        if matches:
            found.matches = self._page(*map(np.concatenate, zip(*matches, strict=True)))
        return found

    def _graded(self, searched: SearchedIndex, visible: Mask) -> NDArray[np.float32]:
        weights = np.zeros((len(self._words), len(visible)), np.float32)
        for row, word in zip(weights, self._words, strict=True):
            for language in searched.build.languages:
                term = stem(word, language)
                for grade, numbers in fulltext.find(self._db, searched.build.id, language, term):
                    row[numbers[numbers < len(visible)]] = (grade + 0.5) * GRADE
        return weights * visible

    def _page(self, rough: Any, positions: Any, owners: Any, numbers: Any) -> list[Match]:
        start, end = self._query.offset, self._query.offset + self._query.limit
        first, last = start // BLOCK * BLOCK, -(-end // BLOCK) * BLOCK
        order = _best(rough, positions, last)
        ranked: list[tuple[float, int, int, int]] = []
        for block in (order[at : at + BLOCK] for at in range(first, last, BLOCK)):
            ranked += sorted(self._scored(positions[block], owners[block], numbers[block]))
        page = ranked[start - first : end - first]
        return list(filter(None, (self._match(at, n, -score) for score, _, at, n in page)))

    def _scored(self, positions: Any, owners: Any, numbers: Any) -> Iterator[tuple[Any, ...]]:
        """Yield each match with its score negated, so that the best sorts first."""
        for at in set(owners.tolist()):
            each = self._searched[at]
            own = owners == at
            wanted = numbers[own].tolist()
            averages = each.build.averages()
            counted = embedded_builds.counts(self._db, each.build, wanted) if self._words else {}
            for position, number in zip(positions[own].tolist(), wanted, strict=True):
                score = 0.0
                if number in counted:
                    score = float(each.columns.bonus[number]) + sum(
                        boost(field) * idf * tf
                        for field, _, idf, _, tf in self._terms(counted[number], averages)
                    )
                yield -score, position, at, number

    def _terms(
        self, counted: TermCounts, averages: list[float]
    ) -> Iterator[tuple[int, str, float, int, float]]:
        for word, idf in zip(self._words, self._idf, strict=True):
            term = stem(word, counted.language)
            for field, length in enumerate(counted.lengths):
                freq = counted.freq(field, term) if length else 0
                if freq:
                    yield field, term, idf, freq, bm25.tf(freq, length, averages[field])

    def _match(self, at: int, number: int, score: float) -> Match | None:
        each = self._searched[at]
        found = embedded_builds.document(self._db, each.build, number)
        if found is None:
            return None  # replaced meanwhile
        document, counted = found
        if not (self._query.explain and self._words):
            return Match(each.index, document, score if self._words else None, None)
        layout = each.index.layout
        averages = each.build.averages()
        terms = [
            TermScore(
                field=layout.searchable[field],
                term=term,
                score=boost(field) * idf * tf,
                boost=boost(field),
                idf=idf,
                tf=tf,
                freq=freq,
                k1=bm25.K1,
                b=bm25.B,
                length=counted.lengths[field],
                average_length=averages[field],
            )
            for field, term, idf, freq, tf in self._terms(counted, averages)
        ]
        explanation = Explanation(terms, signal_scores(document, layout))
        return Match(each.index, document, score, explanation)


def _best(scores: NDArray[np.float64], positions: NDArray[np.intp], most: int) -> NDArray[np.intp]:
    """Return the positions of the greatest scores in order, breaking ties by their rank."""
    chosen = np.arange(len(scores))
    if len(scores) > most:
        least = np.partition(scores, -most)[-most]
        chosen, tied = np.flatnonzero(scores > least), np.flatnonzero(scores == least)
        if len(tied) > most:
            tied = tied[positions[tied] <= np.partition(positions[tied], most)[most]]
        chosen = np.concatenate([chosen, tied])
    return chosen[np.lexsort((positions[chosen], -scores[chosen]))][:most]
