"""One query against embedded indices. They share their idf, so that their scores compare."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from kyas.search import bm25
from kyas.search.db import embedded_builds
from kyas.search.db.embedded_builds import Counted, EmbeddedBuild
from kyas.search.layout import boost
from kyas.search.queries import FACET_VALUES, Explanation, Query, TermScore
from kyas.search.targets import Found, Index, Match
from kyas.search.targets.embedded.columns import Columns
from kyas.search.values import signal_scores
from kyas.search.words import stem
from kyas.store.tables import fulltext

GRADE = 0.2  # of `boost * tf`, summed over a record's fields
BLOCK = 50  # matches are scored in full so many at a time, the same ones for whichever page


@dataclass(frozen=True)
class Searched:
    index: Index
    shelf: EmbeddedBuild
    columns: Columns


class Ranking:
    def __init__(
        self,
        db: Connection,
        searched: Sequence[Searched],
        query: Query,
        words: Sequence[str],
        all_words: bool,
    ) -> None:
        self._db, self._searched, self._query = db, searched, query
        self._words, self._all_words = words, all_words
        # For each index, a row a word and a column a record.
        self._weights = [self._graded(each) for each in searched]
        holders = np.sum([np.count_nonzero(weights, axis=1) for weights in self._weights], axis=0)
        records = sum(each.shelf.records for each in searched)
        self._idf = [bm25.idf(int(n), records) for n in holders] if searched else []

    def found(self) -> Found:
        found, query, matches = Found(), self._query, []
        for at, (each, weights) in enumerate(zip(self._searched, self._weights, strict=True)):
            mask = each.columns.passing(query.filters)
            mask &= weights.all(axis=0) if self._all_words else weights.any(axis=0)
            if not len(numbers := np.flatnonzero(mask)):
                continue
            found.totals[each.index.name] = len(numbers)
            for facet in query.facets or ():
                counts = each.columns.count(facet, mask, 10 * FACET_VALUES)
                found.facets.setdefault(facet, Counter()).update(counts)
            rough = np.zeros(len(numbers))
            for idf, row in zip(self._idf, weights, strict=True):
                rough += idf * row[numbers]
            rough += each.columns.bonus[numbers] * bool(self._words)
            places = each.columns.places[numbers]
            matches.append((rough, places, np.full(len(numbers), at), numbers))
        if matches:
            found.matches = self._page(*map(np.concatenate, zip(*matches, strict=True)))
        return found

    def _graded(self, searched: Searched) -> NDArray[np.float32]:
        present = searched.columns.present
        weights = np.zeros((len(self._words), len(present)), np.float32)
        for row, word in zip(weights, self._words, strict=True):
            for language in searched.shelf.languages:
                term = stem(word, language)
                for grade, numbers in fulltext.find(self._db, searched.shelf.id, language, term):
                    row[numbers[numbers < len(present)]] = (grade + 0.5) * GRADE
        return weights * present

    def _page(self, rough: Any, places: Any, owners: Any, numbers: Any) -> list[Match]:
        start, end = self._query.offset, self._query.offset + self._query.limit
        first, last = start // BLOCK * BLOCK, -(-end // BLOCK) * BLOCK
        order = _best(rough, places, last)
        ranked: list[tuple[float, int, int, int]] = []
        for block in (order[at : at + BLOCK] for at in range(first, last, BLOCK)):
            ranked += sorted(self._scored(places[block], owners[block], numbers[block]))
        page = ranked[start - first : end - first]
        return [match for score, _, at, n in page if (match := self._match(at, n, -score))]

    def _scored(self, places: Any, owners: Any, numbers: Any) -> Iterator[tuple[Any, ...]]:
        """Each with its score negated, so that the best sorts first."""
        for at in set(owners.tolist()):
            each, own = self._searched[at], owners == at
            wanted, averages = numbers[own].tolist(), each.shelf.averages()
            counted = embedded_builds.counts(self._db, each.shelf, wanted) if self._words else {}
            for place, number in zip(places[own].tolist(), wanted, strict=True):
                score = 0.0
                if number in counted:
                    score = float(each.columns.bonus[number]) + sum(
                        boost(field) * idf * tf
                        for field, _, idf, _, tf in self._terms(counted[number], averages)
                    )
                yield -score, place, at, number

    def _terms(
        self, counted: Counted, averages: list[float]
    ) -> Iterator[tuple[int, str, float, int, float]]:
        """The field, term, idf, freq and tf of each word that a record has."""
        for word, idf in zip(self._words, self._idf, strict=True):
            term = stem(word, counted.language)
            for field, length in enumerate(counted.lengths):
                if length and (freq := counted.freq(field, term)):
                    yield field, term, idf, freq, bm25.tf(freq, length, averages[field])

    def _match(self, at: int, number: int, score: float) -> Match | None:
        each = self._searched[at]
        if (found := embedded_builds.document(self._db, each.shelf, number)) is None:
            return None  # replaced meanwhile
        document, counted = found
        if not (self._query.explain and self._words):
            return Match(each.index, document, score if self._words else None, None)
        layout, averages = each.index.layout, each.shelf.averages()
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
        return Match(
            each.index, document, score, Explanation(terms, signal_scores(document, layout))
        )


def _best(scores: NDArray[np.float64], places: NDArray[np.intp], most: int) -> NDArray[np.intp]:
    """The positions of the greatest scores in order, and of equal ones the least place first."""
    chosen = np.arange(len(scores))
    if len(scores) > most:
        least = np.partition(scores, -most)[-most]
        chosen, tied = np.flatnonzero(scores > least), np.flatnonzero(scores == least)
        if len(tied) > most:
            tied = tied[places[tied] <= np.partition(places[tied], most)[most]]
        chosen = np.concatenate([chosen, tied])
    return chosen[np.lexsort((places[chosen], -scores[chosen]))][:most]
