"""The publish stage of a job that keeps its candidates as records."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from kyas.extraction.db import candidates, pages
from kyas.extraction.domains.records import record_of, says_the_same
from kyas.items import Candidate, Stage
from kyas.matching.db import links
from kyas.matching.entities import ledger
from kyas.matching.linkage.stored import Clusters, marks
from kyas.pipelines.stages.base import CandidateStep, Context
from kyas.publishing.events.recorder import EventRecorder
from kyas.store import records


class RecordStep(CandidateStep):
    stage = Stage.PUBLISH

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._events = EventRecorder(context.job, context.run_id)
        self._clusters = Clusters(self.job, context.run_id) if self.job.linkage else None

    def run(self, item: Candidate) -> Sequence[Any]:
        record = None if item.retired else record_of(item, self.job.shapes[item.shape])

        def commit(db: Connection) -> bool:
            if not candidates.advance(db, item, None, final=True):
                return False
            ledger.record(db, self.job.name, item, self.job.shapes.get(item.shape))
            self._events.publish(db, item)
            if record is None:
                records.remove(db, item.candidate_id)
                if self._clusters:
                    self._clusters.withdraw(db, item.candidate_id)
            else:
                earlier = records.get(db, item.candidate_id) if item.crawled_at else None
                if earlier and says_the_same(earlier, record):
                    record.update(earlier)  # so that no search target takes it for changed
                if self._clusters and (linked := links.get(db, item.candidate_id)):
                    record.update(marks(linked))
                records.put(db, self.job.name, item.candidate_id, record, item.outline)
            return True

        if not self.store.write(commit):
            return []
        pages.drop_spent(self.store, self.job.name, item.source_url)
        self.context.count("records/retired" if record is None else "records/written")
        return [] if record is None else [record]
