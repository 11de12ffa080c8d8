"""Sends server-sent events by polling the store. No transaction stays open between polls."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Header
from starlette.concurrency import run_in_threadpool
from starlette.responses import StreamingResponse

from kyas.errors import StoreError
from kyas.web.dependencies import Dependencies
from kyas.web.fields import Cursor

POLL_SECONDS = 0.3
QUIET_SECONDS = 15.0  # after which a comment keeps proxies from closing the connection

LastEventId = Annotated[Cursor | None, Header(description="Resumes a stream that was dropped")]


@dataclass(frozen=True)
class StreamEvent:
    id: int
    data: dict[str, Any]
    last: bool = False


class EventStream(StreamingResponse):
    media_type = "text/event-stream"


def event_stream(
    deps: Dependencies, read: Callable[[int], Sequence[StreamEvent]], after: int
) -> EventStream:
    """Stream the events that `read` returns after an id, until one is marked `last`."""

    async def send(after: int) -> AsyncIterator[str]:
        # The id lets a client that has seen no event yet resume from where it began.
        yield f"retry: 2000\nid: {after}\n\n"
        sent_at = time.monotonic()
        with suppress(StoreError):  # the client reconnects by itself
            while not deps.closing.is_set():
                events = await run_in_threadpool(read, after)
                for event in events:
                    after = event.id
                    sent_at = time.monotonic()
                    yield f"id: {event.id}\ndata: {json.dumps(event.data)}\n\n"
                    if event.last:
                        return
                if time.monotonic() > sent_at + QUIET_SECONDS:
                    sent_at = time.monotonic()
                    yield ":\n\n"
                if not events:
                    await asyncio.sleep(POLL_SECONDS)

    return EventStream(send(after), headers={"x-accel-buffering": "no"})
