"""Which job a page is about."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends

from kyas.publishing.db import browsing
from kyas.web.dependencies import Injected
from kyas.web.errors import blaming
from kyas.web.fields import Text


@dataclass(frozen=True)
class JobChoice:
    job: str | None  # None in an empty store
    jobs: list[str]

    @property
    def values(self) -> dict[str, Any]:
        """For the layout's choice of job."""
        return vars(self)


def _scope(deps: Injected, job: Text = "") -> JobChoice:
    """Without a choice, the job that ran last."""
    names = list(deps.known_jobs())
    if job:
        with blaming("job"):
            return JobChoice(deps.known(job).name, names)
    with deps.store.read() as db:
        lately = [run.job for run in browsing.of_runs(db, None, None, 20) if run.job in names]
    return JobChoice(next(iter(lately or names), None), names)


InScope = Annotated[JobChoice, Depends(_scope)]
