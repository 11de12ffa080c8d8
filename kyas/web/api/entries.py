"""Entries, and what a curator does to one."""

from __future__ import annotations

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
from kyas.web.dependencies import Dependencies, Injected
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
    followed: bool  # false while the stages still have to carry the change out


class NewCorrection(Body):
    name: Text | None = None
    category: Text | None = Field(None, description="Its name or id")
    province: Text | None = Field(None, description="Its name or id")
    fact: Text | None = Field(None, description="Some words of the fact; without `to` it goes")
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
    deps: Injected, job: Text | None = None, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> CursorPage[EntryListItem]:
    with deps.store.read() as db:
        rows = browsing.of_entries(db, job, cursor, limit + 1)
    return paged(
        rows, limit, lambda r: EntryListItem(r.job, r.updated_at, from_json(Entry, r.data))
    )


@router.get("/entries/{entry_id}")
def get_entry(deps: Injected, entry_id: Text) -> EntryDetail:
    """With the quotes behind each citation. A withdrawn entry is given as it last stood."""
    row = _row(deps, entry_id)
    entry = from_json(Entry, row.data)
    curator = None
    with suppress(InputError):  # without its job's file it can still be read
        curator = None if row.withdrawn else deps.kept(Curator, row.job)
    with deps.store.read() as db:
        heir = entries.get(db, row.merged_into) if row.merged_into else None
        return EntryDetail(
            job=row.job,
            updated_at=row.updated_at,
            entry=entry,
            withdrawn=row.withdrawn,
            merged_into=heir.entry_id if heir else None,
            label=browsing.label_of(db, row.subject_id),
            article=citations.article(db, row.subject_id, entry),
            facts=curator.read(entry_id).facts if curator else [],
            corrections=corrections.of_subject(db, row.subject_id),
        )


@router.post("/entries/{entry_id}/corrections")
def correct_entry(deps: Injected, entry_id: Text, correction: NewCorrection) -> Changed:
    job, given = _row(deps, entry_id).job, correction.model_dump(exclude_none=True)
    with blaming(", ".join(given)):
        deps.kept(Curator, job).correct(entry_id, **given)
    return Changed(deps.follow(job))


@router.delete("/entries/{entry_id}/corrections/{number}")
def undo_correction(deps: Injected, entry_id: Text, number: Number) -> Changed:
    job = _row(deps, entry_id).job
    with blaming("number"):
        deps.kept(Curator, job).undo(entry_id, number)
    return Changed(deps.follow(job))


@router.post("/entries/{entry_id}/publication")
def publish_entry(deps: Injected, entry_id: Text) -> Changed:
    """As `kyas publish ID`: it goes to the library that the server's settings name."""
    row, config = _row(deps, entry_id), deps.config
    if row.withdrawn:
        raise InputError(f"entry {entry_id} is withdrawn")
    live = config.model_copy(update={"mode": "live"}) if config.mode == "shadow" else config
    if to := promotion_of(live, deps.job(row.job), deps.store):
        deps.store.write(lambda db: deliveries.promote(db, row.job, [entry_id], to))
    return Changed(deps.follow(row.job))


def _row(deps: Dependencies, entry_id: str) -> Any:
    with deps.store.read() as db:
        if (row := browsing.entry(db, entry_id)) is None:
            raise NotFoundError(f"there is no entry {entry_id!r}")
    return row
