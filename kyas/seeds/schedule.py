"""Which query each seed source is asked next."""

import re
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from kyas.jobs import Job
from kyas.seeds.base import Source
from kyas.seeds.db import seeds
from kyas.seeds.db.seeds import Cell, SeedBatch, SeedQuery, SourceKey
from kyas.seeds.gaps import gaps
from kyas.seeds.wanted import WantedSubject, WantedSubjects
from kyas.seeds.yields import WORTH_A_NEXT_PAGE, expected_yield

COVERAGE_SECONDS = 30.0  # counting a large library takes too long to do for every query

# A name comes from a web page, and signs such as `!`, `:` and `"` are commands to a search engine.
_SIGNS = re.compile(r"""[!:<>"“”()\[\]{}|*?~^\\/+=&#@]|(?<!\S)-+""")


@dataclass(frozen=True, kw_only=True)
class NameQuery(SeedQuery):
    subject: WantedSubject


class QuerySchedule:
    def __init__(self, job: Job, sources: Mapping[str, Source]) -> None:
        self._job = job
        self._sources = sources
        self.keys = {name: SourceKey(job.name, name, s.fingerprint) for name, s in sources.items()}
        self._coverage: dict[Cell, int] = {}
        self._counted_at = 0.0
        self.wanted = WantedSubjects(job)

    def next_query(self, db: Connection, name: str, skip: Collection[str] = ()) -> SeedQuery | None:
        """Return a source's next query, if any. Wanted names and its own queries take turns."""
        first, second = self.own_query, self.name_query
        if seeds.totals(db, self.keys[name]).batches % 2:
            first, second = second, first
        return first(db, name, skip) or second(db, name, skip)

    def name_query(self, db: Connection, name: str, skip: Collection[str] = ()) -> SeedQuery | None:
        """Return a search for the most wanted subject that this source was not asked for."""
        source = self._sources[name]
        if not source.searches:
            return None
        asked = {*seeds.asked_queries(db, self.keys[name]), *skip}
        for subject in self.wanted.read(db):
            if not subject.need:
                break
            # Its commonest name may change, and its province may become known.
            bare = [text for text in map(_without_signs, subject.names) if text]
            placed = [self._with_province(text, subject) for text in bare]
            if bare and asked.isdisjoint([*bare, *placed]):
                return NameQuery(bare[0] if source.exact_names else placed[0], {}, subject=subject)
        return None

    def own_query(self, db: Connection, name: str, skip: Collection[str] = ()) -> SeedQuery | None:
        """Return the next of the source's own queries, the job's and the gaps.

        A query that has begun, or that another has named, is worth what the batch that led to
        it has yielded. A search is left after a page that gave nothing relevant."""
        source = self._sources[name]
        known = seeds.queries(db, self.keys[name])
        past = seeds.history(db, self.keys[name])
        worths = {
            batch.id: expected_yield([batch]) for batch in past if batch.kept or not source.searches
        }
        begun = [
            (worths[query.led_by], query)
            for query in known.values()
            if query.cursor is not None and query.text not in skip and query.led_by in worths
        ]
        worth, best = max(begun, key=lambda pair: pair[0], default=(0.0, None))
        if source.searches and worth >= WORTH_A_NEXT_PAGE:
            return best
        unasked = (q for q in self._first_pages(db, source, past) if q.text not in known)
        return next((query for query in unasked if query.text not in skip), best)

    def _with_province(self, name: str, subject: WantedSubject) -> str:
        province = self._job.province_name(subject.province_id) or ""
        return name if province.casefold() in name.casefold() else f"{name} {province}"

    def _first_pages(
        self, db: Connection, source: Source, past: Sequence[SeedBatch]
    ) -> Iterator[SeedQuery]:
        yield from (SeedQuery(text, {}) for text in source.queries)
        if not source.searches:
            return
        seeding, topic = self._job.seeding, self._job.topic
        keywords = topic.keywords if topic and not seeding.gaps else []
        yield from (SeedQuery(text, {}) for text in seeding.queries or keywords)
        if seeding.gaps and time.time() > self._counted_at + COVERAGE_SECONDS:
            self._coverage = seeds.coverage(db, self._job.name)
            self._counted_at = time.time()
        for gap in gaps(self._job, self._coverage, past):
            yield SeedQuery(gap.query, {}, gap.cell)


def _without_signs(name: str) -> str:
    return " ".join(_SIGNS.sub(" ", name).split())
