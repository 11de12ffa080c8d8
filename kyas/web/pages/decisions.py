"""The pages that list decisions and explain one."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from kyas.matching.agents.harness import PERSON, RULES
from kyas.matching.db import decisions, members
from kyas.matching.deferrals import UNTRANSLATED
from kyas.publishing.db import browsing, entries, lookup
from kyas.store.tables.reviews import Label
from kyas.web.api.decisions import Filtered, get_decision, list_decisions
from kyas.web.api.labels import NewLabel, add_label
from kyas.web.dependencies import Deps
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import Cursor, OrBlank, Text
from kyas.web.pages.jobs import ChosenJob, JobInfo
from kyas.web.views import link, redirect, render

router = APIRouter()


@router.get("/decisions")
def stream(
    request: Request, deps: Deps, choice: ChosenJob, which: Filtered, cursor: Cursor | None = None
) -> Response:
    which = replace(which, job=choice.job)
    with deps.store.read() as db:
        newest = browsing.last_decision(db)
    page = list_decisions(deps, which, cursor)
    models = {each.decision.decided_by for each in page.items} | {which.decided_by or RULES}
    return render(
        request,
        "decisions",
        **vars(choice),
        page=page,
        which=which,
        info=JobInfo.of(deps, choice.job),
        outcomes=decisions.OUTCOMES,
        judges=[RULES, PERSON, *sorted(models - {RULES, PERSON})],
        stream=None if cursor else link("api", "decision-stream", after=newest, **vars(which)),
    )


@router.get("/decisions/{decision_id}")
def decision(request: Request, deps: Deps, decision_id: Text) -> Response:
    found = get_decision(deps, decision_id)
    listed = found.listed
    info = JobInfo.of(deps, listed.job)
    refused = listed.outcome in ("defer", "reject") and listed.decision.deferral != UNTRANSLATED
    can_accept = refused and listed.latest and info.writes_entries
    return render(
        request, "decision", job=listed.job, verdict=found, info=info, can_accept=can_accept
    )


@router.post("/decisions/{decision_id}/accept")
def accept(
    deps: Deps, decision_id: Text, category: Annotated[Text | None, OrBlank, Form()] = None
) -> Response:
    label = NewLabel(id=decision_id, label=Label.RIGHT, category=category)
    followed = add_label(deps, label).followed
    now = get_decision(deps, decision_id).history[-1].decision.decision_id
    return redirect("decisions", now, done="saved" if followed else "pending")


@router.get("/find")
def find(deps: Deps, id: Text = "") -> Response:  # noqa: A002
    """Redirect from any id, key or page URL to its decision or its entry."""
    with blaming("id"), deps.store.read() as db:
        target = lookup.find(db, id)[0]
        made = decisions.latest(db, target.candidate_id) if target.candidate_id else None
        if made:
            return redirect("decisions", made.decision_id)
        stored = entries.stored(db, target.subject_id) if target.subject_id else None
        if stored:
            return redirect("entries", stored.entry.entry_id)
        for member in members.of_subject(db, target.subject_id or 0):
            made = decisions.latest(db, member.decided.candidate_id) if member.decided else None
            if made:
                return redirect("decisions", made.decision_id)
    raise RefusalError(404, f"{id!r} has neither a decision nor an entry yet", "id")
