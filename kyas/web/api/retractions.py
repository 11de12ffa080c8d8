"""Taking back what a run, a site or an entry's pages gave."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from kyas.publishing.curation import retraction
from kyas.publishing.curation.retraction import Scope
from kyas.publishing.db import retractions
from kyas.publishing.db.retractions import Retraction
from kyas.web.api.entries import Changed
from kyas.web.dependencies import AtDesk
from kyas.web.errors import blaming
from kyas.web.fields import Body, Number, Text

router = APIRouter(tags=["retractions"])

Kind = Literal["id", "run", "site"]


class NewRetraction(Body):
    kind: Kind = "id"
    value: Text = Field(
        description="An entry's, record's or candidate's id, a URL, a run or a host"
    )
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
def list_retractions(desk: AtDesk) -> list[Retraction]:
    with desk.store.read() as db:
        return retractions.standing(db)


@router.get("/retraction-plan")
def plan_retraction(
    desk: AtDesk, value: Text, kind: Kind = "id", job: Text | None = None
) -> list[Effect]:
    """What a retraction would do. It changes nothing."""
    with blaming("value"):
        plans = retraction.plan(desk.store, Scope(kind, value), job)
    return [
        Effect(p.job, p.what, len(p.pages), p.facts, p.records, p.recomposed, p.withdrawn)
        for p in plans
    ]


@router.post("/retractions")
def retract(desk: AtDesk, new: NewRetraction) -> Retracted:
    with blaming("value"):
        made = retraction.retract(desk.store, Scope(new.kind, new.value), new.job, new.reason)
    followed = [desk.follow(each.job) for each in made]
    return Retracted(made, all(followed))


@router.delete("/retractions/{number}")
def restore(desk: AtDesk, number: Number) -> Changed:
    with blaming("number"):
        made = retraction.find(desk.store, number)
    retraction.restore(desk.store, desk.job(made.job), made)
    return Changed(desk.follow(made.job))
