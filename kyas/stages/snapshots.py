"""Where a job's snapshots are."""

from pathlib import Path

SNAPSHOTS = "snapshots"


def snapshot_folder(home: Path, job: str) -> Path:
    return home.expanduser() / SNAPSHOTS / job
