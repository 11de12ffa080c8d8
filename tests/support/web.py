"""A small web on 127.0.0.1. It answers as a proxy for any host name, and directly as itself."""

import random
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Reply:
    body: str | bytes | Iterator[bytes] = b""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    content_type: str = "text/html; charset=utf-8"
    delay: float = 0.0


HANG_UP = Reply(status=0)


@dataclass
class Visit:
    url: str
    method: str
    headers: dict[str, str]
    body: bytes
    time: float
    status: int | None = None

    @property
    def path(self):
        return urlsplit(self.url).path

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.url).query))


class Web:
    """`web[url]` is a page's HTML, a Reply, or a function from a Visit to either. A URL that is
    not there is looked up without its query, and then by the longest key that ends in `*`."""

    def __init__(self, tls=None):
        self.routes = {}
        self.log = []
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.web = self
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def __setitem__(self, url, answer):
        self.routes[url] = answer

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def update(self, routes):
        self.routes.update(routes)

    def visits(self, part=""):
        """The requests whose URL holds `part`, those for robots.txt only if it names them."""
        wanted = [visit for visit in self.log if part in visit.url]
        return wanted if "robots" in part else [v for v in wanted if v.path != "/robots.txt"]

    def urls(self, part=""):
        return [visit.url for visit in self.visits(part)]

    def answer(self, visit):
        stems = [key for key in self.routes if key[-1] == "*" and visit.url.startswith(key[:-1])]
        for key in (visit.url, visit.url.partition("?")[0], max(stems, key=len, default=None)):
            if (found := self.routes.get(key)) is not None:
                found = found(visit) if callable(found) else found
                return found if isinstance(found, Reply) else Reply(found)
        return Reply("Not found", 404)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        pass  # crawlers are killed, and refuse certificates


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        web = self.server.web
        url = self.path if "://" in self.path else web.origin + self.path
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        web.log.append(visit := Visit(url, self.command, headers, sent, time.time()))
        reply = web.answer(visit)
        time.sleep(reply.delay)
        if reply is HANG_UP:
            return
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        self.send_response(reply.status)
        for name, value in ({"Content-Type": reply.content_type} | reply.headers).items():
            self.send_header(name, value)
        if isinstance(body, bytes):
            body = b"" if reply.status == 304 else body
            self.send_header("Content-Length", str(len(body)))
        self.send_header("Connection", "close")
        self.end_headers()
        visit.status = reply.status
        with suppress(OSError):
            for chunk in [body] if isinstance(body, bytes) else body:
                self.wfile.write(chunk)

    do_POST = do_PUT = do_DELETE = do_OPTIONS = do_GET  # noqa: N815

    def log_message(self, *_):
        pass


_WORDS = (
    "river stone window garden letter winter bridge candle morning engine paper island kitchen "
    "shadow ticket valley button harvest mirror pocket signal thunder basket corner"
)


def prose(seed, sentences=4):
    """Text that is the same for one seed, and unlike that of any other."""
    chance = random.Random(seed)
    return " ".join(
        "The {} by the {} was kept with a {} and a {} until the {} came.".format(
            *chance.choices(_WORDS.split(), k=5)
        )
        for _ in range(sentences)
    )


def links(*targets):
    """A target is an href, or an href with its anchor text."""
    pairs = ((target, "Read on") if isinstance(target, str) else target for target in targets)
    return "<ul>{}</ul>".format("".join(f'<li><a href="{h}">{t}</a></li>' for h, t in pairs))


def index(*targets, head=""):
    return f"<html><head><title>Index</title>{head}</head><body>{links(*targets)}</body></html>"


def article(title, *targets, text="", head=""):
    body = "".join(f"<p>{p}</p>" for p in (text, prose(title), prose(f"{title} 2")) if p)
    return (
        f'<html lang="en"><head><title>{title}</title><meta property="og:type" content="article">'
        f"{head}</head><body><article><h1>{title}</h1>{body}</article>"
        f"<nav>{links(*targets)}</nav></body></html>"
    )


def redirect(to, status=302, **headers):
    return Reply(status=status, headers={"Location": to, **headers})


def text(body, **options):
    return Reply(body, content_type="text/plain", **options)
