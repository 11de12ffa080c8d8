"""Routes that retract and restore facts."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from kyas.publishing.curation import retraction
from kyas.publishing.curation.retraction import RetractionScope
from kyas.publishing.db import retractions
from kyas.publishing.db.retractions import Retraction
from kyas.web.api.entries import Changed
from kyas.web.dependencies import Deps
from kyas.web.errors import blaming
from kyas.web.fields import Body, Number, Text

router = APIRouter(tags=["retractions"])

Kind = Literal["id", "run", "site"]


class NewRetraction(Body):
    kind: Kind = "id"
    value: Text = Field(description="An entry, record or candidate id, a URL, a run or a host")
    job: Text | None = None
    reason: Text | None = None


@dataclass(frozen=True)
class Effect:
    """Entries and records are given as titles by id."""

    job: str
    what: str
    pages: int
    facts: int
    records: dict[str, str]
    recomposed: dict[str, str]
    withdrawn: dict[str, str]


@dataclass(frozen=True)
class Retracted:
    retractions: list[Retraction]
    followed: bool


@router.get("/retractions")
def list_retractions(deps: Deps) -> list[Retraction]:
    """List the retractions that are in force."""
    with deps.store.read() as db:
        return retractions.list_all(db)


@router.get("/retraction-plan")
def plan_retraction(
    deps: Deps, value: Text, kind: Kind = "id", job: Text | None = None
) -> list[Effect]:
    """Show what a retraction would change, without making it."""
    with blaming("value"):
        plans = retraction.plan(deps.store, RetractionScope(kind, value), job)
    return [
        Effect(p.job, p.what, len(p.pages), p.facts, p.records, p.recomposed, p.withdrawn)
        for p in plans
    ]


@router.post("/retractions")
def retract(deps: Deps, new: NewRetraction) -> Retracted:
    """Retract the facts of an entry, record, page, run or site."""
    with blaming("value"):
        scope = RetractionScope(new.kind, new.value)
        made = retraction.retract(deps.store, scope, new.job, new.reason)
    followed = [deps.apply_changes(each.job) for each in made]
    return Retracted(made, all(followed))


@router.delete("/retractions/{number}")
def restore(deps: Deps, number: Number) -> Changed:
    """Undo a retraction."""
    with blaming("number"):
        made = retraction.find(deps.store, number)
    retraction.restore(deps.store, deps.job(made.job), made)
    return Changed(deps.apply_changes(made.job))
