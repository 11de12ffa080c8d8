"""How a Scrapyd job ended, which Scrapyd itself does not say."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from kyas.crawler import launches
from kyas.crawler.launches import Launch
from kyas.errors import InputError, StoreError
from kyas.publishing.db import browsing
from kyas.store import Store, runs
from kyas.utils.formatting import end_reason, printable

logger = logging.getLogger(__name__)

EXIT_SECONDS = 30.0  # from the end of a run until its process has noted its exit status


class ScrapydState(StrEnum):
    FINISHED = "finished"
    FAILED = "failed"
    CANCELLED = "cancelled"
    RUNNING = "running"
    UNKNOWN = "unknown"


_EXIT_STATUS = {ScrapydState.FINISHED: 0, ScrapydState.RUNNING: 3, ScrapydState.UNKNOWN: 4}


@dataclass(frozen=True)
class ScrapydResult:
    scrapyd_job: str
    state: ScrapydState
    reason: str | None = None
    spider: str | None = None
    version: str | None = None
    job: str | None = None
    run: int | None = None

    @property
    def exit_status(self) -> int:
        return _EXIT_STATUS.get(self.state, 1)

    def __str__(self) -> str:
        what = [self.spider and f"crawl {self.spider}", self.job, self.run and f"run {self.run}"]
        known = f" ({', '.join(map(str, filter(None, what)))})" if self.spider else ""
        because = f": {self.reason}" if self.reason else ""
        return printable(f"Scrapyd job {self.scrapyd_job}{known} {self.state}{because}")


def note_exit(launch: Launch, home: Path, database_url: str | None) -> None:
    try:
        with Store(home, database_url) as store:
            store.write(lambda db: launches.note(db, launch))
    except (InputError, StoreError, SQLAlchemyError, OSError):
        try:
            launches.note_in_home(home, launch)
        except OSError as error:
            logger.error("How this job ended could not be stored: %s", error)


def outcome(scrapyd_job: str, home: Path, open_store: Callable[[], Store | None]) -> ScrapydResult:
    filed, launch, run, alive = launches.find_in_home(home, scrapyd_job), None, None, False
    try:
        if store := open_store():
            with store, store.read() as db:
                launch = launches.find(db, scrapyd_job)
                run = browsing.run(db, launch.run_id) if launch and launch.run_id else None
                alive = run is not None and runs.is_alive(store, run)
    except (InputError, StoreError):
        if filed is None:
            raise
    if filed and not (launch and launch.noted_at > filed.noted_at):
        launch, run = filed, run if run and run.id == filed.run_id else None
    if launch is None:
        why = "it has not started, or it ended before it could say so; see Scrapyd's own log"
        return ScrapydResult(scrapyd_job, ScrapydState.UNKNOWN, why)
    state, reason = _judge(launch, run, alive)
    job = run.job if run else None
    return ScrapydResult(
        scrapyd_job, state, reason, launch.spider, launch.version, job, launch.run_id
    )


def _judge(launch: Launch, run: Any, alive: bool) -> tuple[ScrapydState, str | None]:
    reason = run.end_reason if run else None
    if launch.exit_status is None:
        closing = reason not in {None, "killed"} and time.time() - run.ended_at < EXIT_SECONDS
        return (
            (ScrapydState.RUNNING, None)
            if alive or closing
            else (ScrapydState.FAILED, end_reason("killed"))
        )
    if launch.exit_status:
        return ScrapydState.FAILED, launch.error
    if reason == "shutdown" or (run and reason in {None, "killed"}):  # a second signal cuts short
        return ScrapydState.CANCELLED, end_reason("shutdown")
    return ScrapydState.FINISHED, reason and end_reason(reason)
