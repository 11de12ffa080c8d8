"""Runs the application under uvicorn."""

from __future__ import annotations

import asyncio
import os
import socket
from collections.abc import Callable
from types import FrameType
from typing import Any

import httpx2
import uvicorn

from kyas.errors import InputError
from kyas.web.app import create_app
from kyas.web.dependencies import Dependencies


class Server(uvicorn.Server):
    def __init__(self, deps: Dependencies, token: str | None) -> None:
        app = create_app(deps, token)
        options = uvicorn.Config(
            app, log_config=None, access_log=False, server_header=False, ws="none"
        )
        super().__init__(options)
        self._deps = deps

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Streams end first, or uvicorn would wait for them. The signal is not raised again, so
        that the store is closed and the status is 0."""
        self._deps.closing.set()
        self.force_exit, self.should_exit = self.should_exit, True


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port < 2**16:
        raise InputError(f"--port: should be from 0 to 65535, not {port}")
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address[:2], family=family)
    except socket.gaierror as error:
        raise InputError(f"--host {host}: {error.strerror}") from None
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from None


def serve(
    deps: Dependencies, token: str | None, on: socket.socket, ready: Callable[[], None]
) -> None:
    server = Server(deps, token)
    asyncio.run(_warm_up(server.config.app, token))
    ready()
    server.run([on])


async def _warm_up(app: Any, token: str | None) -> None:
    """Routes, templates and jobs are made ready at their first use, which no curator need see."""
    transport = httpx2.ASGITransport(app, raise_app_exceptions=False)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with httpx2.AsyncClient(transport=transport, headers=headers, trust_env=False) as client:
        for page in ("", "review", "search"):
            await client.get(f"http://127.0.0.1/{page}")
