"""Reads and changes the PDFs, pages and candidates that wait for a stage."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, func, select, update

from kyas.items import Stage
from kyas.store.tables.flow import candidates, pages
from kyas.store.tables.pdfs import pdfs

PAUSED = "paused: "
FAILED = "failed: "
FOR_REEXTRACT = "reading it again may withdraw an entry; `kyas reextract` says which"


@dataclass(frozen=True)
class Waiting:
    stage: Stage
    reason: str | None
    records: int

    @property
    def has_failed(self) -> bool:
        return (self.reason or "").startswith(FAILED)


def waiting(db: Connection, job: str) -> list[Waiting]:
    found = [
        Waiting(Stage(stage), reason, number)
        for table in (pdfs, pages, candidates)
        for stage, reason, number in db.execute(
            select(table.c.stage, table.c.reason, func.count())
            .where(table.c.job == job, table.c.stage.in_(list(Stage)))
            .group_by(table.c.stage, table.c.reason)
        )
    ]
    return sorted(found, key=lambda row: (list(Stage).index(row.stage), -row.records))


def retry(db: Connection, job: str, stages: Collection[Stage], prefix: str) -> int:
    """Let records be tried again. Those that wait for `kyas reextract` need that very prefix."""
    number = 0
    for table in (pdfs, pages, candidates):
        set_aside = table.c.stage.in_(list(stages)) & table.c.reason.startswith(prefix)
        if prefix != FOR_REEXTRACT:
            set_aside &= table.c.reason != FOR_REEXTRACT
        change = update(table).where(table.c.job == job, set_aside).values(reason=None)
        number += db.execute(change).rowcount
    return number


def table_of(stage: Stage) -> Table:
    if stage is Stage.SPLIT:
        return pdfs
    return pages if stage in (Stage.GATE, Stage.CLASSIFY, Stage.EXTRACT) else candidates


def id_of(stage: Stage) -> ColumnElement[str]:
    """Return the column by which a queue names the records of a stage."""
    table = table_of(stage)
    return table.c.candidate_id if table is candidates else table.c.body_key


def row_of(db: Connection, stage: Stage, record_id: str) -> Any:
    """Return a record's row if it waits for this stage and is not held back."""
    table = table_of(stage)
    query = select(table).where(id_of(stage) == record_id)
    return db.execute(query.where(table.c.stage == stage, table.c.reason.is_(None))).first()


def set_aside(db: Connection, stage: Stage, record_id: str, reason: str) -> None:
    table = table_of(stage)
    change = update(table).where(id_of(stage) == record_id)
    db.execute(change.where(table.c.stage == stage).values(reason=reason))


def dead_letters(db: Connection, job: str, stage: Stage) -> Iterator[dict[str, str]]:
    table = table_of(stage)
    query = select(id_of(stage), table.c.url, table.c.reason).order_by(table.c.id)
    query = query.where(table.c.job == job, table.c.stage == stage)
    for which, url, reason in db.execute(query.where(table.c.reason.startswith(FAILED))):
        cause = reason.removeprefix(FAILED)
        yield {"job": job, "stage": stage, "id": which, "url": url, "reason": cause}


def has_at_least(db: Connection, job: str, stage: Stage, number: int) -> bool:
    """Return whether at least `number` records wait for a stage, not counting failed ones."""
    table = table_of(stage)
    live = table.c.reason.is_(None) | table.c.reason.startswith(PAUSED)
    query = select(table.c.id).where(table.c.job == job, table.c.stage == stage, live)
    return db.scalar(query.offset(number - 1).limit(1)) is not None
