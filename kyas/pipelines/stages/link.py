"""The encode and decide stages of a job with `matching.linkage`."""

from __future__ import annotations

from dataclasses import replace

from sqlalchemy import Connection

from kyas.extraction.db import candidates
from kyas.items import Candidate, Stage
from kyas.matching.db import links
from kyas.matching.db.links import Linked
from kyas.matching.linkage.stored import Clusters
from kyas.pipelines.stages.base import CandidateStep, Context


class _LinkingStep(CandidateStep):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._clusters = Clusters(self.job, context.run_id)


class ListStep(_LinkingStep):
    stage = Stage.ENCODE

    def run(self, item: Candidate) -> list[Candidate]:
        encoded = self._clusters.encode(item)

        def commit(db: Connection) -> bool:
            if advanced := candidates.advance(db, item, Stage.DECIDE):
                links.put(db, self.job.name, [encoded], imported=False)
            return advanced

        return [replace(item, waits_for=Stage.DECIDE)] if self.store.write(commit) else []


class LinkStep(_LinkingStep):
    stage = Stage.DECIDE

    def run(self, item: Candidate) -> list[Candidate]:
        def commit(db: Connection) -> Linked | None:
            if not candidates.advance(db, item, Stage.PUBLISH):
                return None
            if (own := links.get(db, item.candidate_id)) is None:
                raise LookupError("the candidate was never encoded")
            self._clusters.settle(db, own, deciding=True)
            return links.get(db, item.candidate_id)

        if (linked := self.store.write(commit)) is None:
            return []
        self.context.count("decisions/skip" if linked.evidence else "decisions/net-new")
        return [replace(item, waits_for=Stage.PUBLISH)]
