"""The encode stage prepares a candidate for being compared with others."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import lru_cache

from sqlalchemy import Connection

from kyas.extraction.db import candidates, pages
from kyas.items import Candidate, Stage
from kyas.matching.db import links, members
from kyas.matching.encoder import Encoder
from kyas.matching.linkage.stored import Clusters
from kyas.matching.sources import sketch
from kyas.pipelines.stages.base import CandidateStep, Context


class EncodeStep(CandidateStep):
    """Stores a candidate's profile, and a sketch of its page by which copies are found."""

    stage = Stage.ENCODE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._encoder = Encoder(self.job)
        self._sketch = lru_cache(maxsize=16)(self._sketch_page)  # a list's items share a page

    def run(self, item: Candidate) -> list[Candidate]:
        profile = asdict(self._encoder.profile(item))
        text = self._sketch(item.source_url, item.content_hash)
        return _commit(self, item, lambda db: members.encode(db, item.candidate_id, text, profile))

    def _sketch_page(self, url: str, content_hash: str) -> bytes:
        document = pages.read_document(self.store, self.job.name, url, content_hash)
        return sketch(document.text if document else "")


class LinkageEncodeStep(CandidateStep):
    """Stores the fields by which a job with `matching.linkage` compares its records."""

    stage = Stage.ENCODE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._clusters = Clusters(self.job, context.run_id)

    def run(self, item: Candidate) -> list[Candidate]:
        rows = [self._clusters.encode(item)]
        return _commit(self, item, lambda db: links.put(db, self.job.name, rows, imported=False))


def _commit(step: CandidateStep, item: Candidate, put: Callable[..., object]) -> list[Candidate]:
    def commit(db: Connection) -> list[Candidate]:
        if not candidates.advance(db, item, Stage.DECIDE):
            return []
        put(db)
        return [replace(item, waits_for=Stage.DECIDE)]

    return step.store.write(commit)
