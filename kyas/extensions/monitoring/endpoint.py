"""Serves /metrics, /healthz and /readyz."""

import errno
import json
import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from threading import Thread
from typing import Any

from prometheus_client import CollectorRegistry
from prometheus_client.exposition import choose_encoder

from kyas.errors import InputError
from kyas.store.outages import watched

logger = logging.getLogger(__name__)


@contextmanager
def serving(registry: CollectorRegistry, host: str, ports: str) -> Iterator[None]:
    """Listen on the first free port of a range such as "9410-9419"."""
    with _bind(registry, host, *map(int, ports.split("-"))) as server:
        logger.info("Metrics are served on %s, port %d", *server.server_address[:2])
        Thread(target=server.serve_forever, args=(0.1,), name="kyas-metrics", daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()


class _Server(ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True

    def __init__(self, registry: CollectorRegistry, host: str, port: int) -> None:
        self.registry = registry
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)

    def handle_error(self, *_: Any) -> None:
        logger.warning("A request for metrics failed", exc_info=True)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 10

    def handle(self) -> None:
        with suppress(ConnectionError):  # the client has gone
            super().handle()

    def do_GET(self) -> None:
        status, kind, body = self._answer(self.path.partition("?")[0])
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, *_: Any) -> None:
        pass

    def _answer(self, path: str) -> tuple[HTTPStatus, str, bytes]:
        if path == "/metrics":
            encode, kind = choose_encoder(self.headers.get("Accept", ""))
            return HTTPStatus.OK, kind, encode(self.server.registry)
        if path == "/healthz":
            return HTTPStatus.OK, "text/plain", b"ok\n"
        if path == "/readyz":
            away = [name for name, up in services().items() if not up]
            body = json.dumps({"ready": not away, "away": away}).encode() + b"\n"
            return HTTPStatus(503 if away else 200), "application/json", body
        return HTTPStatus.NOT_FOUND, "text/plain", b"There are /metrics, /healthz and /readyz.\n"


def _bind(registry: CollectorRegistry, host: str, first: int, last: int) -> _Server:
    for port in range(first, last + 1):
        try:
            return _Server(registry, host, port)
        except (OSError, TypeError) as error:  # TypeError for a name that cannot be encoded
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                setting = "PORT" if isinstance(error, PermissionError) else "HOST"
                cause = getattr(error, "strerror", error)
                raise InputError(
                    f"KYAS_METRICS_{setting}: cannot listen on {host!r}, port {port}: {cause}"
                ) from None
    taken = f"{first} is" if first == last else f"all of {first}-{last} are"
    raise InputError(
        f"KYAS_METRICS_PORT: {taken} taken; give a range with a port for every process"
    )


def services() -> dict[str, bool]:
    """Return whether each server was up when this process last used it. None is asked now."""
    found: dict[str, bool] = {}
    for outages in watched():
        name = outages.service.partition("?")[0]  # a query may hold a password
        found[name] = found.get(name, True) and not outages.away
    return dict(sorted(found.items()))
