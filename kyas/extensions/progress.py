"""A live funnel in a terminal, a line now and then elsewhere, and a closing summary."""

from __future__ import annotations

import asyncio
import logging
import sys
import time
from typing import Self

from rich.console import Console
from rich.live import Live
from rich.table import Table
from scrapy import signals
from scrapy.crawler import Crawler
from scrapy.utils.log import get_scrapy_root_handler

from kyas.crawler.counts import get_counts
from kyas.crawler.setup import get_setup
from kyas.crawler.signals import summary_lines
from kyas.crawler.tasks import get_tasks
from kyas.extensions.summary import summary
from kyas.pipelines.funnel import funnel, funnel_line
from kyas.pipelines.stages.session import get_session
from kyas.utils.formatting import duration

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
