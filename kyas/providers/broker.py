"""The connection to NATS JetStream, for code that has no event loop."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from importlib.util import find_spec
from threading import Thread
from typing import TYPE_CHECKING, Any, Self, TypeVar
from urllib.parse import urlsplit

from kyas.errors import InputError, SendingError

if TYPE_CHECKING:
    from nats.aio.client import Client
    from nats.js import JetStreamContext
    from nats.js.api import StreamInfo

T = TypeVar("T")
SETTING = "KYAS_NATS_URL"
TIMEOUT = 5


class BrokerError(SendingError):
    """The broker is out of reach, or refuses. A later call connects anew."""


class Broker:
    """A thread-safe connection, made on first use and again after it is lost.

    Nothing is buffered, so a call either is answered or raises."""

    def __init__(self, urls: str) -> None:
        self._servers = [_server_url(url.strip()) for url in urls.split(",")]
        if find_spec("nats") is None:
            raise InputError(f"{SETTING}: NATS needs the extra `nats`: pip install '.[nats]'")
        self.address = ", ".join(re.sub(r"//.*@", "//", url) for url in self._servers)
        self._client: Client | None = None
        self._last_error: Exception | None = None
        self._connecting = asyncio.Lock()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="kyas-broker", daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def call(self, work: Callable[[JetStreamContext], Awaitable[T]]) -> T:
        """Run `work` on the broker's own thread, and wait for it."""
        return asyncio.run_coroutine_threadsafe(self._call(work), self._loop).result()

    def stream(self, name: str, subjects: list[str], **config: Any) -> StreamInfo:
        """Create the stream if it is missing. One that exists keeps the limits that it has."""
        from nats.js.errors import NotFoundError

        async def ensure(jetstream: JetStreamContext) -> StreamInfo:
            with suppress(NotFoundError):
                return await jetstream.stream_info(name)
            await jetstream.add_stream(name=name, subjects=subjects, **config)
            return await jetstream.stream_info(name)

        return self.call(ensure)

    def close(self) -> None:
        if not self._loop.is_closed():
            asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()

    async def _call(self, work: Callable[[JetStreamContext], Awaitable[T]]) -> T:
        from nats.errors import Error

        try:
            return await work((await self._connected()).jetstream(timeout=TIMEOUT))
        except (Error, OSError) as error:
            raise BrokerError(f"NATS at {self.address}: {self._explain(error)}") from error

    async def _connected(self) -> Client:
        from nats.aio.client import Client

        async with self._connecting:
            if self._client is None or not self._client.is_connected:
                await self._disconnect()
                self._client = Client()
                await self._client.connect(
                    self._servers,
                    name="kyas",
                    error_cb=self._on_error,
                    allow_reconnect=False,
                    connect_timeout=TIMEOUT // 2,
                    max_reconnect_attempts=1,
                    reconnect_time_wait=0,
                    ping_interval=2 * TIMEOUT,
                )
            return self._client

    async def _disconnect(self) -> None:
        client = self._client
        self._client = None
        if client:
            with suppress(Exception):  # it may be half open
                await asyncio.wait_for(client.close(), TIMEOUT)

    async def _stop(self) -> None:
        await self._disconnect()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*filter(None, others), return_exceptions=True)

    async def _on_error(self, error: Exception) -> None:
        """Keep the error, which the client would log with a traceback."""
        self._last_error = error

    def _explain(self, error: Exception) -> str:
        from nats.errors import NoServersError
        from nats.js.errors import APIError, ServiceUnavailableError

        if isinstance(error, NoServersError):
            error = self._last_error or error
        if isinstance(error, APIError) and error.description:
            return error.description
        if isinstance(error, ServiceUnavailableError):
            return "JetStream is off; start the server with -js"
        if isinstance(error, ConnectionRefusedError):
            return "the connection was refused"
        if isinstance(error, TimeoutError):
            return "it does not answer"
        return str(error).removeprefix("nats: ").strip("'") or type(error).__name__


def _server_url(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in {"nats", "tls"} and parts.hostname:
            return url if parts.port else f"{parts.scheme}://{parts.netloc.rstrip(':')}:4222"
    raise InputError(f"{SETTING}: not a URL such as nats://localhost:4222")
