"""Routes for jobs, runs, providers and records."""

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
from kyas.web.cache import Cached
from kyas.web.dependencies import Dependencies, Deps
from kyas.web.fields import PAGE_SIZE, Cursor, CursorPage, Limit, Number, Text, paged
from kyas.web.overview import CoverageCell, HarvestPoint, HostTotals, RunSummary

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
def list_jobs(deps: Deps) -> list[str]:
    """List the names of the stored jobs."""
    return list(deps.known_jobs())


@router.get("/jobs/{job}")
def get_overview(deps: Deps, job: Text) -> Overview:
    """Return a job's status, harvest rate, hosts and coverage. They may be seconds old."""
    cached = overview_of(deps, job, block=True)
    assert cached
    return cached.value


@router.get("/runs")
def list_runs(
    deps: Deps, job: Text | None = None, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> CursorPage[RunSummary]:
    """List runs, newest first."""
    with deps.store.read() as db:
        rows = browsing.of_runs(db, job, cursor, limit + 1)
    return paged(rows, limit, partial(overview.run_of, deps.store))


@router.get("/runs/{run_id}")
def get_run(deps: Deps, run_id: Number) -> RunSummary:
    """Return a run with its stats."""
    with deps.store.read() as db:
        row = browsing.run(db, run_id)
    if row is None:
        raise NotFoundError(f"there is no run {run_id}")
    return overview.run_of(deps.store, row)


@router.get("/providers")
def get_providers(deps: Deps) -> Providers:
    """Return each provider's health, and the spend of the last 24 hours."""
    with deps.store.read() as db:
        spend = usage.spend_since(db, time.time() - 86400)
        return Providers(list(usage.health(db).values()), spend)


@router.get("/records")
def list_records(
    deps: Deps, job: Text | None = None, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> CursorPage[dict[str, Any]]:
    """List finished records, newest first."""
    with deps.store.read() as db:
        return paged(browsing.of_records(db, job, cursor, limit + 1), limit, lambda row: row.data)


def overview_of(deps: Dependencies, job: str, *, block: bool = False) -> Cached[Overview] | None:
    def count() -> Overview:
        with deps.store.read() as db:
            status = job_status(db, deps.store, job, deps.config.domains)
            parts = overview.harvest(db, job), overview.hosts(db, job), overview.coverage(db, job)
        return Overview(time.time(), status, *parts)

    return deps.cache.get(("overview", deps.stored_job(job).name), count, block=block)
