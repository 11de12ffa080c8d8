"""Chooses the job that a page shows, and reads the names that the page needs from its file."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from fastapi import Depends

from kyas.errors import InputError
from kyas.items import Stage
from kyas.publishing.db import browsing
from kyas.web.dependencies import Dependencies, Deps
from kyas.web.errors import blaming
from kyas.web.fields import Text


@dataclass(frozen=True)
class JobChoice:
    job: str | None  # None in an empty store
    jobs: list[str]


def _choose_job(deps: Deps, job: Text = "") -> JobChoice:
    """Choose the requested job, or else the one that ran last."""
    names = list(deps.known_jobs())
    if job:
        with blaming("job"):
            return JobChoice(deps.stored_job(job).name, names)
    with deps.store.read() as db:
        recent = [run.job for run in browsing.of_runs(db, None, None, 20) if run.job in names]
    return JobChoice(next(iter(recent or names), None), names)


ChosenJob = Annotated[JobChoice, Depends(_choose_job)]


@dataclass(frozen=True)
class JobInfo:
    categories: dict[int | None, str] = field(default_factory=dict)
    provinces: dict[int | None, str] = field(default_factory=dict)
    language: str = ""  # of its entries
    writes_entries: bool = False
    decides: bool = True
    fault: str = ""  # why the job's file cannot be read

    @classmethod
    def of(cls, deps: Dependencies, name: str | None) -> Self:
        """Read the job's file. The result is empty if the file is on another machine."""
        try:
            job = deps.job(name or "")
        except InputError as error:
            return cls(fault=str(error) if name else "")
        return cls(
            categories={category.id: category.name for category in job.categories},
            provinces={province.id: province.name for province in job.provinces},
            language=job.language or "",
            writes_entries=job.entries is not None,
            decides=Stage.DECIDE in job.stages,
        )

    def filing(self, category_id: int | None, province_id: int | None) -> str:
        names = self.categories.get(category_id), self.provinces.get(province_id)
        return " · ".join(filter(None, names))
