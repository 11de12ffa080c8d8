"""What a curator put right about a subject."""

from __future__ import annotations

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


def of_subject(connection: Connection, subject_id: int) -> list[Correction]:
    rows = connection.execute(_OF_SUBJECT, {"subject": subject_id})
    return [Correction(Kind(row.kind), row.instead, row.wrong, row.id) for row in rows]


def put(connection: Connection, subject_id: int, correction: Correction) -> None:
    """In place of an earlier one of the same thing."""
    which = {"subject_id": subject_id, "kind": correction.kind.value, "wrong": correction.wrong}
    connection.execute(delete(corrections).filter_by(**which))
    connection.execute(insert(corrections).values(instead=correction.instead, **which))


def remove(connection: Connection, subject_id: int, number: int) -> None:
    connection.execute(delete(corrections).filter_by(subject_id=subject_id, id=number))


def hand_on(connection: Connection, old: int, new: int, *, merged: bool) -> None:
    """A page takes the corrections of facts to its new subject. The others go only when the old
    subject is `merged` into that. The new subject's own corrections come first."""
    own = {(each.kind, each.wrong) for each in of_subject(connection, new)}
    for each in of_subject(connection, old):
        if (merged or each.kind is Kind.FACT) and (each.kind, each.wrong) not in own:
            put(connection, new, each)
