"""Routes that read, correct and publish entries."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

from fastapi import APIRouter
from pydantic import Field, model_validator

from kyas.errors import InputError, NotFoundError
from kyas.items import Entry
from kyas.matching.db import corrections
from kyas.matching.db.corrections import Correction
from kyas.publishing.curation.correction import Curator
from kyas.publishing.db import browsing, deliveries, entries
from kyas.publishing.delivery.promotion import promotion_of
from kyas.publishing.entries import citations
from kyas.publishing.entries.citations import Article
from kyas.store.serialise import from_json
from kyas.web.dependencies import Dependencies, Deps
from kyas.web.errors import blaming
from kyas.web.fields import PAGE_SIZE, Body, Cursor, CursorPage, Limit, Number, Text, paged

router = APIRouter(tags=["entries"])


@dataclass(frozen=True)
class EntryListItem:
    job: str
    updated_at: float
    entry: Entry


@dataclass(frozen=True)
class EntryDetail:
    job: str
    updated_at: float
    entry: Entry
    withdrawn: bool
    merged_into: str | None
    label: str | None
    article: Article
    facts: list[str]
    corrections: list[Correction]


@dataclass(frozen=True)
class Changed:
    followed: bool  # false if the stages have yet to apply the change


class NewCorrection(Body):
    name: Text | None = None
    category: Text | None = Field(None, description="Its name or id")
    province: Text | None = Field(None, description="Its name or id")
    fact: Text | None = Field(None, description="Words of a fact to replace with `to`, or drop")
    to: Text | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.to is not None and self.fact is None:
            raise ValueError("`to` needs `fact`")
        if {self.name, self.category, self.province, self.fact} == {None}:
            raise ValueError("give `name`, `category`, `province` or `fact`")
        return self


@router.get("/entries")
def list_entries(
    deps: Deps, job: Text | None = None, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> CursorPage[EntryListItem]:
    """List the entries that are not withdrawn, newest first."""
    with deps.store.read() as db:
        rows = browsing.of_entries(db, job, cursor, limit + 1)
    return paged(
        rows, limit, lambda r: EntryListItem(r.job, r.updated_at, from_json(Entry, r.data))
    )


@router.get("/entries/{entry_id}")
def get_entry(deps: Deps, entry_id: Text) -> EntryDetail:
    """Return an entry, even a withdrawn one, with its quotes and corrections."""
    row = _row(deps, entry_id)
    entry = from_json(Entry, row.data)
    curator = None
    with suppress(InputError):  # an entry is readable without its job's file
        curator = None if row.withdrawn else deps.helper(Curator, row.job)
    with deps.store.read() as db:
        target = entries.get(db, row.merged_into) if row.merged_into else None
        return EntryDetail(
            job=row.job,
            updated_at=row.updated_at,
            entry=entry,
            withdrawn=row.withdrawn,
            merged_into=target.entry_id if target else None,
            label=browsing.label_of(db, row.subject_id),
            article=citations.article(db, row.subject_id, entry),
            facts=curator.read(entry_id).facts if curator else [],
            corrections=corrections.of_subject(db, row.subject_id),
        )


@router.post("/entries/{entry_id}/corrections")
def correct_entry(deps: Deps, entry_id: Text, correction: NewCorrection) -> Changed:
    """Change an entry's name, category or province, or replace or drop a fact."""
    job = _row(deps, entry_id).job
    given = correction.model_dump(exclude_none=True)
    with blaming(", ".join(given)):
        deps.helper(Curator, job).correct(entry_id, **given)
    return Changed(deps.apply_changes(job))


@router.delete("/entries/{entry_id}/corrections/{number}")
def undo_correction(deps: Deps, entry_id: Text, number: Number) -> Changed:
    """Undo one correction of an entry."""
    job = _row(deps, entry_id).job
    with blaming("number"):
        deps.helper(Curator, job).undo(entry_id, number)
    return Changed(deps.apply_changes(job))


@router.post("/entries/{entry_id}/publication")
def publish_entry(deps: Deps, entry_id: Text) -> Changed:
    """Publish an entry to the server's library, as `kyas publish ID` does."""
    row = _row(deps, entry_id)
    config = deps.config
    if row.withdrawn:
        raise InputError(f"entry {entry_id} is withdrawn")
    live = config.model_copy(update={"mode": "live"}) if config.mode == "shadow" else config
    if to := promotion_of(live, deps.job(row.job), deps.store):
        deps.store.write(lambda db: deliveries.promote(db, row.job, [entry_id], to))
    return Changed(deps.apply_changes(row.job))


def _row(deps: Dependencies, entry_id: str) -> Any:
    with deps.store.read() as db:
        row = browsing.entry(db, entry_id)
    if row is None:
        raise NotFoundError(f"there is no entry {entry_id!r}")
    return row
