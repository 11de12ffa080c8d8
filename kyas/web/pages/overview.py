"""The home page, which shows a job's progress."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import Response

from kyas.errors import InputError
from kyas.items import Stage
from kyas.jobs import Job
from kyas.pipelines.funnel import funnel
from kyas.pipelines.status import Status
from kyas.store.urls import Outcome
from kyas.utils.formatting import end_reason
from kyas.web.api.holds import list_holds, release_hold
from kyas.web.api.runs import get_providers, list_runs, overview_of
from kyas.web.dependencies import Deps
from kyas.web.fields import FormText, Text
from kyas.web.overview import FAULTS, CoverageCell, running
from kyas.web.pages.jobs import ChosenJob
from kyas.web.plots import plot
from kyas.web.views import redirect, render

router = APIRouter()

SHADES = 5
_UNFETCHED = {*FAULTS, Outcome.REDIRECT}


@router.get("/")
def overview(request: Request, deps: Deps, choice: ChosenJob) -> Response:
    if choice.job is None:
        return render(request, "overview")
    job = None
    with suppress(InputError):  # its file is on another machine
        job = deps.job(choice.job)
    with deps.store.read() as db:
        live = running(db, deps.store, choice.job)
    counts = sum((Counter(run.stats) for run in live), Counter[str]())
    cached = overview_of(deps, choice.job)
    found = cached.value if cached else None
    shares = [(h.until, h.relevant / h.fetched) for h in found.harvest] if found else []
    return render(
        request,
        "overview",
        **vars(choice),
        now=time.time(),
        live=live,
        live_funnel=funnel(job, counts),
        runs=list_runs(deps, choice.job, limit=5).items,
        end_reason=end_reason,
        overview=found,
        funnel=_funnel(job, found.status) if found else [],
        harvest=plot(shares, (0, 1)) if job and job.topic and shares else None,
        heat=_heat_map(job, found.coverage) if job and found else None,
        holds=list_holds(deps, choice.job),
        providers=get_providers(deps),
    )


@router.post("/holds")
def release(deps: Deps, job: Text, host: FormText) -> Response:
    changed = release_hold(deps, job, host)
    return redirect(job=job, done="saved" if changed.followed else "pending")


def _funnel(job: Job | None, status: Status) -> list[tuple[str, int]]:
    stages = job.stages if job else list(Stage)
    steps = [("fetched", sum(n for outcome, n in status.urls.items() if outcome not in _UNFETCHED))]
    if Stage.GATE in stages:
        steps.append(("relevant", status.relevant))
    if Stage.EXTRACT in stages:
        steps.append(("candidates", status.candidates))
    if status.entries or (job and job.entries):
        accepted = sum(status.decisions[name] for name in ("net-new", "enrich", "supplement"))
        steps += [("accepted", accepted), ("entries", sum(status.entries.values()))]
    elif Stage.PUBLISH in stages:
        steps.append(("records", status.records))
    return steps


def _heat_map(job: Job, cells: Sequence[CoverageCell]) -> dict[str, Any] | None:
    """Return a row for each province and a column for each category, shaded by log count."""
    if not (job.categories and job.provinces):
        return None
    counts = {(cell.province_id, cell.category_id): cell.subjects for cell in cells}
    top = math.log(max(counts.values(), default=0) + 1) or 1
    places: list[tuple[int | None, str | None]] = [(p.id, p.name) for p in job.provinces]
    if any(province is None for province, _ in counts):
        places.append((None, None))
    rows = []
    for province, name in places:
        numbers = [counts.get((province, category.id), 0) for category in job.categories]
        rows.append((name, [(n, math.ceil(SHADES * math.log(n + 1) / top)) for n in numbers]))
    return {"columns": [category.name for category in job.categories], "rows": rows}
