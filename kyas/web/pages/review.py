"""One card at a time, and one key a label."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from kyas.matching.db import decisions
from kyas.store.tables.reviews import Label
from kyas.web.api import entries, labels
from kyas.web.api.labels import NewLabel, Queue
from kyas.web.dependencies import Injected
from kyas.web.fields import Number, OrBlank, Text
from kyas.web.pages.scope import InScope
from kyas.web.pages.terms import Terms
from kyas.web.views import render, see

router = APIRouter()


@router.get("/review")
def review(
    request: Request, deps: Injected, scope: InScope, queue: Queue = "sample", passed: Number = 0
) -> Response:
    terms = Terms.of(deps, scope.job)
    card = shown = decision = report = None
    if (job := scope.job) and terms.writes_entries:
        card = next(iter(labels.list_cards(deps, job, queue, passed, 1).items), None)
        snapshot = deps.snapshots.get(("audit", job), lambda: labels.get_error_rate(deps, job))
        report = snapshot.value if snapshot else None
    if card and queue == "sample":
        shown = entries.get_entry(deps, card.id)
    elif card:
        with deps.store.read() as db:
            decision = decisions.latest(db, card.id)
    return render(
        request,
        "review",
        **scope.values,
        queue=queue,
        passed=passed,
        terms=terms,
        card=card,
        shown=shown,
        decision=decision,
        report=report,
    )


@router.post("/review")
def label(
    deps: Injected,
    scope: InScope,
    card: Annotated[Text, Form()],
    label: Annotated[Label, Form()] = Label.SAME,
    same_as: Annotated[Text | None, OrBlank, Form()] = None,
    source: Annotated[Number | None, OrBlank, Form()] = None,
    category: Annotated[Text | None, OrBlank, Form()] = None,
    queue: Queue = "sample",
    passed: Number = 0,
) -> Response:
    """The form sends every field, and each label takes those that go with it."""
    at = {"job": scope.job, "queue": queue, "passed": passed or None}
    if label is Label.APART and queue == "sample" and source is None:
        return see("review", **at, done="nothing")
    right = label is Label.RIGHT
    new = NewLabel(
        id=card,
        label=label,
        same_as=same_as,
        source=None if right else source,
        category=category if right else None,
    )
    followed = labels.add_label(deps, new).followed
    # Until the stages have followed, a deferred candidate stays at the front of its queue.
    if queue == "deferred" and not followed:
        at["passed"] = passed + 1
    return see("review", **at, done="labelled" if followed else "pending", last=card)
