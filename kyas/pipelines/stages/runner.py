"""Runs the stages of a job, and sets aside the records that they fail on."""

import logging
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from kyas.errors import PausedError, RetryError, StoreError, describe
from kyas.extraction.db import pages, pdfs
from kyas.items import Stage, stage_of
from kyas.jobs import Job
from kyas.pipelines.stages.base import Context, Step
from kyas.pipelines.stages.classify import ClassifyStep
from kyas.pipelines.stages.decide import DecideStep, LinkageDecideStep
from kyas.pipelines.stages.encode import EncodeStep, LinkageEncodeStep
from kyas.pipelines.stages.extract import ExtractStep
from kyas.pipelines.stages.gate import GateStep
from kyas.pipelines.stages.publish import PublishEntryStep, PublishRecordStep
from kyas.pipelines.stages.replaced import ReplacedPages
from kyas.pipelines.stages.split import SplitStep
from kyas.store import backlog
from kyas.utils import process_stats

logger = logging.getLogger(__name__)

BATCH = 20
MAX_SWEEPS = 10  # a project's own pipeline may drop a record before its stage, every time


class StageRunner:
    def __init__(self, context: Context, enabled: Collection[Stage] = tuple(Stage)) -> None:
        self.context = context
        self.steps: dict[Stage, Step[Any]] = {
            step.stage: step(context) for step in _steps_of(context.job) if step.stage in enabled
        }
        self._pauses: set[Stage] = set()
        self._replaced = ReplacedPages(context)

    @property
    def gate(self) -> GateStep | None:
        step = self.steps.get(Stage.GATE)
        return step if isinstance(step, GateStep) else None

    def run(self, stage: Stage, item: Any, *, may_retry: bool = False) -> Sequence[Any]:
        """Run one stage. If it fails, set the record aside, or with `again` raise RetryError."""
        step = self.steps[stage]
        try:
            with process_stats.timing(self.context.job.name, stage):
                # An outage may cut a stream of rows short, and only the whole step can be repeated.
                return self.context.store.outages.retry_until_up(lambda: step.run(item))
        except StoreError:
            raise
        except PausedError as pause:
            if stage not in self._pauses:
                self._pauses.add(stage)
                logger.warning("The %s stage is paused: %s", stage, pause)
            self.context.count(f"{stage}/paused")
            step.set_aside(item, f"{backlog.PAUSED}{pause}")
        except Exception as error:
            source = getattr(item, "source_url", None) or item.url
            if may_retry:
                message = "The %s stage will try %s again: %s"
                logger.warning(message, stage, source, describe(error))
                self.context.count(f"{stage}/retried")
                raise RetryError from error
            logger.error("The %s stage failed on %s: %s", stage, source, describe(error))
            logger.debug("Traceback of that failure", exc_info=True)
            self.context.count(f"{stage}/failed")
            step.set_aside(item, f"{backlog.FAILED}{describe(error)}")
        return []

    def retry(self, prefix: str = "") -> None:
        """Let the failed or paused records whose reason starts with `prefix` be tried again."""
        job = self.context.job.name
        self.context.store.write(lambda db: backlog.retry(db, job, self.steps, prefix))
        step = self.steps.get(Stage.EXTRACT)
        if not prefix and isinstance(step, ExtractStep):
            step.reopen()

    def measure_replaced(self) -> None:
        """Write the points of the page versions that were replaced while they waited."""
        if Stage.PUBLISH in self.steps:
            self._replaced.measure()

    def waiting(self, skip: Stage | None = None) -> Iterator[Sequence[Any]]:
        """Yield batches of waiting records until none is left. Run each before taking the next."""
        self.measure_replaced()
        # Later stages go first, so that what was nearly done guards the decisions on the rest.
        steps = [step for step in reversed(self.steps.values()) if step.stage is not skip]
        for _ in range(MAX_SWEEPS):
            idle = True
            for step in steps:
                after = 0
                while batch := step.waiting(after, BATCH):
                    after = batch[-1][0]
                    idle = False
                    yield [item for _, item in batch]
            if idle:
                return

    def work(self, stopping: Callable[[], bool] = lambda: False) -> int:
        """Take each waiting record as far as it goes, and return how many there were."""
        total = 0
        for batch in self.waiting():
            for item in batch:
                if stopping():
                    return total
                total += 1
                self._run_to_end(item)
        return total

    def close(self) -> None:
        if self.gate:
            self.gate.save()
        step = self.steps.get(Stage.SPLIT)
        if isinstance(step, SplitStep):
            step.close()
        pages.drop_unneeded(self.context.store, self.context.job.name)
        pdfs.drop_unneeded(self.context.store, self.context.job.name, thorough=True)

    def _run_to_end(self, item: Any) -> None:
        stage = stage_of(item)
        if stage and stage in self.steps:
            for output in self.run(stage, item):
                self._run_to_end(output)


def _steps_of(job: Job) -> list[type[Step[Any]]]:
    publish = PublishEntryStep if job.entries else PublishRecordStep
    matching = (LinkageEncodeStep, LinkageDecideStep) if job.linkage else (EncodeStep, DecideStep)
    steps: list[type[Step[Any]]] = [GateStep, ClassifyStep, ExtractStep, *matching, publish]
    return [SplitStep, *(step for step in steps if step.stage in job.stages)]
