"""The review page, which shows one entry or candidate at a time for labelling."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from kyas.matching.db import decisions
from kyas.store.tables.reviews import Label
from kyas.web.api import entries, labels
from kyas.web.api.labels import NewLabel, Queue
from kyas.web.dependencies import Deps
from kyas.web.fields import FormText, Number, OrBlank, Text
from kyas.web.pages.jobs import ChosenJob, JobInfo
from kyas.web.views import redirect, render

router = APIRouter()


@router.get("/review")
def review(
    request: Request, deps: Deps, choice: ChosenJob, queue: Queue = "sample", passed: Number = 0
) -> Response:
    info = JobInfo.of(deps, choice.job)
    card = shown = decision = report = None
    job = choice.job
    if job and info.writes_entries:
        card = next(iter(labels.list_cards(deps, job, queue, passed, 1).items), None)
        cached = deps.cache.get(("audit", job), lambda: labels.get_error_rate(deps, job))
        report = cached.value if cached else None
    if card and queue == "sample":
        shown = entries.get_entry(deps, card.id)
    elif card:
        with deps.store.read() as db:
            decision = decisions.latest(db, card.id)
    return render(
        request,
        "review",
        **vars(choice),
        queue=queue,
        passed=passed,
        info=info,
        card=card,
        shown=shown,
        decision=decision,
        report=report,
    )


@router.post("/review")
def label(
    deps: Deps,
    choice: ChosenJob,
    card: FormText,
    label: Annotated[Label, Form()] = Label.SAME,
    same_as: Annotated[Text | None, OrBlank, Form()] = None,
    source: Annotated[Number | None, OrBlank, Form()] = None,
    category: Annotated[Text | None, OrBlank, Form()] = None,
    queue: Queue = "sample",
    passed: Number = 0,
) -> Response:
    """Store a label. The form sends every field, so those that do not apply are dropped."""
    at = {"job": choice.job, "queue": queue, "passed": passed or None}
    if label is Label.APART and queue == "sample" and source is None:
        return redirect("review", **at, done="nothing")
    right = label is Label.RIGHT
    new = NewLabel(
        id=card,
        label=label,
        same_as=same_as,
        source=None if right else source,
        category=category if right else None,
    )
    followed = labels.add_label(deps, new).followed
    # Until the stages apply the label, a deferred candidate stays first in its queue.
    if queue == "deferred" and not followed:
        at["passed"] = passed + 1
    return redirect("review", **at, done="labelled" if followed else "pending", last=card)
