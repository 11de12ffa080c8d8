"""`kyas serve`"""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing

from kyas.cli.base import KyasCommand
from kyas.errors import InputError

SHORTEST_TOKEN = 16


class Command(KyasCommand):
    def short_desc(self) -> str:
        return "Serve the dashboard and the API"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--port", type=int, default=8400, metavar="N", help="0 for any free one (default: 8400)"
        )
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help="one that other machines can reach needs KYAS_TOKEN (default: 127.0.0.1)",
        )

    def execute(self, opts: Namespace) -> None:
        from kyas.pipelines.stored_jobs import working
        from kyas.web.dependencies import STAGES, Dependencies
        from kyas.web.server import listen, serve

        token, config = _token(opts.host), self.config
        with listen(opts.host, opts.port) as socket, self.open_store(create=True) as store:
            deps = Dependencies(
                store,
                config,
                lambda known: working(store, config, known, "serve", self.settings, only=STAGES),
                dict(pair.split("=", 1) for pair in opts.set),
            )
            host = f"[{opts.host}]" if ":" in opts.host else opts.host
            with closing(deps):
                line = (
                    f"The dashboard is at http://{host}:{socket.getsockname()[1]}/ (Ctrl-C ends it)"
                )
                serve(deps, token, socket, lambda: print(line, file=sys.stderr, flush=True))


def _token(host: str) -> str | None:
    from kyas.config import TOKEN
    from kyas.web.security import is_loopback

    token = os.environ.get(TOKEN, "").strip()
    if not (token or is_loopback(host)):
        raise InputError(f"--host {host}: other machines could reach it, so set {TOKEN}")
    if token and not (len(token) >= SHORTEST_TOKEN and token.isascii() and token.isprintable()):
        raise InputError(
            f"{TOKEN}: should be {SHORTEST_TOKEN} or more ASCII characters, as from "
            "`openssl rand -hex 24`"
        )
    return token or None
