"""Which job a page is about."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends

from kyas.publishing.db import browsing
from kyas.web.dependencies import AtDesk
from kyas.web.errors import blaming
from kyas.web.fields import Text


@dataclass(frozen=True)
class Scope:
    job: str | None  # None in an empty store
    jobs: list[str]

    @property
    def values(self) -> dict[str, Any]:
        """For the layout's choice of job."""
        return vars(self)


def _scope(desk: AtDesk, job: Text = "") -> Scope:
    """Without a choice, the job that ran last."""
    names = list(desk.known_jobs())
    if job:
        with blaming("job"):
            return Scope(desk.known(job).name, names)
    with desk.store.read() as db:
        lately = [run.job for run in browsing.of_runs(db, None, None, 20) if run.job in names]
    return Scope(next(iter(lately or names), None), names)


InScope = Annotated[Scope, Depends(_scope)]
