"""The gate: is the page on the job's topic?"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from kyas.documents.pdf import is_unit
from kyas.extraction.db import candidates, pages, pdfs
from kyas.extraction.gate.gate import THRESHOLD, build_gate
from kyas.items import Page, Stage
from kyas.matching import library
from kyas.matching.audit.gate_weights import GateFeatures, GateWeights
from kyas.matching.db import reviews
from kyas.pipelines.stages.base import Context, PageStep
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
            self._correction = GateWeights(library.learnt(db, self.job.name, library.GATE))

    def judge(self, page: Page, *, example: bool = False) -> None:
        """Intake calls this before it stores a page, so that an off-topic one is never written."""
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
        self._checkpoint.count_lesson()
        if example:  # which is never fetched again
            self.save()
        if page.relevant:
            self.context.count("pages/relevant")

    def _corrected(self, page: Page, relevance: float) -> float:
        """By what reviews taught. The features are kept for later ones, as the body is not."""
        features = GateFeatures.of(page.document, relevance)
        if (corrected := self._correction.relevance(features)) >= THRESHOLD:
            job, url, data = self.job.name, page.url, features.dump()
            self.store.submit(lambda db: reviews.keep_gate_features(db, job, url, data))
        return corrected

    def run(self, item: Page) -> Sequence[Any]:
        """For a unit of a PDF, or a page that was stored while the gate was off."""
        self.judge(item)
        following = self.job.stage_after(self.stage) if item.relevant else None
        verdict = {"url": item.url, "relevant": item.relevant, "relevance": item.relevance}

        def commit(db: Any) -> bool:
            if not pages.advance(db, self.job.name, item, following):
                return False
            if not item.relevant:
                candidates.retire(db, self.job.name, item.url)
            if is_unit(item.url):
                pdfs.note_verdict(db, self.job.name, item)
            else:
                urls.amend(db, self.job.name, [verdict])
            return True

        if not self.store.write(commit):
            return []
        item.waits_for = following
        if following is None:
            pages.drop_spent(self.store, self.job.name, item.url)
            return [page_record(item)] if item.relevant else []
        return [item]

    def save(self) -> None:
        self._checkpoint.save()


def page_record(page: Page) -> dict[str, Any]:
    """What a job that has a topic and no shapes makes of a relevant page."""
    document = page.document
    return {
        "url": page.url,
        "relevance": page.relevance,
        "title": document.title or None,
        "text": document.text,
    }
