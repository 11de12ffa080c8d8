"""Jobs, their runs and their totals."""

from __future__ import annotations

import time
from dataclasses import dataclass
from functools import partial
from typing import Any

from fastapi import APIRouter

from kyas.errors import NotFoundError
from kyas.pipelines.status import Status, job_status
from kyas.providers import usage
from kyas.providers.usage import Health, Spend
from kyas.publishing.db import browsing
from kyas.web import overview
from kyas.web.dependencies import Dependencies, Injected
from kyas.web.fields import PAGE_SIZE, Cursor, CursorPage, Limit, Number, Text, paged
from kyas.web.overview import CoverageCell, HarvestPoint, HostTotals, RunSummary
from kyas.web.snapshots import Snapshot

router = APIRouter(tags=["runs"])


@dataclass(frozen=True)
class Overview:
    counted_at: float
    status: Status
    harvest: list[HarvestPoint]
    hosts: list[HostTotals]
    coverage: list[CoverageCell]


@dataclass(frozen=True)
class Providers:
    health: list[Health]
    last_day: Spend


@router.get("/jobs")
def list_jobs(deps: Injected) -> list[str]:
    return list(deps.known_jobs())


@router.get("/jobs/{job}")
def get_overview(deps: Injected, job: Text) -> Overview:
    """The totals of `kyas status`, and more. In a large store they are some seconds old."""
    snapshot = overview_of(deps, job, patient=True)
    assert snapshot
    return snapshot.value


@router.get("/runs")
def list_runs(
    deps: Injected, job: Text | None = None, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> CursorPage[RunSummary]:
    with deps.store.read() as db:
        rows = browsing.of_runs(db, job, cursor, limit + 1)
    return paged(rows, limit, partial(overview.run_of, deps.store))


@router.get("/runs/{run_id}")
def get_run(deps: Injected, run_id: Number) -> RunSummary:
    with deps.store.read() as db:
        if (row := browsing.run(db, run_id)) is None:
            raise NotFoundError(f"there is no run {run_id}")
    return overview.run_of(deps.store, row)


@router.get("/providers")
def get_providers(deps: Injected) -> Providers:
    with deps.store.read() as db:
        spend = usage.spend_since(db, time.time() - 86400)
        return Providers(list(usage.health(db).values()), spend)


@router.get("/records")
def list_records(
    deps: Injected, job: Text | None = None, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> CursorPage[dict[str, Any]]:
    with deps.store.read() as db:
        return paged(browsing.of_records(db, job, cursor, limit + 1), limit, lambda row: row.data)


def overview_of(
    deps: Dependencies, job: str, *, patient: bool = False
) -> Snapshot[Overview] | None:
    def count() -> Overview:
        with deps.store.read() as db:
            status = job_status(db, deps.store, job, deps.config.domains)
            parts = overview.harvest(db, job), overview.hosts(db, job), overview.coverage(db, job)
        return Overview(time.time(), status, *parts)

    return deps.snapshots.get(("overview", deps.known(job).name), count, patient=patient)
