"""The memory that the factory needs to discover, group and sample a site with large sitemaps.

python -m benchmarks.discovery [--urls N]
"""

from __future__ import annotations

import gzip
import os
import sys
import time
from argparse import ArgumentParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from kyas.config import Config
from kyas.factory import Factory
from kyas.store import Store

PER_SITEMAP = 50_000  # the protocol's limit
# The last has a folder for every URL, which is the worst case for grouping.
PATHS = (
    "/blog/2024/05/how-we-made-thing-{n}",
    "/fr/docs/part{part}/setting-up-thing-{n}",
    "/products/{n}/a-thing",
    "/people/person-{n}/about",
)
TEXT = "<p>This page stands in for a real one, and says the same few things several times.</p>" * 9


def serve(size: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            body = answer(f"http://{self.headers['Host']}", self.path, size)
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    Thread(target=server.serve_forever, daemon=True).start()
    return server


def answer(root: str, path: str, size: int) -> bytes:
    if path == "/robots.txt":
        return b""
    if path == "/sitemap.xml":
        maps = (f"{root}/maps/{start}.xml.gz" for start in range(0, size, PER_SITEMAP))
        entries = "".join(f"<sitemap><loc>{url}</loc></sitemap>" for url in maps)
        return f"<sitemapindex>{entries}</sitemapindex>".encode()
    if path.startswith("/maps/"):
        start = int(path.removeprefix("/maps/").partition(".")[0])
        numbers = range(start, min(start + PER_SITEMAP, size))
        urls = (root + PATHS[n % len(PATHS)].format(n=n, part=n % 3) for n in numbers)
        entries = "".join(f"<url><loc>{u}</loc><lastmod>2024-05-01</lastmod></url>" for u in urls)
        return gzip.compress(f"<urlset>{entries}</urlset>".encode(), 1)
    return f"<html><title>{path}</title><body><h1>{path}</h1>{TEXT}</body></html>".encode()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--urls", type=int, default=1_000_000)
    server = serve(parser.parse_args().urls)
    os.environ["no_proxy"] = "127.0.0.1"
    with TemporaryDirectory() as home, Store(Path(home)) as store:
        factory = Factory(store, Config(home=Path(home)))
        session = factory.open(f"http://127.0.0.1:{server.server_port}/")
        started = time.perf_counter()
        child = factory.start(session.id, "discover", settings={"DOWNLOAD_DELAY": "0"}, stderr=None)
        _, status, usage = os.wait4(child.pid, 0)
        clock, session = time.perf_counter() - started, factory.sessions.get(session.id)
    if status:
        sys.exit("discovery failed")
    print(*(f"{group.url_count:>10,}  {group.pattern}" for group in session.path_groups), sep="\n")
    cpu = usage.ru_utime + usage.ru_stime
    print(f"{session.discovery.url_count:,} URLs in {clock:.0f} s ({cpu:.0f} s of CPU)")
    print(f"Peak memory of the process that discovers: {usage.ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
