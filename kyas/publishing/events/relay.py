"""Feeds JetStream from the database, so that a broker's outage loses nothing."""

from __future__ import annotations

import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from kyas.providers.broker import Broker, BrokerError
from kyas.publishing.db import event_streams, events
from kyas.publishing.events import queries
from kyas.publishing.events.points import Point
from kyas.publishing.events.subjects import ROOT
from kyas.store import Store, privacy

if TYPE_CHECKING:
    from nats.js import JetStreamContext

logger = logging.getLogger(__name__)

STREAM = "KYAS_EVENTS"
BATCH = 500
_ID = "Nats-Msg-Id"


class Relay:
    """Sends each point once, except those of private records.

    JetStream drops a repeated id for two minutes, so relays may overlap. After an interrupted
    batch, however long ago, the stream is read to see what arrived."""

    def __init__(self, store: Store, url: str) -> None:
        self._store = store
        self._broker = Broker(url)
        self._sent_up_to: int | None = None
        self.address = self._broker.address
        self.sent = 0
        self.problem: str | None = None

    def send(self) -> bool:
        """Send one batch and return whether there was one, or raise BrokerError."""
        with self._store.read() as db:
            if events.last_sequence(db) == self._sent_up_to:
                return False
        info = self._broker.stream(STREAM, [f"{ROOT}.>"])
        stream = f"{STREAM} {info.created}"  # a stream that is made anew gets all points
        last_seq = info.state.last_seq
        with self._store.read() as db:
            sent, unsure_after = event_streams.position(db, stream)
            batch = queries.changes(db, queries.Selection(), sent, BATCH)
            private = privacy.among(db, {point.record_id for point in batch.items})
        points = batch.items
        if points:
            self._store.write(lambda db: event_streams.begin(db, stream, last_seq))
            start = last_seq if unsure_after is None else unsure_after
            unsure = range(max(start + 1, info.state.first_seq), last_seq + 1)
            public = [point for point in points if point.record_id not in private]
            self._broker.call(lambda jetstream: self._publish(jetstream, public, unsure))
            self._store.write(lambda db: event_streams.end(db, stream, points[-1].sequence))
        self._sent_up_to = batch.after
        return bool(points)

    def step(self) -> bool:
        """Call `send` for a run that goes on without the broker. An outage is logged once."""
        try:
            more = self.send()
        except BrokerError as error:
            if self.problem is None:
                logger.warning("Events are kept until they can be sent. %s", error)
            self.problem = str(error)
            return False
        self.problem = None
        return more

    def drain(self) -> None:
        while self.step():
            pass

    def close(self) -> None:
        self._broker.close()

    async def _publish(
        self, jetstream: JetStreamContext, points: Sequence[Point], unsure: range
    ) -> None:
        from nats.js.errors import NotFoundError

        arrived = set()
        for number in unsure:
            with suppress(NotFoundError):  # the stream's limits have dropped it
                arrived.add(((await jetstream.get_msg(STREAM, number)).headers or {}).get(_ID))
        for point in points:
            message_id = f"{point.event_id}.{point.revision}"
            if message_id not in arrived:
                payload = json.dumps(vars(point), ensure_ascii=False).encode(errors="replace")
                ack = await jetstream.publish(point.subject, payload, headers={_ID: message_id})
                if not ack.duplicate:
                    self.sent += 1
