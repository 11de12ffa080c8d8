"""The memory that the factory needs to discover, group and sample a site with large sitemaps.

python -m benchmarks.discovery [--urls N]
"""

from __future__ import annotations

import gzip
import os
import re
import sys
import time
from argparse import ArgumentParser
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from subprocess import Popen
from tempfile import TemporaryDirectory
from threading import Thread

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


def memory(pid: int) -> tuple[int, int]:
    """In MB: the most that a process has had resident, and how much of it is now mapped files."""
    sizes = dict(re.findall(r"(\w+):\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text()))
    return int(sizes["VmHWM"]) // 1024, int(sizes["RssFile"]) // 1024


def watch(command: Popen[bytes]) -> list[tuple[int, int]]:
    """The `memory` of the command and of its child, as last seen while both ran."""
    seen = []
    while command.poll() is None:
        with suppress(OSError, KeyError):  # one has just ended
            if child := Path(f"/proc/{command.pid}/task/{command.pid}/children").read_text():
                seen = [memory(command.pid), memory(int(child.split()[0]))]
        time.sleep(0.1)
    return seen


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--urls", type=int, default=1_000_000)
    url = f"http://127.0.0.1:{serve(parser.parse_args().urls).server_port}/"
    words = ["-m", "kyas.cli.main", "factory", "discover", url, "-s", "DOWNLOAD_DELAY=0"]
    with TemporaryDirectory() as home:
        environment = os.environ | {"no_proxy": "127.0.0.1", "KYAS_HOME": home}
        seen = watch(command := Popen([sys.executable, *words], env=environment))
    if command.returncode:
        sys.exit("discovery failed")
    (watcher, files), (child, child_files) = seen
    shared, spent = min(files, child_files), os.times()
    print(f"CPU: {spent.children_user + spent.children_system:.0f} s")
    print(f"Peak memory: {child} MB to discover, and {watcher} MB to watch")
    print(f"Together: {child + watcher} MB, or {child + watcher - shared} MB with libraries once")


if __name__ == "__main__":
    main()
