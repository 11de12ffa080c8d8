"""The decision stream, and one decision with its reasons."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from kyas.matching.agents.harness import PERSON, RULES
from kyas.matching.agents.scope import UNTRANSLATED
from kyas.matching.db import decisions, members
from kyas.publishing.db import browsing, entries, lookup
from kyas.store.tables.reviews import Label
from kyas.web.api.decisions import Filtered, get_decision, list_decisions
from kyas.web.api.labels import NewLabel, add_label
from kyas.web.dependencies import Injected
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import Cursor, OrBlank, Text
from kyas.web.pages.scope import InScope
from kyas.web.pages.terms import Terms
from kyas.web.views import link, render, see

router = APIRouter()


@router.get("/decisions")
def stream(
    request: Request, deps: Injected, scope: InScope, which: Filtered, cursor: Cursor | None = None
) -> Response:
    which = replace(which, job=scope.job)
    with deps.store.read() as db:
        newest = browsing.last_decision(db)
    page = list_decisions(deps, which, cursor)
    models = {each.decision.decided_by for each in page.items} | {which.decided_by or RULES}
    return render(
        request,
        "decisions",
        **scope.values,
        page=page,
        which=which,
        terms=Terms.of(deps, scope.job),
        outcomes=decisions.OUTCOMES,
        judges=[RULES, PERSON, *sorted(models - {RULES, PERSON})],
        stream=None if cursor else link("api", "decision-stream", after=newest, **vars(which)),
    )


@router.get("/decisions/{decision_id}")
def decision(request: Request, deps: Injected, decision_id: Text) -> Response:
    found = get_decision(deps, decision_id)
    listed, terms = found.listed, Terms.of(deps, found.listed.job)
    refused = listed.outcome in ("defer", "reject") and listed.decision.deferral != UNTRANSLATED
    can_accept = refused and listed.latest and terms.writes_entries
    return render(
        request, "decision", job=listed.job, verdict=found, terms=terms, can_accept=can_accept
    )


@router.post("/decisions/{decision_id}/accept")
def accept(
    deps: Injected, decision_id: Text, category: Annotated[Text | None, OrBlank, Form()] = None
) -> Response:
    followed = add_label(
        deps, NewLabel(id=decision_id, label=Label.RIGHT, category=category)
    ).followed
    now = get_decision(deps, decision_id).history[-1].decision.decision_id
    return see("decisions", now, done="saved" if followed else "pending")


@router.get("/find")
def find(deps: Injected, id: Text = "") -> Response:  # noqa: A002
    """From any id, key or page's URL to its entry or its decision."""
    with blaming("id"), deps.store.read() as db:
        target = lookup.find(db, id)[0]
        if target.candidate_id and (made := decisions.latest(db, target.candidate_id)):
            return see("decisions", made.decision_id)
        if target.subject_id and (stored := entries.stored(db, target.subject_id)):
            return see("entries", stored.entry.entry_id)
        for member in members.of_subject(db, target.subject_id or 0):
            if member.decided and (made := decisions.latest(db, member.decided.candidate_id)):
                return see("decisions", made.decision_id)
    raise RefusalError(404, f"{id!r} has neither a decision nor an entry yet", "id")
