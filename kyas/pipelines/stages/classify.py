"""The classify stage finds which of the job's shapes a page has, if any."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from kyas.extraction.db import detections, pages, reasons, rejects
from kyas.extraction.domains.classifier import Classifier
from kyas.extraction.domains.overrides import apply_site_config, has_fixed_domain
from kyas.extraction.domains.peers import Peers, group_of, own_domain, rank_of
from kyas.extraction.prefetch.results import prefetched_analysis
from kyas.items import Page, Stage
from kyas.pipelines.stages.base import Context, PageStep
from kyas.scheduler.outcomes import keep_records, lose_records

MIN_TEXT = 40  # characters, for a page without a domain to be listed for review


class ClassifyStep(PageStep):
    stage = Stage.CLASSIFY

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        peers = Peers(self._load_group_sample)
        self._classifier = Classifier(self.job, context.pool, peers)
        self._rules_only = Classifier(self.job, None, peers) if context.pool else self._classifier

    def run(self, item: Page) -> Sequence[Any]:
        is_overridden = has_fixed_domain(item.url, self.context.sites)
        classifier = self._rules_only if is_overridden else self._classifier
        classifier.classify(item, prefetched_analysis(item))
        ruled_out = apply_site_config(item, self.job, self.context.sites)
        if item.shape is None:
            self.store.write(lambda db: self._finish_unshaped(db, item, ruled_out))
            pages.drop_unneeded(self.store, self.job.name, item.url)
            if not ruled_out and self._is_for_review(item):
                self.context.count("records/no_domain")
            return []
        if not self.store.write(lambda db: self._advance(db, item, Stage.EXTRACT)):
            return []
        item.waits_for = Stage.EXTRACT
        return [item]

    def _load_group_sample(self, group: str, limit: int) -> list[tuple[str, str]]:
        with self.store.read() as db:
            return detections.sample(db, self.job.name, group, limit)

    def _advance(self, db: Connection, page: Page, to: Stage | None) -> bool:
        if not pages.advance(db, self.job.name, page, to):
            return False
        if found := page.detection:
            group = group_of(page.url) if page.kind == "item" and own_domain(found) else None
            detections.put(db, self.job.name, page.url, found, group, rank_of(page.url))
        return True

    def _finish_unshaped(self, db: Connection, page: Page, ruled_out: str | None) -> None:
        if self._advance(db, page, None):
            if ruled_out:
                keep_records(db, self.job.name, page.url, ())
            else:
                lose_records(db, self.job.name, page)
            reason = "an index page" if page.kind == "listing" else "fits none of the job's shapes"
            reasons.put(db, self.job.name, page.url, ruled_out or reason)
            for_review = not ruled_out and self._is_for_review(page)
            faults = [(None, _why_no_domain(page))] if for_review else []
            rejects.put(db, self.job.name, page, faults)

    def _is_for_review(self, page: Page) -> bool:
        has_domains = any(shape.content_domain for shape in self.job.shapes.values())
        return has_domains and page.kind == "item" and len(page.document.text) >= MIN_TEXT


def _why_no_domain(page: Page) -> str:
    votes = page.detection.votes if page.detection else ()
    hints = [f"{vote.layer} says {vote.domain} ({vote.reason})" for vote in votes if vote.domain]
    return "; ".join(["no domain fits", *hints])
