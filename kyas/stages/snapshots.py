"""Where a job's snapshots are."""

from pathlib import Path


def snapshot_folder(home: Path, job: str) -> Path:
    return home.expanduser() / "snapshots" / job
