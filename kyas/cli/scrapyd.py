"""Records how a Scrapyd job ended, which Scrapyd itself does not."""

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

EXIT_SECONDS = 30.0  # from the end of a run until its process has recorded its exit status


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
        details = ""
        if self.spider:
            run = f"run {self.run}" if self.run else None
            parts = filter(None, [f"crawl {self.spider}", self.job, run])
            details = f" ({', '.join(parts)})"
        because = f": {self.reason}" if self.reason else ""
        return printable(f"Scrapyd job {self.scrapyd_job}{details} {self.state}{because}")


def record_exit(launch: Launch, home: Path, database_url: str | None) -> None:
    try:
        with Store(home, database_url) as store:
            store.write(lambda db: launches.note(db, launch))
    except (InputError, StoreError, SQLAlchemyError, OSError):
        try:
            launches.note_in_home(home, launch)
        except (InputError, StoreError, OSError) as error:
            logger.error("How this job ended could not be stored: %s", error)


def find_result(
    scrapyd_job: str, home: Path, open_store: Callable[[], Store | None]
) -> ScrapydResult:
    from_file = launches.find_in_home(home, scrapyd_job)
    launch = run = None
    alive = False
    try:
        if store := open_store():
            with store, store.read() as db:
                launch = launches.find(db, scrapyd_job)
                run = browsing.run(db, launch.run_id) if launch and launch.run_id else None
                alive = run is not None and runs.is_alive(store, run)
    except (InputError, StoreError):
        if from_file is None:
            raise
    if from_file and not (launch and launch.noted_at > from_file.noted_at):
        launch = from_file
        if run and run.id != launch.run_id:
            run = None
    if launch is None:
        cause = "it has not started, or it ended before it could say so; see Scrapyd's own log"
        return ScrapydResult(scrapyd_job, ScrapydState.UNKNOWN, cause)
    state, reason = _state_and_reason(launch, run, alive)
    job = run.job if run else None
    return ScrapydResult(
        scrapyd_job, state, reason, launch.spider, launch.version, job, launch.run_id
    )


def _state_and_reason(launch: Launch, run: Any, alive: bool) -> tuple[ScrapydState, str | None]:
    reason = run.end_reason if run else None
    if launch.exit_status is None:
        closing = reason not in {None, "killed"} and time.time() - run.ended_at < EXIT_SECONDS
        if alive or closing:
            return ScrapydState.RUNNING, None
        return ScrapydState.FAILED, end_reason("killed")
    if launch.exit_status:
        return ScrapydState.FAILED, launch.error
    if reason == "shutdown" or (run and reason in {None, "killed"}):  # None: a second signal
        return ScrapydState.CANCELLED, end_reason("shutdown")
    return ScrapydState.FINISHED, end_reason(reason) if reason else None
