"""Server-sent events, read from the store: a stream holds nothing between two looks."""

from __future__ import annotations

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


def tail(
    deps: Dependencies, read: Callable[[int], Sequence[StreamEvent]], after: int
) -> EventStream:
    """`read` gives the next events after an id. It ends with one that is the `last`."""
    return EventStream(_events(deps, read, after), headers={"x-accel-buffering": "no"})


async def _events(
    deps: Dependencies, read: Callable[[int], Sequence[StreamEvent]], after: int
) -> AsyncIterator[str]:
    # The id lets a client that has seen no event yet resume from where it began.
    yield f"retry: 2000\nid: {after}\n\n"
    sent_at = time.monotonic()
    with suppress(StoreError):  # the client comes back by itself
        while not deps.closing.is_set():
            for event in (events := await run_in_threadpool(read, after)):
                after, sent_at = event.id, time.monotonic()
                yield f"id: {event.id}\ndata: {json.dumps(event.data)}\n\n"
                if event.last:
                    return
            if time.monotonic() > sent_at + QUIET_SECONDS:
                sent_at = time.monotonic()
                yield ":\n\n"
            if not events:
                await asyncio.sleep(POLL_SECONDS)
