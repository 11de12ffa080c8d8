"""Entries as they will look when published, with the forms that change one."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from kyas.publishing.site.markup import summary
from kyas.store.tables.reviews import Label
from kyas.web.api import entries, labels, retractions
from kyas.web.api.entries import Changed, NewCorrection
from kyas.web.api.labels import NewLabel
from kyas.web.api.retractions import NewRetraction
from kyas.web.dependencies import Injected
from kyas.web.errors import RefusalError
from kyas.web.fields import Cursor, Given, Number, Text
from kyas.web.pages.scope import InScope
from kyas.web.pages.terms import Terms
from kyas.web.views import render, see

router = APIRouter()


@router.get("/entries")
def listing(
    request: Request, deps: Injected, scope: InScope, cursor: Cursor | None = None
) -> Response:
    page, terms = entries.list_entries(deps, scope.job, cursor, 30), Terms.of(deps, scope.job)
    return render(request, "entries", **scope.values, page=page, terms=terms, summary=summary)


@router.get("/entries/{entry_id}")
def entry(request: Request, deps: Injected, entry_id: Text) -> Response:
    shown = entries.get_entry(deps, entry_id)
    made = retractions.list_retractions(deps) if shown.withdrawn else []
    return render(
        request,
        "entry",
        job=shown.job,
        shown=shown,
        terms=Terms.of(deps, shown.job),
        retraction=next((each for each in made if each.what == f"entry {entry_id}"), None),
        can_publish=bool(deps.config.publisher) and shown.entry.mode == "shadow",
    )


@router.post("/entries/{entry_id}/approve")
def approve(deps: Injected, entry_id: Text, publish: Annotated[bool, Form()] = False) -> Response:
    changed = labels.add_label(deps, NewLabel(id=entry_id, label=Label.RIGHT))
    return _back(entry_id, entries.publish_entry(deps, entry_id) if publish else changed)


@router.post("/entries/{entry_id}/filing")
def refile(
    deps: Injected, entry_id: Text, name: Given = "", category: Given = "", province: Given = ""
) -> Response:
    now = entries.get_entry(deps, entry_id).entry
    changes = {"name": name} if name.strip() != now.title else {}
    changes |= {"category": category} if category not in ("", str(now.field_category)) else {}
    changes |= {"province": province} if province not in ("", str(now.field_province)) else {}
    if not changes:
        return see("entries", entry_id)
    return _back(entry_id, entries.correct_entry(deps, entry_id, NewCorrection(**changes)))


@router.post("/entries/{entry_id}/fact")
def correct_fact(
    deps: Injected,
    entry_id: Text,
    fact: Given,
    to: Given = "",
    drop: Annotated[bool, Form()] = False,
) -> Response:
    if not (drop or to.strip()):
        raise RefusalError(422, "the new fact is empty", "to")
    correction = NewCorrection(fact=fact, to=None if drop else to)
    return _back(entry_id, entries.correct_entry(deps, entry_id, correction))


@router.post("/entries/{entry_id}/undo")
def undo(deps: Injected, entry_id: Text, number: Annotated[Number, Form()]) -> Response:
    return _back(entry_id, entries.undo_correction(deps, entry_id, number))


@router.get("/entries/{entry_id}/retract")
def confirm_retraction(request: Request, deps: Injected, entry_id: Text) -> Response:
    shown = entries.get_entry(deps, entry_id)
    effects = retractions.plan_retraction(deps, entry_id)
    return render(request, "retract", job=shown.job, entry=shown.entry, effects=effects)


@router.post("/entries/{entry_id}/retract")
def retract(deps: Injected, entry_id: Text, reason: Given = "") -> Response:
    entry = entries.get_entry(deps, entry_id).entry
    new = NewRetraction(value=entry.entry_id, reason=reason.strip() or None)
    return _back(entry_id, Changed(retractions.retract(deps, new).followed))


@router.post("/entries/{entry_id}/restore")
def restore(deps: Injected, entry_id: Text, number: Annotated[Number, Form()]) -> Response:
    return _back(entry_id, retractions.restore(deps, number))


def _back(entry_id: str, changed: Changed) -> Response:
    return see("entries", entry_id, done="saved" if changed.followed else "pending")
