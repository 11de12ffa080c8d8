"""What a page costs at each stage, on PostgreSQL and NATS, with one process at a time.

    python -m benchmarks.stages WARC [--job pdbi]
    python -m benchmarks.stages [--pages 2000]      a made-up web, crawled through the frontier

It needs PostgreSQL and nats-server, found as the tests find them. Linux only.
"""

import argparse
import os
import shutil
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psycopg

from tests.support import faults, postgres
from tests.support.cli import Cli, Running
from tests.support.nats import Nats
from tests.support.web import Web

LOCKED = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND granted"
SIZE = "SELECT pg_database_size(current_database())"


def watch(process: Running, db: psycopg.Connection) -> tuple[float, float]:
    """Its seconds of CPU, and those for which it held the write lock, sampled every 5 ms."""
    cpu = locked = 0.0
    then = time.monotonic()
    while process.alive:
        with suppress(OSError):
            fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
            cpu = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        time.sleep(0.005)
        held, now = db.execute(LOCKED).fetchall()[0][0], time.monotonic()
        locked, then = locked + held * (now - then), now
    assert (result := process.wait()).status == 0, result.err
    return cpu, locked


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("warc", nargs="?", type=Path)
    parser.add_argument("--job", default="pdbi")
    parser.add_argument("--pages", type=int, default=2000)
    options = parser.parse_args()
    programs = postgres.find_programs(), shutil.which("nats-server")
    if not all(programs):
        parser.error("needs PostgreSQL with pgvector, and nats-server")

    with ExitStack() as stack:
        enter = stack.enter_context
        folder, web = Path(enter(tempfile.TemporaryDirectory())), enter(Web())
        url = enter(postgres.serve(programs[0], options="")).new_database()
        kyas = enter(closing(Cli(folder, web.origin, timeout=3600)))
        faults.configure(kyas, url, enter(Nats(programs[1], folder / "nats")).url, "")
        kyas.environment["KYAS_MAX_BACKLOG"] = "1000000"
        web.update(site := faults.dances(options.pages, seed=0))
        crawl = ["focused", f"-aseeds={next(iter(site))}"]
        crawl = ["archive", f"-apath={options.warc.resolve()}"] if options.warc else crawl
        kyas("status")
        db = enter(psycopg.connect(url.replace("+psycopg", ""), autocommit=True))
        empty = db.execute(SIZE).fetchall()[0][0]
        costs = {"crawl": watch(kyas.start("crawl", *crawl, f"-ajob={options.job}"), db)}
        for stage in faults.STAGES:
            costs[stage] = watch(kyas.start("work", "--stage", stage), db)
        pages, candidates = len(kyas.export("pages")), len(kyas.export("candidates"))
        stored = db.execute(SIZE).fetchall()[0][0] - empty
        blobs = sum(f.stat().st_size for f in (kyas.home / "blobs").rglob("*") if f.is_file())

    print(f"{pages:,} pages, {candidates:,} candidates\nms a page     CPU  write lock")
    for name, (cpu, locked) in costs.items():
        print(f"{name:<10} {1000 * cpu / pages:6.1f} {1000 * locked / pages:8.1f}")
    print(
        f"kept a page: {stored / pages / 1000:.1f} kB of rows, {blobs / pages / 1000:.1f} of blobs"
    )


if __name__ == "__main__":
    main()
