"""The pages that show entries as they will be published, and the forms that change them."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from kyas.publishing.entries.markup import summary
from kyas.store.tables.reviews import Label
from kyas.web.api import entries, labels, retractions
from kyas.web.api.entries import Changed, NewCorrection
from kyas.web.api.labels import NewLabel
from kyas.web.api.retractions import NewRetraction
from kyas.web.dependencies import Deps
from kyas.web.errors import RefusalError
from kyas.web.fields import Cursor, FormFlag, FormText, Number, Text
from kyas.web.pages.jobs import ChosenJob, JobInfo
from kyas.web.views import redirect, render

router = APIRouter()


@router.get("/entries")
def listing(
    request: Request, deps: Deps, choice: ChosenJob, cursor: Cursor | None = None
) -> Response:
    page = entries.list_entries(deps, choice.job, cursor, 30)
    info = JobInfo.of(deps, choice.job)
    return render(request, "entries", **vars(choice), page=page, info=info, summary=summary)


@router.get("/entries/{entry_id}")
def entry(request: Request, deps: Deps, entry_id: Text) -> Response:
    shown = entries.get_entry(deps, entry_id)
    made = retractions.list_retractions(deps) if shown.withdrawn else []
    return render(
        request,
        "entry",
        job=shown.job,
        shown=shown,
        info=JobInfo.of(deps, shown.job),
        retraction=next((each for each in made if each.what == f"entry {entry_id}"), None),
        can_publish=bool(deps.config.publisher) and shown.entry.mode == "shadow",
    )


@router.post("/entries/{entry_id}/approve")
def approve(deps: Deps, entry_id: Text, publish: FormFlag = False) -> Response:
    changed = labels.add_label(deps, NewLabel(id=entry_id, label=Label.RIGHT))
    return _back(entry_id, entries.publish_entry(deps, entry_id) if publish else changed)


@router.post("/entries/{entry_id}/filing")
def refile(
    deps: Deps,
    entry_id: Text,
    name: FormText = "",
    category: FormText = "",
    province: FormText = "",
) -> Response:
    now = entries.get_entry(deps, entry_id).entry
    changes = {"name": name} if name.strip() != now.title else {}
    changes |= {"category": category} if category not in ("", str(now.field_category)) else {}
    changes |= {"province": province} if province not in ("", str(now.field_province)) else {}
    if not changes:
        return redirect("entries", entry_id)
    return _back(entry_id, entries.correct_entry(deps, entry_id, NewCorrection(**changes)))


@router.post("/entries/{entry_id}/fact")
def correct_fact(
    deps: Deps, entry_id: Text, fact: FormText, to: FormText = "", drop: FormFlag = False
) -> Response:
    if not (drop or to.strip()):
        raise RefusalError(422, "the new fact is empty", "to")
    correction = NewCorrection(fact=fact, to=None if drop else to)
    return _back(entry_id, entries.correct_entry(deps, entry_id, correction))


@router.post("/entries/{entry_id}/undo")
def undo(deps: Deps, entry_id: Text, number: Annotated[Number, Form()]) -> Response:
    return _back(entry_id, entries.undo_correction(deps, entry_id, number))


@router.get("/entries/{entry_id}/retract")
def confirm_retraction(request: Request, deps: Deps, entry_id: Text) -> Response:
    shown = entries.get_entry(deps, entry_id)
    effects = retractions.plan_retraction(deps, entry_id)
    return render(request, "retract", job=shown.job, entry=shown.entry, effects=effects)


@router.post("/entries/{entry_id}/retract")
def retract(deps: Deps, entry_id: Text, reason: FormText = "") -> Response:
    entry = entries.get_entry(deps, entry_id).entry
    new = NewRetraction(value=entry.entry_id, reason=reason.strip() or None)
    return _back(entry_id, Changed(retractions.retract(deps, new).followed))


@router.post("/entries/{entry_id}/restore")
def restore(deps: Deps, entry_id: Text, number: Annotated[Number, Form()]) -> Response:
    return _back(entry_id, retractions.restore(deps, number))


def _back(entry_id: str, changed: Changed) -> Response:
    return redirect("entries", entry_id, done="saved" if changed.followed else "pending")
