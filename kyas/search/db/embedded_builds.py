"""The builds of embedded indices, and the documents on them."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from kyas.store.tables import fulltext
from kyas.store.tables.search import shelf_columns, shelf_documents, shelves

_DROPPED_AT_ONCE = 2000
_READ_AT_ONCE = 2000

_SHELVES = select(shelves).where(shelves.c.build.in_(bindparam("builds")))
_OWN = shelf_documents.c.shelf_id == bindparam("shelf")
_COUNTS = select(shelf_documents.c.number, shelf_documents.c.counts).where(_OWN)
_COUNTS_BY_NUMBER = _COUNTS.where(shelf_documents.c.number.in_(bindparam("numbers")))
_COUNTS_BY_KEY = _COUNTS.where(shelf_documents.c.key.in_(bindparam("keys")))
_DOCUMENT = select(shelf_documents.c.document, shelf_documents.c.counts).where(
    _OWN, shelf_documents.c.number == bindparam("number")
)


@dataclass(frozen=True)
class EmbeddedBuild:
    id: int
    build: str
    revision: int
    next_number: int
    records: int
    languages: list[str]
    sizes: list[list[int]]

    def averages(self, more: Iterable[Sequence[int]] = ()) -> list[float]:
        """The mean length of each field where it has words, were records of `more` added."""
        return [words / held if held else 1 for words, held in _resized(self.sizes, more, 1)]


class Shelved(NamedTuple):
    key: str
    language: str
    lengths: list[int]
    counts: Sequence[Mapping[str, int]]
    tokens: str
    columns: list[Any]
    document: dict[str, Any]


class Counted:
    """How often a record has each term in each field. It stays the text that it is stored as,
    since a query wants only a few of them."""

    def __init__(self, stored: str) -> None:
        head, *self._fields = stored.split("\n")
        self.language, *lengths = head.split()
        self.lengths = list(map(int, lengths))

    @staticmethod
    def text(record: Shelved) -> str:
        head = " ".join(map(str, [record.language, *record.lengths]))
        fields = ("".join([f" {t}={n}" for t, n in terms.items()]) + " " for terms in record.counts)
        return "\n".join([head, *fields])

    def freq(self, field: int, term: str) -> int:
        text = self._fields[field]
        if (at := text.find(f" {term}=")) < 0:
            return 0
        return int(text[(start := at + len(term) + 2) : text.index(" ", start)])


def get(connection: Connection, build: str) -> EmbeddedBuild | None:
    return get_many(connection, [build]).get(build)


def get_many(connection: Connection, builds: Collection[str]) -> dict[str, EmbeddedBuild]:
    return {
        row.build: EmbeddedBuild(*row) for row in connection.execute(_SHELVES, {"builds": builds})
    }


def create(connection: Connection, build: str, fields: int) -> None:
    if get(connection, build) is None:
        empty = {"revision": 0, "next_number": 0, "records": 0, "languages": []}
        new = insert(shelves).values(build=build, sizes=[[0, 0]] * fields, **empty)
        fulltext.create(connection, connection.execute(new.returning(shelves.c.id)).scalar_one())


def write(
    connection: Connection, build: str, records: Sequence[Shelved], removed: Sequence[str]
) -> None:
    shelf = get(connection, build)
    assert shelf
    keys = [*removed, *(record.key for record in records)]
    old = dict(connection.execute(_COUNTS_BY_KEY, {"shelf": shelf.id, "keys": keys}).all())
    if old:
        _remove(connection, shelf, list(old))
        fulltext.remove(connection, shelf.id, list(old))
    if new := dict(enumerate(records, shelf.next_number)):
        _add(connection, shelf, new)
    sizes = _resized(shelf.sizes, (Counted(text).lengths for text in old.values()), -1)
    change = update(shelves).values(
        revision=shelf.revision + 1,
        next_number=shelf.next_number + len(new),
        records=shelf.records + len(new) - len(old),
        languages=sorted({*shelf.languages, *(record.language for record in records)}),
        sizes=_resized(sizes, (record.lengths for record in records), 1),
    )
    connection.execute(change.filter_by(id=shelf.id))


def drop_some(connection: Connection, build: str) -> bool:
    """In steps, so that other writers get their turn. True once nothing is left."""
    if (shelf := get(connection, build)) is None:
        return True
    query = select(shelf_columns.c.number).filter_by(shelf_id=shelf.id).limit(_DROPPED_AT_ONCE)
    if some := connection.scalars(query).all():
        _remove(connection, shelf, some)
        return False
    fulltext.drop(connection, shelf.id)
    connection.execute(delete(shelves).filter_by(id=shelf.id))
    return True


def columns(
    connection: Connection, shelf: EmbeddedBuild, start: int
) -> Iterator[tuple[list[int], list[Any]]]:
    """The numbers from `start` on, and what each has, in batches."""
    query = select(shelf_columns.c.number, shelf_columns.c.data).filter_by(shelf_id=shelf.id)
    span = shelf_columns.c.number.between(start, shelf.next_number - 1)
    for rows in connection.execute(query.where(span)).partitions(_READ_AT_ONCE):
        yield [row[0] for row in rows], json.loads(f"[{','.join([row[1] for row in rows])}]")


def numbers(connection: Connection, shelf: EmbeddedBuild, below: int) -> list[int]:
    query = select(shelf_columns.c.number).filter_by(shelf_id=shelf.id)
    return list(connection.scalars(query.where(shelf_columns.c.number < below)).all())


def counts(
    connection: Connection, shelf: EmbeddedBuild, wanted: Sequence[int]
) -> dict[int, Counted]:
    rows = connection.execute(_COUNTS_BY_NUMBER, {"shelf": shelf.id, "numbers": wanted})
    return {number: Counted(text) for number, text in rows.all()}


def document(
    connection: Connection, shelf: EmbeddedBuild, number: int
) -> tuple[dict[str, Any], Counted] | None:
    row = connection.execute(_DOCUMENT, {"shelf": shelf.id, "number": number}).first()
    return (row.document, Counted(row.counts)) if row else None


def _add(connection: Connection, shelf: EmbeddedBuild, new: Mapping[int, Shelved]) -> None:
    places = [({"shelf_id": shelf.id, "number": number}, each) for number, each in new.items()]
    connection.execute(
        insert(shelf_columns), [at | {"data": json.dumps(each.columns)} for at, each in places]
    )
    connection.execute(
        insert(shelf_documents),
        [
            at | {"key": each.key, "counts": Counted.text(each), "document": each.document}
            for at, each in places
        ],
    )
    fulltext.add(connection, shelf.id, {number: each.tokens for number, each in new.items()})


def _remove(connection: Connection, shelf: EmbeddedBuild, old: Sequence[int]) -> None:
    for table in (shelf_columns, shelf_documents):
        connection.execute(
            delete(table).filter_by(shelf_id=shelf.id).where(table.c.number.in_(old))
        )


def _resized(
    sizes: list[list[int]], records: Iterable[Sequence[int]], sign: int
) -> list[list[int]]:
    sizes = [list(size) for size in sizes]
    for lengths in records:
        for size, length in zip(sizes, lengths, strict=True):
            size[0] += sign * length
            size[1] += sign * bool(length)
    return sizes
