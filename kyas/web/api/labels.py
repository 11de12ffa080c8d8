"""Routes for the review queues, labels and the error rate."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from kyas.publishing.curation import review_cards
from kyas.publishing.curation.error_rate import AuditReport, audit_report
from kyas.publishing.curation.review_cards import ReviewCard
from kyas.publishing.curation.reviews import Reviewer
from kyas.publishing.db import browsing, lookup
from kyas.store.tables.reviews import Label
from kyas.web.api.entries import Changed
from kyas.web.dependencies import Deps
from kyas.web.errors import blaming
from kyas.web.fields import PAGE_SIZE, Body, Cursor, CursorPage, Limit, Number, Text, paged

router = APIRouter(tags=["labels"])

Queue = Literal["sample", "deferred"]


class NewLabel(Body):
    id: Text = Field(description="Of an entry or a candidate")
    label: Label
    source: Number | None = Field(None, description="The label is for this citation only")
    same_as: Text | None = Field(None, description="For `same`: the other entry or subject")
    category: Text | None = Field(None, description="For `right`: where to file a candidate")


@dataclass(frozen=True)
class Labelled:
    job: str
    candidate_id: str
    source_url: str
    label: Label


@router.get("/jobs/{job}/review")
def list_cards(
    deps: Deps, job: Text, queue: Queue = "sample", cursor: Number = 0, limit: Limit = 20
) -> CursorPage[ReviewCard]:
    """List the audit sample's entries, or the deferred candidates, that need a label."""
    with blaming("job"):
        reviewer = deps.helper(Reviewer, job)
    read = review_cards.sample if queue == "sample" else review_cards.deferred
    cards = list(read(reviewer, limit + 1, cursor))
    return CursorPage(items=cards[:limit], next=cursor + limit if cards[limit:] else None)


@router.get("/jobs/{job}/error-rate")
def get_error_rate(deps: Deps, job: Text) -> AuditReport:
    """Return the job's error rate, estimated from the labelled audit sample."""
    with deps.store.read() as db:
        return audit_report(db, deps.stored_job(job).name)


@router.get("/labels")
def list_labels(
    deps: Deps, job: Text | None = None, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> CursorPage[Labelled]:
    """List labels by candidate. An entry's label appears once for each of its pages."""
    with deps.store.read() as db:
        rows = browsing.of_labels(db, job, cursor, limit + 1)
    return paged(rows, limit, lambda r: Labelled(r.job, r.candidate_id, r.url, Label(r.label)))


@router.post("/labels")
def add_label(deps: Deps, new: NewLabel) -> Changed:
    """Label an entry or a candidate, and apply the label."""
    with blaming("id"):
        with deps.store.read() as db:
            job = lookup.find_one(db, new.id).job
        reviewer = deps.helper(Reviewer, job)
    details = new.model_dump(exclude={"id", "label"}, exclude_none=True)
    with blaming(", ".join(details) or "label"):
        reviewer.label(new.id, new.label, **details)
    return Changed(deps.apply_changes(job))
