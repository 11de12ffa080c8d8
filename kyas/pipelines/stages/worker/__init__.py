"""A queue worker takes a message, runs its stage and acknowledges it."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Event
from typing import Any

from kyas.errors import InputError, RetryError
from kyas.extraction.db import candidates, pages, pdfs
from kyas.items import Stage
from kyas.pipelines.stages.runner import StageRunner
from kyas.pipelines.stages.worker import outbox
from kyas.pipelines.stages.worker.queues import Message, Queues
from kyas.providers.broker import BrokerError
from kyas.store import Store, backlog

logger = logging.getLogger(__name__)

SLICE_SECONDS = 0.5  # at one stage, before the queues are fed again
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 2.0, 600.0


class Worker:
    def __init__(
        self,
        queues: Queues,
        store: Store,
        stages: Sequence[Stage],
        runner_of: Callable[[str], StageRunner],
        attempts: int,
        stopping: Event,
    ) -> None:
        """`runner_of` returns a job's stages by the job's name, or raises InputError."""
        self._queues = queues
        self._store = store
        self._stages = stages
        self._runner_of = runner_of
        self._attempts = attempts
        self._stopping = stopping
        self._current: Message | None = None

    def work(self) -> int:
        """Feed the queues, work at each for a moment, and return the number of messages taken."""
        self._queues.feed(self._stages)
        taken = sum(self._work_at(stage) for stage in reversed(self._stages))
        if taken:
            self._queues.feed(Stage)
        return taken

    def keep_message(self) -> None:
        """Extend the current message. Another thread calls this several times an ack wait."""
        if message := self._current:
            self._queues.extend(message)

    def _work_at(self, stage: Stage) -> int:
        taken = 0
        deadline = time.monotonic() + SLICE_SECONDS
        while time.monotonic() < deadline and not self._stopping.is_set():
            patience = SLICE_SECONDS / len(self._stages) / (5 if taken else 1)
            message = self._queues.take(stage, patience)
            if message is None:
                self._queues.flush()
                self._queues.recover(stage)
                break
            taken += 1
            self._current = message
            try:
                self._handle(message)
            except RetryError:
                pause = FIRST_RETRY_SECONDS * 2 ** min(message.deliveries - 1, 16)
                self._current = None
                self._queues.postpone(message, min(pause, LONGEST_RETRY_SECONDS))
            else:
                self._queues.finish(message)
            finally:  # or a message that was dropped would be kept from the others for good
                self._current = None
        return taken

    def _handle(self, message: Message) -> None:
        stage = message.stage
        with self._store.read() as db:
            is_valid = outbox.is_valid(db, message.token)
            row = backlog.row_of(db, stage, message.record_id) if is_valid else None
        if not row:
            return None
        if message.deliveries > self._attempts:
            cause = f"its worker died or hung {self._attempts} times"
            logger.error("The %s stage gives up %s: %s", stage, row.url, cause)
            return self._set_aside(message, backlog.FAILED + cause)
        try:
            runner = self._runner_of(row.job)
        except InputError as error:
            return self._set_aside(message, f"{backlog.PAUSED}{error}")
        if stage not in runner.steps:
            return self._set_aside(message, f"{backlog.PAUSED}the job has no {stage} stage")
        item = self._load(message, row)
        if item is not None:
            runner.run(stage, item, may_retry=message.deliveries < self._attempts)
            # A PDF is split a few units at a time. One that is left gets a new message.
            while stage is Stage.SPLIT and not self._stopping.is_set() and self._waits(message):
                with suppress(BrokerError):
                    self._queues.feed([Stage.GATE, Stage.CLASSIFY])
                runner.run(stage, item, may_retry=message.deliveries < self._attempts)
        return None

    def _load(self, message: Message, row: Any) -> Any:
        if "candidate_id" in row._fields:
            return candidates.from_row(row)
        if message.stage is not Stage.SPLIT:
            return pages.load(self._store, row)
        try:
            return pdfs.load(self._store, row)
        except FileNotFoundError:
            return self._set_aside(message, backlog.FAILED + self._store.blobs.missing)

    def _waits(self, message: Message) -> bool:
        with self._store.read() as db:
            return backlog.row_of(db, message.stage, message.record_id) is not None

    def _set_aside(self, message: Message, reason: str) -> None:
        self._store.write(
            lambda db: backlog.set_aside(db, message.stage, message.record_id, reason)
        )
