"""Whole crawls by `kyas crawl`, with all their processes. Linux only.

    python -m benchmarks.crawl site [--warc FILE]
    python -m benchmarks.crawl off-topic [--warc FILE] [--pages 3000]
    python -m benchmarks.crawl growth [--pages 100000]

`site` sets `site-search` beside stock Scrapy with trafilatura and extruct. `off-topic` sets a
focused crawl that finds nothing beside stock Scrapy that only follows links. `growth` crawls a
site and one ten times its size. The pages are made up, unless a WARC file holds one site's.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin

from benchmarks.links import html_of, words
from kyas.documents.archives import read_archive
from tests.support.web import Reply, Web

SETTINGS = ["-sDOWNLOAD_DELAY=0", "-sCONCURRENT_REQUESTS=16", "-sCONCURRENT_REQUESTS_PER_DOMAIN=8"]
PEERS = Path(__file__).with_name("peers.py")
JOB = """
name: elsewhere
topic: {{keywords: [gamelan, wayang, batik]}}
seeds: [{seed}]
crawl: {{tunnel: 1000000, include: ['{scope}'], max_pages: {pages}}}
"""
SITE, FAN = "http://grown.test", 10


@dataclass
class Cost:
    cpu: float
    wall: float
    megabytes: float
    log: str

    def count(self, pattern):
        return int(re.findall(pattern, self.log)[-1].replace(",", ""))


def run(folder, web, program, *arguments):
    env = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
    env |= {"http_proxy": web.origin, "https_proxy": web.origin}
    env["KYAS_HOME"] = tempfile.mkdtemp(dir=folder)
    command = [Path(sys.executable).with_name(program), *arguments, *SETTINGS]
    before, start, peak = sum(os.times()[2:4]), time.monotonic(), 0.0
    with (folder / "log").open("w+") as log:
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log)
        while process.poll() is None:
            peak = max(peak, megabytes(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.5)
    output = (folder / "log").read_text()
    assert process.returncode == 0, output
    return Cost(sum(os.times()[2:4]) - before, time.monotonic() - start, peak, output)


def megabytes(pid):
    """Resident, with its children."""
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        children = " ".join(f.read_text() for f in Path(f"/proc/{pid}/task").glob("*/children"))
        return own / 2**20 + sum(map(megabytes, children.split()))
    return 0.0


def replay(web, warc):
    """Returns the site's home page."""
    for capture in read_archive(warc, print):
        kind = capture.document.headers.get("content-type", "")
        web[capture.document.url] = Reply(capture.document.body, capture.status, content_type=kind)
    return urljoin(next(iter(web.routes)), "/")


def serve_grown(web, size):
    def answer(visit):
        found = re.fullmatch(r"/|/\w+/page-(\d+)", visit.path)
        return grown(int(found[1] or 0), size) if found else Reply("", 404)

    web[f"{SITE}/*"] = answer
    return f"{SITE}/"


def site(folder, web, options):
    home = replay(web, options.warc) if options.warc else serve_grown(web, options.pages or 2000)
    ours = run(folder, web, "kyas", "crawl", "site", f"-aurl={home}")
    given = [f"-aseed={home}", f"-ascope=^{home}", "-aextract=1", "-Orecords.jsonl"]
    peer = run(folder, web, "scrapy", "runspider", PEERS, *given)
    for name, cost, records in (
        ("KYAS", ours, ours.count(r"([\d,]+) records")),
        ("Scrapy, trafilatura, extruct", peer, peer.count(r"item_scraped_count': (\d+)")),
    ):
        print(
            f"{records / cost.wall:5.1f} records a second: {records:,} in {cost.wall:.1f} s, "
            f"{cost.cpu:.1f} s of CPU, {cost.megabytes:.0f} MB  {name}"
        )


def off_topic(folder, web, options):
    """The cost of starting, which is that of a crawl of one page, is taken off."""
    if options.warc:
        scope = "^" + (seed := replay(web, options.warc))
    else:
        seed, scope = "http://h0.test/", "//h"
        web["*"] = lambda visit: "" if visit.path == "/robots.txt" else html_of(visit.url)

    def ours(pages):
        (folder / "job.yaml").write_text(JOB.format(seed=seed, scope=scope, pages=pages))
        cost = run(folder, web, "kyas", "crawl", "focused", "-ajob=job.yaml")
        return cost.cpu, cost.count(r"([\d,]+) fetched")

    def stock(pages):
        given = [f"-aseed={seed}", f"-ascope={scope}", f"-sCLOSESPIDER_PAGECOUNT={pages}"]
        cost = run(folder, web, "scrapy", "runspider", PEERS, *given)
        return cost.cpu, cost.count(r"downloader/response_status_count/200': (\d+)")

    for name, crawl in (("KYAS", ours), ("stock Scrapy", stock)):
        (start, few), (cpu, pages) = crawl(1), crawl(options.pages or 3000)
        print(f"{1000 * (cpu - start) / (pages - few):5.1f} ms a page, of {pages:,}  {name}")


def grown(number, size):
    """A tree of articles, each with a menu and links to some others."""
    chance = random.Random(number)
    below = range(number * FAN + 1, min(size, number * FAN + FAN + 1))
    linked = [*below, *(chance.randrange(number + 1) for _ in range(10))]
    title = " ".join(words(chance, 5))
    menu = "".join(f'<a href="{path_of(n)}">Section {n}</a>' for n in range(min(size, 60)))
    text = "".join(f"<p>{' '.join(words(chance, 80))}.</p>" for _ in range(8))
    more = "".join(f'<li><a href="{path_of(n)}">See {n}</a></li>' for n in linked)
    return (
        f'<html lang="en"><title>{title}</title><meta property="og:type" content="article">'
        f"<nav>{menu}</nav><main><article><h1>{title}</h1>{text}</article></main>"
        f"<aside><ul>{more}</ul></aside>"
    )


def path_of(number):
    return f"/{'blog' if number % 2 else 'docs'}/page-{number}" if number else "/"


def growth(folder, web, options):
    largest = options.pages or 100_000
    for size in (largest // 10, largest):
        cost = run(folder, web, "kyas", "crawl", "site", f"-aurl={serve_grown(web, size)}")
        assert cost.count(r"([\d,]+) fetched") == size, cost.log
        print(
            f"{size:>9,} pages: {1000 * cost.wall / size:.1f} ms a page, "
            f"{1000 * cost.cpu / size:.1f} ms of CPU, {cost.megabytes:.0f} MB at peak"
        )


def main():
    benchmarks = {"site": site, "off-topic": off_topic, "growth": growth}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=benchmarks)
    parser.add_argument("--pages", type=int)
    parser.add_argument("--warc", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Web() as web:
        web.log = deque(maxlen=1)
        benchmarks[options.what](Path(folder), web, options)


if __name__ == "__main__":
    main()
