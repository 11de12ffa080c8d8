"""Which query each seed source is asked next."""

from __future__ import annotations

import time
from collections.abc import Collection, Iterator, Mapping, Sequence

from sqlalchemy import Connection

from kyas.jobs import Job
from kyas.seeds.base import Source
from kyas.seeds.gaps import gaps
from kyas.seeds.yields import WORTH_A_NEXT_PAGE, promise
from kyas.store import seeds
from kyas.store.seeds import Cell, Query, SourceKey, Tranche

COVERAGE_SECONDS = 30.0  # counting a large library takes too long to do for every query


class Agenda:
    def __init__(self, job: Job, sources: Mapping[str, Source]) -> None:
        self._job = job
        self._sources = sources
        self.keys = {name: SourceKey(job.name, name, s.fingerprint) for name, s in sources.items()}
        self._coverage: dict[Cell, int] = {}
        self._counted_at = 0.0

    def next_query(self, db: Connection, name: str, barred: Collection[str] = ()) -> Query | None:
        """None when the source is read to its end.

        A query that has begun, or that another has named, is worth what the tranche that led to
        it has yielded. A search is left after a page that gave nothing relevant."""
        source, known = self._sources[name], seeds.queries(db, self.keys[name])
        past = seeds.history(db, self.keys[name])
        tranches = {tranche.id: tranche for tranche in past}
        begun = [
            (promise([tranche]), query)
            for query in known.values()
            if query.cursor is not None
            and query.text not in barred
            and (tranche := tranches.get(query.led_by or 0))
            and (tranche.kept or not source.searches)
        ]
        worth, best = max(begun, key=lambda pair: pair[0], default=(0.0, None))
        if source.searches and worth >= WORTH_A_NEXT_PAGE:
            return best
        unasked = (q for q in self._first_pages(db, source, past) if q.text not in known)
        return next((query for query in unasked if query.text not in barred), best)

    def _first_pages(
        self, db: Connection, source: Source, past: Sequence[Tranche]
    ) -> Iterator[Query]:
        yield from (Query(text, {}) for text in source.queries)
        if not source.searches:
            return
        seeding, topic = self._job.seeding, self._job.topic
        keywords = topic.keywords if topic and not seeding.gaps else []
        yield from (Query(text, {}) for text in seeding.queries or keywords)
        if seeding.gaps and time.time() > self._counted_at + COVERAGE_SECONDS:
            self._coverage, self._counted_at = seeds.coverage(db, self._job.name), time.time()
        yield from (Query(gap.query, {}, gap.cell) for gap in gaps(self._job, self._coverage, past))
