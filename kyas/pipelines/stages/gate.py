"""The gate stage drops a page whose relevance to the job's topic is below `THRESHOLD`.

Intake calls `judge` before it writes a page, so that an off-topic body is never stored. Only pages
that were stored unjudged come to `run`. The relevance model is in `kyas.extraction.gate`.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from kyas.documents.pdf import is_unit
from kyas.extraction.db import kept_pages, pages, pdfs, reasons
from kyas.extraction.gate.gate import THRESHOLD, build_gate
from kyas.items import Page, Stage
from kyas.matching import library
from kyas.matching.audit.gate_weights import GateFeatures, GateWeights
from kyas.matching.db import reviews
from kyas.pipelines.stages.base import Context, PageStep
from kyas.scheduler.outcomes import lose_records
from kyas.store import urls
from kyas.store.checkpoints import Checkpoint

FAR_OFF = 0.1  # about the score of a page without any keyword
_SHOWN_KEYWORDS = 8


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
        """Set a page's `relevance` and `relevant`, and learn its words.

        The page is judged with its site's template, because a verdict is never mended.
        """
        repeated = page.document.repeated
        page.document.use_template(frozenset())
        self._judge(page, example=example)
        if page.relevant:
            page.document.use_template(repeated)

    def _judge(self, page: Page, *, example: bool) -> None:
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

    def is_far_off(self, page: Page) -> bool:
        """Return whether a page is so plainly off topic that more of its text would not help."""
        return page.url not in self._examples and self.gate.relevance(page.document) < FAR_OFF

    def reason(self, page: Page) -> str | None:
        """Return why a page was turned away, or None if it was not."""
        topic = self.job.topic
        if topic is None or page.relevant or page.relevance is None:
            return None
        score = min(page.relevance, THRESHOLD - 0.01)  # never rounded up to the threshold
        verdict = f"off topic: it scored {score:.2f}, and the gate keeps pages from {THRESHOLD}"
        if topic.model:
            return f"{verdict} (judged by the topic's trained model, not by keywords)"
        had = self.gate.keywords_in(page.document, topic.keywords)
        lacked = [keyword for keyword in topic.keywords if keyword not in had]
        lists = {"has": had, "lacks": lacked}
        said = [f"{verb} {_some(keywords)}" for verb, keywords in lists.items() if keywords]
        return f"{verdict}. Of the keywords it {' and '.join(said)}"

    def run(self, item: Page) -> Sequence[Any]:
        """Judge a unit of a PDF, or a page that was stored while the gate was off."""
        self.judge(item)
        following = self.job.stage_after(self.stage) if item.relevant else None
        verdict = {"url": item.url, "relevant": item.relevant, "relevance": item.relevance}
        reason = self.reason(item)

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
                if reason:
                    reasons.put(db, self.job.name, item.url, reason)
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


def _some(keywords: Sequence[str]) -> str:
    shown = ", ".join(f'"{keyword}"' for keyword in keywords[:_SHOWN_KEYWORDS])
    more = len(keywords) - _SHOWN_KEYWORDS
    return f"{shown} ({more} more not shown)" if more > 0 else shown
