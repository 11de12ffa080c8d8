import os
import secrets
from argparse import ArgumentParser, Namespace
from contextlib import closing

from kyas.cli.base import KyasCommand, eprint
from kyas.errors import InputError

MIN_TOKEN_LENGTH = 16


class Command(KyasCommand):
    summary = "Serve the dashboard and the API"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--port", type=int, default=8400, metavar="N", help="0 for a free port (default: 8400)")
        add(
            "--host",
            default="127.0.0.1",
            help="any but a loopback address needs KYAS_TOKEN (default: 127.0.0.1)",
        )

    def execute(self, opts: Namespace) -> None:
        from kyas.pipelines.stored_jobs import open_session
        from kyas.web.dependencies import Dependencies
        from kyas.web.peers import can_tell_users
        from kyas.web.server import listen, serve

        token = _token(opts.host)
        sign_in = ""
        if not (token or can_tell_users()):
            token = secrets.token_hex(24)
            sign_in = f". This system does not tell its users apart, so use the token {token}"
        config = self.config
        with listen(opts.host, opts.port) as socket, self.open_store(create=True) as store:
            deps = Dependencies(
                store,
                config,
                lambda known, stages: open_session(
                    store, config, known, "serve", self.settings, only=stages
                ),
                dict(pair.split("=", 1) for pair in opts.set),
            )
            host = f"[{opts.host}]" if ":" in opts.host else opts.host
            url = f"http://{host}:{socket.getsockname()[1]}/"
            line = f"The dashboard is at {url} (Ctrl-C ends it){sign_in}"
            with closing(deps):
                serve(deps, token, socket, lambda: eprint(line))


def _token(host: str) -> str | None:
    from kyas.config import TOKEN
    from kyas.web.security import is_loopback

    token = os.environ.get(TOKEN, "").strip()
    if not (token or is_loopback(host)):
        raise InputError(f"--host {host}: other machines could reach it, so set {TOKEN}")
    if token and not (len(token) >= MIN_TOKEN_LENGTH and token.isascii() and token.isprintable()):
        raise InputError(
            f"{TOKEN}: should be {MIN_TOKEN_LENGTH} or more ASCII characters, as from "
            "`openssl rand -hex 24`"
        )
    return token or None
