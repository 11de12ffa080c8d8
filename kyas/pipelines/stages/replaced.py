"""Gives the points of page versions that were replaced while they waited for a stage."""

import logging
from collections.abc import Iterator
from functools import cached_property, partial

from sqlalchemy import Connection

from kyas.documents.pdf import Splitter, UnreadableError
from kyas.errors import PausedError, StoreError, describe
from kyas.extraction.db import blocklist
from kyas.extraction.domains.classifier import Classifier
from kyas.extraction.domains.overrides import apply_site_config
from kyas.extraction.gate.gate import THRESHOLD, Gate, build_gate
from kyas.extraction.page_reader import PageReader
from kyas.items import Candidate, Page
from kyas.pipelines.stages.base import Context
from kyas.publishing.db import replaced_pages
from kyas.publishing.db.replaced_pages import ReplacedPage
from kyas.publishing.events.recorder import EventRecorder

logger = logging.getLogger(__name__)


class ReplacedPages:
    """Reads each such version for its points alone: its records are out of date."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._job = context.job
        self._events = EventRecorder(context.job, context.run_id)
        self._after = 0  # a version that fails is left to the next run

    def measure(self) -> None:
        store = self._context.store
        while self._job.gives_events:
            with store.read() as db:
                replaced = replaced_pages.next_after(db, self._job.name, self._after)
            if replaced is None:
                return
            try:
                found = list(self._candidates(replaced.page))
            except StoreError:
                raise
            except PausedError:
                return
            except Exception as error:  # noqa: BLE001 - one bad page stops nothing
                url = replaced.page.url
                logger.error("Could not read an earlier version of %s: %s", url, describe(error))
            else:
                store.write(partial(self._commit, replaced, found))
            self._after = replaced.id

    def _commit(self, replaced: ReplacedPage, found: list[Candidate], db: Connection) -> None:
        if replaced_pages.remove(db, replaced):
            blocked = blocklist.blocked_candidate_ids(db, self._job.name, found)
            for record in found:
                if record.candidate_id not in blocked:
                    self._events.publish_replaced(db, record, replaced.fetches)

    def _candidates(self, stored: Page) -> Iterator[Candidate]:
        for page in self._units(stored):
            if page.relevant or self._passes_gate(page):
                self._classifier.classify(page)
                apply_site_config(page, self._job, self._context.sites)
                yield from self._reader.read(page).candidates

    def _units(self, page: Page) -> list[Page]:
        if page.document.media != "pdf":
            return [page]
        try:
            with Splitter(page.document, self._context.pdf) as units:
                return [Page(url=unit.url, document=unit) for unit in units]
        except UnreadableError:
            return []

    def _passes_gate(self, page: Page) -> bool:
        return self._job.topic is None or self._gate.relevance(page.document) >= THRESHOLD

    @cached_property
    def _gate(self) -> Gate:
        return build_gate(self._job)

    @cached_property
    def _classifier(self) -> Classifier:
        return Classifier(self._job, self._context.pool)

    @cached_property
    def _reader(self) -> PageReader:
        return PageReader(self._job, self._context.sites, self._context.pool)
