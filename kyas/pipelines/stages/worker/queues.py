"""Keeps the stages' queues in NATS JetStream. A message is the id of a record that waits."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from kyas.items import Stage
from kyas.pipelines.stages.worker import outbox
from kyas.pipelines.stages.worker.outbox import OutboxRow
from kyas.providers.broker import Broker, BrokerError
from kyas.store import Store

if TYPE_CHECKING:
    from nats.aio.msg import Msg
    from nats.js import JetStreamContext

STREAM = "KYAS_WORK"
# By the stage that reads it; the name says what has happened to the record.
SUBJECTS = {
    Stage.SPLIT: "crawl.document",
    Stage.GATE: "crawl.ungated",
    Stage.CLASSIFY: "crawl.out",
    Stage.EXTRACT: "crawl.classified",
    Stage.ENCODE: "candidate.new",
    Stage.DECIDE: "candidate.encoded",
    Stage.PUBLISH: "decision.accept",
}
_ID = "Nats-Msg-Id"


@dataclass(frozen=True)
class Message(OutboxRow):
    deliveries: int  # this one included
    raw: Msg


class Queues:
    """Calls raise BrokerError, except acknowledgements: a lost one only repeats its message."""

    def __init__(self, broker: Broker, store: Store, ack_seconds: float) -> None:
        self._broker = broker
        self._store = store
        self._ack_seconds = ack_seconds
        self._has_stream = False
        self._readers: dict[Stage, Any] = {}
        self._done: list[str] = []

    def feed(self, stages: Iterable[Stage]) -> None:
        """Send the waiting records that are in no queue."""
        self.flush()
        with self._store.read() as db:
            due = [stage for stage in stages if outbox.any_due(db, stage)]
        for stage in due:
            self._call(lambda jetstream: jetstream.stream_info(STREAM))  # or rows pile up unsent
            issued = self._store.write(partial(outbox.issue, stage=stage))
            self._call(partial(_publish, issued))
            self._store.write(partial(outbox.mark_sent, tokens=[each.token for each in issued]))

    def take(self, stage: Stage, seconds: float) -> Message | None:
        """Take a single message, so that a record which kills its worker takes no other with it."""
        raw = self._call(partial(self._fetch, stage, seconds))
        if raw is None:
            return None
        record_id = raw.data.decode(errors="replace")
        token = (raw.headers or {}).get(_ID, "")
        return Message(stage, record_id, token, raw.metadata.num_delivered, raw)

    def extend(self, message: Message) -> None:
        self._answer(message.raw.in_progress)

    def postpone(self, message: Message, seconds: float) -> None:
        self._answer(partial(message.raw.nak, delay=seconds))

    def finish(self, message: Message) -> None:
        self._done.append(message.token)
        self._answer(message.raw.ack)

    def flush(self) -> None:
        done, self._done = self._done, []
        if done:
            self._store.write(partial(outbox.remove, tokens=done))

    def recover(self, stage: Stage) -> None:
        """Drop the sent rows of an empty queue, as their messages were lost or acknowledged."""
        with self._store.read() as db:
            sent = outbox.sent(db, stage)
        if not sent:
            return
        state = self._call(partial(self._state, stage))
        if not (state.num_pending or state.num_ack_pending):
            self._store.write(partial(outbox.remove, tokens=sent))

    def _call(self, work: Any) -> Any:
        try:
            if not self._has_stream:
                self._broker.stream(STREAM, [*SUBJECTS.values()], retention="workqueue")
                self._has_stream = True
            return self._broker.call(work)
        except BrokerError:  # it may come back empty
            self._has_stream = False
            self._readers.clear()
            raise

    def _answer(self, send: Any) -> None:
        with suppress(BrokerError):
            self._broker.call(lambda _: send())

    async def _reader(self, stage: Stage, jetstream: JetStreamContext) -> Any:
        if stage not in self._readers:
            await jetstream.add_consumer(
                STREAM,
                durable_name=stage.value,
                filter_subject=SUBJECTS[stage],
                ack_wait=self._ack_seconds,
            )
            self._readers[stage] = await jetstream.pull_subscribe_bind(stage.value, STREAM)
        return self._readers[stage]

    async def _fetch(self, stage: Stage, seconds: float, jetstream: JetStreamContext) -> Any:
        reader = await self._reader(stage, jetstream)
        with suppress(TimeoutError):
            return (await reader.fetch(1, seconds))[0]
        return None

    async def _state(self, stage: Stage, jetstream: JetStreamContext) -> Any:
        return await (await self._reader(stage, jetstream)).consumer_info()


async def _publish(issued: Sequence[OutboxRow], jetstream: JetStreamContext) -> None:
    sends = (
        jetstream.publish(SUBJECTS[each.stage], each.record_id.encode(), headers={_ID: each.token})
        for each in issued
    )
    for result in await asyncio.gather(*sends, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
