"""The classify stage: which of the job's shapes, if any, does the page have?"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from kyas.dss.classifier import Classifier
from kyas.items import Page, Stage
from kyas.stages.base import Context, PageStep
from kyas.store import candidates, pages, urls


class ClassifyStep(PageStep):
    stage = Stage.CLASSIFY

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._classifier = Classifier(self.job)

    def run(self, item: Page) -> Sequence[Any]:
        self._classifier.classify(item)
        if item.shape is None:
            self.store.write(lambda db: self._pass_over(db, item))
            pages.drop_spent(self.store, self.job.name, item.url)
            return []
        if not self.store.write(lambda db: pages.advance(db, self.job.name, item, Stage.EXTRACT)):
            return []
        item.waits_for = Stage.EXTRACT
        return [item]

    def _pass_over(self, db: Connection, page: Page) -> None:
        if pages.advance(db, self.job.name, page, None):
            candidates.retire(db, self.job.name, page.url)
            reason = "an index page" if page.kind == "listing" else "fits none of the job's shapes"
            urls.amend(db, self.job.name, [{"url": page.url, "reason": reason}])
