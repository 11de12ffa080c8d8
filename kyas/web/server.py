"""Builds the application and runs it under uvicorn."""

import asyncio
import os
import socket
from collections.abc import Callable
from importlib import import_module
from importlib.metadata import version
from pkgutil import iter_modules
from types import FrameType, ModuleType
from typing import Any

import httpx2
import uvicorn
from fastapi import APIRouter, FastAPI

from kyas.errors import InputError
from kyas.web import api, errors, pages
from kyas.web.dependencies import Dependencies
from kyas.web.security import IN_PROCESS, Guard


def create_app(deps: Dependencies, token: str | None = None) -> FastAPI:
    app = FastAPI(
        title="KYAS",
        version=version("kyas"),
        openapi_url="/api/openapi.json",
        docs_url=None,  # both would load their scripts from elsewhere
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.deps = deps
    app.state.token = token
    app.add_middleware(Guard, token=token)
    for kind in errors.HANDLED:
        app.add_exception_handler(kind, errors.refusal)
    for router in _routers(api):
        app.include_router(router, prefix="/api", responses=errors.RESPONSES)
    for router in _routers(pages):
        app.include_router(router, include_in_schema=False)
    return app


def _routers(package: ModuleType) -> list[APIRouter]:
    names = (f"{package.__name__}.{module.name}" for module in iter_modules(package.__path__))
    return [module.router for module in map(import_module, names) if hasattr(module, "router")]


class Server(uvicorn.Server):
    def __init__(self, deps: Dependencies, token: str | None) -> None:
        app = create_app(deps, token)
        options = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            ws="none",
            # Without a token the client's address tells its user, so no header may replace it.
            proxy_headers=bool(token),
        )
        super().__init__(options)
        self._deps = deps

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """End the streams, which uvicorn would wait for, and stop.

        The signal is not raised again, so that the store is closed and the exit status is 0.
        """
        self._deps.closing.set()
        self.force_exit = self.should_exit  # on the second signal
        self.should_exit = True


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
    """Request a few pages, so that no user waits for routes, templates and jobs to load."""
    transport = httpx2.ASGITransport(app, raise_app_exceptions=False, client=IN_PROCESS)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with httpx2.AsyncClient(transport=transport, headers=headers, trust_env=False) as client:
        for page in ("", "review", "search"):
            await client.get(f"http://127.0.0.1/{page}")
