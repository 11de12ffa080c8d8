"""Updates the indices during a crawl or a command, without ever stopping either."""

import logging
import time
from collections.abc import Callable, Iterable
from functools import partial

from kyas.config import Config
from kyas.errors import SendingError
from kyas.items import Stage
from kyas.jobs import Job
from kyas.publishing.delivery.outbox import RETRY_SECONDS
from kyas.search.db import private
from kyas.search.indexing.builder import IndexChange
from kyas.search.indexing.catalogue import EMBEDDED
from kyas.search.indexing.indexer import Indexer
from kyas.store import Store, changes, runs

logger = logging.getLogger(__name__)


class IndexUpdater:
    """Updates the embedded indices and, unless in shadow mode, the public remote target."""

    def __init__(self, store: Store, config: Config, jobs: Iterable[Job] = ()) -> None:
        kinds = [EMBEDDED, *([] if config.mode == "shadow" else [config.search_target])]
        kinds = list(dict.fromkeys(kinds)) if config.search_enabled else []
        self._store = store
        self._config = config
        # Workers bring a crawl's records in bit by bit, long after it has ended.
        self._awaited = list(Stage) if config.queues_enabled else [Stage.PUBLISH]
        self._indexers = [Indexer(store, config, kind, jobs) for kind in kinds]
        self._reached: dict[tuple[str, bool], int] = {}
        self._paused_until: dict[str, float] = {}
        self.outcomes: dict[str, dict[str, IndexChange]] = {}  # by target and index
        self.problems: dict[str, str] = {}  # by target
        is_skipped = config.search_enabled and config.search_target not in kinds
        self.skipped = config.search_target if is_skipped else None

    def step(self, *, final: bool = False) -> None:
        """Update the indices that are behind. This is cheap when nothing has changed."""
        with self._store.read() as db:
            latest = changes.latest(db)
        for indexer in self._indexers:
            label = indexer.backend.label
            is_paused = time.monotonic() < self._paused_until.get(label, 0)
            if not is_paused and self._reached.get((label, final), 0) < latest:
                if final:  # or another job's index would be rebuilt with its old tuning
                    indexer.forget_sources()
                if self._update(label, partial(indexer.update, final=final)):
                    self._reached[label, final] = latest
                elif problem := self.problems.get(label):
                    logger.warning("Indexing has stopped, and the rest goes on: %s", problem)
        if final:
            self._remove_private()

    def finish(self, *, final: bool = True) -> None:
        final = final and not self._is_publishing()
        for indexer in self._indexers:
            self._update(indexer.backend.label, partial(indexer.update, final=final))
        self._remove_private()

    def is_idle(self) -> bool:
        """Return whether crawling and publishing are over, so that a rebuild finds every record."""
        with self._store.read() as db:
            return not (runs.is_crawling(db, self._store) or self._is_publishing())

    def private_at_targets(self) -> dict[str, int]:
        """Count the records that each remote target still holds, though they are now private."""
        with self._store.read() as db:
            return {key: n for key, n in private.totals(db).items() if key != EMBEDDED}

    def check(self) -> None:
        for problem in self.problems.values():
            raise SendingError(f"indexing stopped: {problem}")

    def close(self) -> None:
        for indexer in self._indexers:
            indexer.close()

    def _is_publishing(self) -> bool:
        with self._store.read() as db:
            return changes.is_any_waiting(db, self._awaited)

    def _remove_private(self) -> None:
        """Take what has become private off the remote target, even in shadow mode."""
        is_remote = self._config.search_enabled and self._config.search_target != EMBEDDED
        if is_remote and self.private_at_targets():
            with Indexer(self._store, self._config) as indexer:
                label = indexer.backend.label
                if time.monotonic() >= self._paused_until.get(label, 0):
                    self._update(label, indexer.remove_private)

    def _update(self, label: str, work: Callable[[], list[IndexChange]]) -> bool:
        self.problems.pop(label, None)
        try:
            outcomes = work()
        except SendingError as error:
            self.problems[label] = str(error)
            self._paused_until[label] = time.monotonic() + RETRY_SECONDS
            return False
        known = self.outcomes.setdefault(label, {})
        for outcome in outcomes:
            if earlier := known.get(outcome.name):
                outcome.done += earlier.done
            known[outcome.name] = outcome
        return not any(outcome.busy for outcome in outcomes)
