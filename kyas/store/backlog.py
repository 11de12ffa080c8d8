"""What waits at the stages: PDFs, pages and candidates alike."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, func, select, update

from kyas.items import Stage
from kyas.store.tables.flow import candidates, pages
from kyas.store.tables.pdfs import pdfs

PAUSED = "paused: "
FAILED = "failed: "


@dataclass(frozen=True)
class Waiting:
    stage: Stage
    reason: str | None
    records: int


def waiting(connection: Connection, job: str) -> list[Waiting]:
    found = [
        Waiting(Stage(stage), reason, number)
        for table in (pdfs, pages, candidates)
        for stage, reason, number in connection.execute(
            select(table.c.stage, table.c.reason, func.count())
            .where(table.c.job == job, table.c.stage.in_(list(Stage)))
            .group_by(table.c.stage, table.c.reason)
        )
    ]
    return sorted(found, key=lambda row: (list(Stage).index(row.stage), -row.records))


def retry(connection: Connection, job: str, stages: Collection[Stage], prefix: str) -> None:
    for table in (pdfs, pages, candidates):
        set_aside = table.c.stage.in_(list(stages)) & table.c.reason.startswith(prefix)
        connection.execute(update(table).where(table.c.job == job, set_aside).values(reason=None))
