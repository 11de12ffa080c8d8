"""Stores a curator's corrections of a subject."""

from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import Connection, bindparam, delete, insert, select

from kyas.store.tables.curation import corrections


class Kind(StrEnum):
    NAME = "name"
    CATEGORY = "category"
    PROVINCE = "province"
    FACT = "fact"


@dataclass(frozen=True)
class Correction:
    kind: Kind
    instead: str | None  # a category or a province by its id; None drops a fact
    wrong: str = ""  # a fact, as its source has it
    id: int = 0


_OF_SUBJECT = (
    select(corrections)
    .where(corrections.c.subject_id == bindparam("subject"))
    .order_by(corrections.c.id)
)


def of_subject(db: Connection, subject_id: int) -> list[Correction]:
    rows = db.execute(_OF_SUBJECT, {"subject": subject_id})
    return [Correction(Kind(row.kind), row.instead, row.wrong, row.id) for row in rows]


def put(db: Connection, subject_id: int, correction: Correction) -> None:
    """Store a correction in place of an earlier one of the same thing."""
    which = {"subject_id": subject_id, "kind": correction.kind.value, "wrong": correction.wrong}
    db.execute(delete(corrections).filter_by(**which))
    db.execute(insert(corrections).values(instead=correction.instead, **which))


def remove(db: Connection, subject_id: int, number: int) -> None:
    db.execute(delete(corrections).filter_by(subject_id=subject_id, id=number))


def copy(db: Connection, old: int, new: int, *, merged: bool) -> None:
    """Copy the corrections of facts, or all if `merged`, unless the new subject has its own."""
    own = {(each.kind, each.wrong) for each in of_subject(db, new)}
    for each in of_subject(db, old):
        if (merged or each.kind is Kind.FACT) and (each.kind, each.wrong) not in own:
            put(db, new, each)
