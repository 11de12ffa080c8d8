"""One member of the pools of some stages: it takes a message, runs the stage, and answers."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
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
        """`flow_of` gives a job's stages by its name, or raises InputError."""
        self._queues = queues
        self._store = store
        self._stages = stages
        self._runner_of = runner_of
        self._attempts = attempts
        self._stopping = stopping
        self._in_hand: Message | None = None

    def work(self) -> int:
        """Feed the queues and work at each for a moment; the number of messages taken."""
        self._queues.feed(self._stages)
        taken = sum(self._work_at(stage) for stage in reversed(self._stages))
        if taken:
            self._queues.feed(Stage)
        return taken

    def keep_message(self) -> None:
        """To be called from another thread, several times within the ack wait."""
        if message := self._in_hand:
            self._queues.extend(message)

    def _work_at(self, stage: Stage) -> int:
        taken, deadline = 0, time.monotonic() + SLICE_SECONDS
        while time.monotonic() < deadline and not self._stopping.is_set():
            patience = SLICE_SECONDS / len(self._stages) / (5 if taken else 1)
            if (message := self._queues.take(stage, patience)) is None:
                self._queues.flush()
                self._queues.recover(stage)
                break
            taken, self._in_hand = taken + 1, message
            try:
                self._handle(message)
            except RetryError:
                pause = FIRST_RETRY_SECONDS * 2 ** min(message.deliveries - 1, 16)
                self._in_hand = None
                self._queues.postpone(message, min(pause, LONGEST_RETRY_SECONDS))
            else:
                self._queues.finish(message)
            finally:  # or a message that was dropped would be kept from the others for good
                self._in_hand = None
        return taken

    def _handle(self, message: Message) -> None:
        stage, record_id = message.ticket.stage, message.ticket.record_id
        with self._store.read() as db:
            valid = outbox.is_valid(db, message.ticket.token)
            if not (valid and (row := backlog.row_of(db, stage, record_id))):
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
        if (item := self._load(message, row)) is not None:
            runner.run(stage, item, again=message.deliveries < self._attempts)
            # A PDF is split a few units at a time. One that is left gets a new ticket.
            while stage is Stage.SPLIT and not self._stopping.is_set() and self._waits(message):
                with suppress(BrokerError):
                    self._queues.feed([Stage.GATE, Stage.CLASSIFY])
                runner.run(stage, item, again=message.deliveries < self._attempts)
        return None

    def _load(self, message: Message, row: Any) -> Any:
        if "candidate_id" in row._fields:
            return candidates.from_row(row)
        if message.ticket.stage is not Stage.SPLIT:
            return pages.load(self._store, row)
        try:
            return pdfs.load(self._store, row)
        except FileNotFoundError:
            return self._set_aside(message, backlog.FAILED + self._store.blobs.missing)

    def _waits(self, message: Message) -> bool:
        with self._store.read() as db:
            return backlog.row_of(db, message.ticket.stage, message.ticket.record_id) is not None

    def _set_aside(self, message: Message, reason: str) -> None:
        ticket = message.ticket
        step = partial(backlog.set_aside, stage=ticket.stage, record_id=ticket.record_id)
        self._store.write(partial(step, reason=reason))
