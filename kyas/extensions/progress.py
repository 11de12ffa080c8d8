"""Shows a crawl's progress, live in a terminal and as lines elsewhere, and its closing summary."""

import asyncio
import logging
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from rich.console import Console
from rich.live import Live
from rich.table import Table
from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.utils.log import get_scrapy_root_handler

from kyas.crawler.counts import get_counts
from kyas.crawler.setup import CrawlSetup, get_setup
from kyas.crawler.signals import summary_lines
from kyas.crawler.tasks import get_tasks
from kyas.items import Stage
from kyas.jobs import Job
from kyas.pipelines.funnel import funnel, funnel_line, has_skipped, outcomes_line, waiting_lines
from kyas.pipelines.stages.session import Session, get_session
from kyas.publishing.events.report import run_lines
from kyas.publishing.privacy import private_lines
from kyas.seeds.report import seeded_line
from kyas.utils.formatting import duration, end_reason

REFRESH_SECONDS = 0.25


class Progress:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._setup = get_setup(crawler)
        self._setup.require("progress")
        self._counts = get_counts(crawler)
        self._notes: list[str] = []
        self._interval = crawler.settings.getfloat("LOGSTATS_INTERVAL")
        self._started = time.monotonic()
        self._task: asyncio.Task[None] | None = None
        crawler.signals.connect(self._start, signals.engine_started)
        crawler.signals.connect(self._add_notes, summary_lines)
        crawler.signals.connect(self._stop, signals.engine_stopped)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    def _start(self) -> None:
        session = get_session.if_built(self._crawler)
        if session and session.context.pool:
            print(session.context.pool.describe(), file=sys.stderr)
        self._started = time.monotonic()
        self._task = asyncio.ensure_future(self._live() if sys.stderr.isatty() else self._lines())

    async def _stop(self) -> None:
        if self._task is None:
            return
        self._task.cancel()
        await asyncio.wait([self._task])
        lines = summary(
            self._setup,
            get_session.if_built(self._crawler),
            self._counts.flush(),
            reason=get_tasks(self._crawler).end_reason,
            seconds=self._elapsed,
            notes=self._notes,
        )
        print(*lines, sep="\n", file=sys.stderr)

    def _add_notes(self, lines: list[str]) -> None:
        self._notes += lines

    @property
    def _elapsed(self) -> float:
        return time.monotonic() - self._started

    async def _lines(self) -> None:
        while self._interval:
            await asyncio.sleep(self._interval)
            line = funnel_line(self._setup.job, self._counts.flush())
            print(f"{duration(self._elapsed)}: {line}", file=sys.stderr, flush=True)

    async def _live(self) -> None:
        console, terminal = Console(file=sys.stderr), sys.stderr
        handler = get_scrapy_root_handler()
        shares = isinstance(handler, logging.StreamHandler) and handler.stream is terminal
        with Live(
            console=console, auto_refresh=False, transient=True, redirect_stdout=False
        ) as live:
            try:
                if shares:
                    handler.setStream(sys.stderr)  # type: ignore[union-attr]  # prints above the funnel
                while True:
                    live.update(self._table(), refresh=True)
                    await asyncio.sleep(REFRESH_SECONDS)
            finally:
                if shares:
                    handler.setStream(terminal)  # type: ignore[union-attr]

    def _table(self) -> Table:
        steps = funnel(self._setup.job, self._counts.flush())
        widest = max(1, *(number for _, number in steps))
        table = Table.grid(padding=(0, 2))
        table.add_column()
        table.add_column(justify="right", style="bold", min_width=7)
        table.add_column(style="cyan")
        for label, number in steps:
            table.add_row(label, f"{number:,}", "█" * round(40 * number / widest))
        rate = steps[0][1] / max(self._elapsed, 0.1)
        table.add_row("pages a second", f"{rate:.1f}", f"[dim]{duration(self._elapsed)}")
        return table


def summary(
    setup: CrawlSetup,
    session: Session | None,
    counts: Mapping[str, int],
    *,
    reason: str,
    seconds: float,
    notes: Sequence[str],
) -> Iterator[str]:
    """Yield the closing lines of a crawl. `notes` are those that its components sent."""
    job, config = setup.job, setup.config
    yield f"The crawl ended after {duration(seconds)}: {end_reason(reason)}."
    if job:
        rate = counts.get("kyas/pages/fetched", 0) / max(seconds, 0.1)
        yield f"  {funnel_line(job, counts)} ({rate:.1f} pages a second)"
    if outcomes := outcomes_line(counts):
        yield f"  {outcomes}"
    if seeded := seeded_line(counts):
        yield f"  {seeded}"
    yield from (f"  {line}" for line in notes)
    yield from (f"  {line}" for line in (session.hold_lines if session else ()))
    waiting = session.left_waiting if session else []
    run_here = list(Stage) if config.queues_enabled else config.stages
    yield from (f"  {line}" for line in waiting_lines(waiting, run_here))
    yield from (f"  {line}" for line in (run_lines(session.events) if session else ()))
    yield from (f"  {line}" for line in (private_lines(session.private) if session else ()))
    yield "Next:"
    for command, purpose in _next_steps(
        job, counts, reason, waits=bool(waiting), skipped=has_skipped(counts)
    ):
        yield f"  {command:<22} {purpose}"


def _next_steps(
    job: Job | None, counts: Mapping[str, int], reason: str, *, waits: bool, skipped: bool
) -> Iterator[tuple[str, str]]:
    if reason == "budget_spent":
        yield "the same command", "goes on, once the job's `crawl` section allows more pages"
    elif reason != "finished":
        yield "the same command", "goes on from here"
    if waits:
        yield "kyas work", "runs what waits, with the stages that are on"
    if job and job.shapes:
        kind = "entries" if job.entries else "records"
        yield f"kyas export {kind}", f"prints the {kind}"
        yield "kyas search WORDS", "finds them"
    if any(counts.get(f"kyas/records/{name}") for name in ("invalid", "no_domain")):
        yield "kyas export rejects", "prints the pages that gave no record, with the reason"
    if job and (skipped or not job.shapes):
        yield "kyas export pages", "prints each URL with what came of it"
    yield "kyas status", "shows the totals"
