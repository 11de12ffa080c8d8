"""Stores how each Scrapyd job ended: in the database or, when that is down, in the home folder."""

import json
import time
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path

from sqlalchemy import Connection, select

from kyas.store.engines import put_rows
from kyas.store.folders import folder_in_home
from kyas.store.tables.processes import launches

_FOLDER = "launches"


@dataclass(frozen=True)
class Launch:
    scrapyd_job: str
    spider: str
    version: str | None = None
    run_id: int | None = None
    exit_status: int | None = None
    error: str | None = None
    noted_at: float = field(default_factory=time.time)


def note(db: Connection, launch: Launch) -> None:
    """Store a job, in place of any earlier one with the same id."""
    put_rows(db, launches, [asdict(launch)], "scrapyd_job")


def find(db: Connection, scrapyd_job: str) -> Launch | None:
    row = db.execute(select(launches).filter_by(scrapyd_job=scrapyd_job)).first()
    return Launch(**row._asdict()) if row else None


def note_in_home(home: Path, launch: Launch) -> None:
    folder_in_home(home, _FOLDER)
    _file(home, launch.scrapyd_job).write_text(json.dumps(asdict(launch)))


def find_in_home(home: Path, scrapyd_job: str) -> Launch | None:
    try:
        return Launch(**json.loads(_file(home, scrapyd_job).read_text()))
    except (OSError, ValueError, TypeError):  # as when the disk was full
        return None


def _file(home: Path, scrapyd_job: str) -> Path:
    name = sha256(scrapyd_job.encode(errors="replace")).hexdigest()[:32]
    return home.expanduser() / _FOLDER / f"{name}.json"
