"""The gate stage drops a page whose relevance to the job's topic is below `THRESHOLD`.

Intake calls `judge` before it writes a page, so that an off-topic body is never stored. Only pages
that were stored unjudged come to `run`. The relevance model is in `kyas.extraction.gate`.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from kyas.documents.pdf import is_unit
from kyas.extraction.db import kept_pages, pages, pdfs
from kyas.extraction.gate.gate import THRESHOLD, build_gate
from kyas.items import Page, Stage
from kyas.matching import library
from kyas.matching.audit.gate_weights import GateFeatures, GateWeights
from kyas.matching.db import reviews
from kyas.pipelines.stages.base import Context, PageStep
from kyas.scheduler.outcomes import lose_records
from kyas.store import urls
from kyas.store.checkpoints import Checkpoint


class GateStep(PageStep):
    stage = Stage.GATE

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.gate = build_gate(self.job)
        self._examples = frozenset(self.job.example_urls)
        self._checkpoint = Checkpoint(self.store, self.job.name, "gate", self.gate)
        with self.store.read() as db:
            self._correction = GateWeights(library.learnt_weights(db, self.job.name, library.GATE))

    def judge(self, page: Page, *, example: bool = False) -> None:
        """Set a page's `relevance` and `relevant`, and learn its words."""
        example = example or page.url in self._examples
        page.relevance = 1.0 if example else self.gate.relevance(page.document)
        if self.job.entries and page.relevance >= THRESHOLD and not example:
            page.relevance = self._corrected(page, page.relevance)
        page.relevant = page.relevance >= THRESHOLD
        if is_unit(page.url):  # one book would outweigh hundreds of sites in what is learnt
            if page.relevant:
                self.context.count("pdfs/relevant")
            return
        self.gate.learn(page.document, example=example)
        self._checkpoint.count_update()
        if example:  # it is never fetched again, so a kill must not lose it
            self.save()
        if page.relevant:
            self.context.count("pages/relevant")

    def run(self, item: Page) -> Sequence[Any]:
        """Judge a unit of a PDF, or a page that was stored while the gate was off."""
        self.judge(item)
        following = self.job.stage_after(self.stage) if item.relevant else None
        verdict = {"url": item.url, "relevant": item.relevant, "relevance": item.relevance}

        def commit(db: Connection) -> bool:
            if not pages.advance(db, self.job.name, item, following):
                return False
            if not item.relevant:
                lose_records(db, self.job.name, item)
            elif following is None:
                kept_pages.put(db, self.job.name, item)
            if is_unit(item.url):
                pdfs.update_relevance(db, self.job.name, item)
            else:
                urls.amend(db, self.job.name, [verdict])
            return True

        if not self.store.write(commit):
            return []
        item.waits_for = following
        if following is None:
            pages.drop_unneeded(self.store, self.job.name, item.url)
            return [kept_pages.page_record(item)] if item.relevant else []
        return [item]

    def _corrected(self, page: Page, relevance: float) -> float:
        """Correct a relevance by past reviews, and keep the page's features for later ones."""
        features = GateFeatures.of(page.document, relevance)
        corrected = self._correction.relevance(features)
        if corrected >= THRESHOLD:
            data = features.dump()  # the body will be gone by the time of a review
            job = self.job.name
            self.store.submit(lambda db: reviews.keep_gate_features(db, job, page.url, data))
        return corrected

    def save(self) -> None:
        self._checkpoint.save()
