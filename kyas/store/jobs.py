"""Remembers where the files of each job are."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, select

from kyas.errors import InputError
from kyas.jobs import Job, load_job
from kyas.store.engines import put_rows
from kyas.store.tables.crawl import jobs
from kyas.utils.package_data import locate


@dataclass(frozen=True)
class KnownJob:
    name: str
    reference: str
    site_files: list[str]
    domain_files: Sequence[str] = ()

    def load(self, domains: Sequence[Path] = ()) -> Job:
        """Load the job with these domains, or else with those of its last run."""
        try:
            return load_job(self.reference, domains or self.domain_files)
        except InputError as error:
            raise InputError(f"{error} (job {self.name}; --job FILE names its file anew)") from None

    def missing_sites(self) -> list[str]:
        return [file for file in self.site_files if not locate(file).exists()]


def remember(
    db: Connection,
    name: str,
    reference: str,
    site_files: list[str],
    domain_files: Sequence[str] = (),
    gone: Sequence[str] = (),
) -> None:
    earlier = db.scalar(select(jobs.c.site_files).where(jobs.c.name == name)) or []
    row = {
        "name": name,
        "reference": reference,
        "site_files": [file for file in earlier if file not in {*site_files, *gone}] + site_files,
        "domain_files": list(domain_files),
    }
    put_rows(db, jobs, [row], "name")


def known(db: Connection) -> dict[str, KnownJob]:
    rows = db.execute(select(jobs).order_by(jobs.c.name))
    return {row.name: KnownJob(*row) for row in rows}
