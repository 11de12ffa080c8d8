"""Stores the builds of embedded indices, and their documents."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from kyas.store.tables import fulltext
from kyas.store.tables.search import search_columns, search_documents, shelves

_DROP_BATCH = 2000
_READ_BATCH = 2000

_BUILDS = select(shelves).where(shelves.c.build.in_(bindparam("builds")))
_OWN = search_documents.c.shelf_id == bindparam("build")
_COUNTS = select(search_documents.c.number, search_documents.c.counts).where(_OWN)
_COUNTS_BY_NUMBER = _COUNTS.where(search_documents.c.number.in_(bindparam("numbers")))
_COUNTS_BY_KEY = _COUNTS.where(search_documents.c.key.in_(bindparam("keys")))
_DOCUMENT = select(search_documents.c.document, search_documents.c.counts).where(
    _OWN, search_documents.c.number == bindparam("number")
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
        """Return each field's mean length where it has words, as if `more` were added."""
        return [words / held if held else 1 for words, held in _resized(self.sizes, more, 1)]


class EmbeddedRecord(NamedTuple):
    key: str
    language: str
    lengths: list[int]
    counts: Sequence[Mapping[str, int]]
    tokens: str
    columns: list[Any]
    document: dict[str, Any]


class TermCounts:
    """Reads a record's term counts from their stored text, since a query wants only a few."""

    def __init__(self, stored: str) -> None:
        head, *self._fields = stored.split("\n")
        self.language, *lengths = head.split()
        self.lengths = list(map(int, lengths))

    @staticmethod
    def text(record: EmbeddedRecord) -> str:
        head = " ".join(map(str, [record.language, *record.lengths]))
        fields = ("".join([f" {t}={n}" for t, n in terms.items()]) + " " for terms in record.counts)
        return "\n".join([head, *fields])

    def freq(self, field: int, term: str) -> int:
        text = self._fields[field]
        at = text.find(f" {term}=")
        if at < 0:
            return 0
        start = at + len(term) + 2
        return int(text[start : text.index(" ", start)])


def get(db: Connection, name: str) -> EmbeddedBuild | None:
    return get_many(db, [name]).get(name)


def get_many(db: Connection, names: Collection[str]) -> dict[str, EmbeddedBuild]:
    rows = db.execute(_BUILDS, {"builds": names})
    return {row.build: EmbeddedBuild(*row) for row in rows}


def create(db: Connection, name: str, fields: int) -> None:
    if get(db, name) is None:
        empty = {"revision": 0, "next_number": 0, "records": 0, "languages": []}
        new = insert(shelves).values(build=name, sizes=[[0, 0]] * fields, **empty)
        fulltext.create(db, db.execute(new.returning(shelves.c.id)).scalar_one())


def write(
    db: Connection, name: str, records: Sequence[EmbeddedRecord], removed: Sequence[str]
) -> None:
    build = get(db, name)
    assert build
    keys = [*removed, *(record.key for record in records)]
    old = dict(db.execute(_COUNTS_BY_KEY, {"build": build.id, "keys": keys}).all())
    if old:
        _remove(db, build, list(old))
        fulltext.remove(db, build.id, list(old))
    new = dict(enumerate(records, build.next_number))
    if new:
        _add(db, build, new)
    sizes = _resized(build.sizes, (TermCounts(text).lengths for text in old.values()), -1)
    change = update(shelves).values(
        revision=build.revision + 1,
        next_number=build.next_number + len(new),
        records=build.records + len(new) - len(old),
        languages=sorted({*build.languages, *(record.language for record in records)}),
        sizes=_resized(sizes, (record.lengths for record in records), 1),
    )
    db.execute(change.filter_by(id=build.id))


def drop_some(db: Connection, name: str) -> bool:
    """Delete a batch, so that other writers get their turn, and return whether nothing is left."""
    build = get(db, name)
    if build is None:
        return True
    query = select(search_columns.c.number).filter_by(shelf_id=build.id).limit(_DROP_BATCH)
    if some := db.scalars(query).all():
        _remove(db, build, some)
        return False
    fulltext.drop(db, build.id)
    db.execute(delete(shelves).filter_by(id=build.id))
    return True


def columns(
    db: Connection, build: EmbeddedBuild, start: int
) -> Iterator[tuple[list[int], list[Any]]]:
    """Yield batches of record numbers from `start` on, with the columns of each."""
    query = select(search_columns.c.number, search_columns.c.data).filter_by(shelf_id=build.id)
    span = search_columns.c.number.between(start, build.next_number - 1)
    for rows in db.execute(query.where(span)).partitions(_READ_BATCH):
        yield [row[0] for row in rows], json.loads(f"[{','.join([row[1] for row in rows])}]")


def numbers(db: Connection, build: EmbeddedBuild, below: int) -> list[int]:
    query = select(search_columns.c.number).filter_by(shelf_id=build.id)
    return list(db.scalars(query.where(search_columns.c.number < below)).all())


def counts(db: Connection, build: EmbeddedBuild, wanted: Sequence[int]) -> dict[int, TermCounts]:
    rows = db.execute(_COUNTS_BY_NUMBER, {"build": build.id, "numbers": wanted})
    return {number: TermCounts(text) for number, text in rows.all()}


def document(
    db: Connection, build: EmbeddedBuild, number: int
) -> tuple[dict[str, Any], TermCounts] | None:
    row = db.execute(_DOCUMENT, {"build": build.id, "number": number}).first()
    return (row.document, TermCounts(row.counts)) if row else None


def _add(db: Connection, build: EmbeddedBuild, new: Mapping[int, EmbeddedRecord]) -> None:
    column_rows, document_rows = [], []
    for number, each in new.items():
        row = {"shelf_id": build.id, "number": number}
        column_rows.append(row | {"data": json.dumps(each.columns)})
        text = TermCounts.text(each)
        document_rows.append(row | {"key": each.key, "counts": text, "document": each.document})
    db.execute(insert(search_columns), column_rows)
    db.execute(insert(search_documents), document_rows)
    fulltext.add(db, build.id, {number: each.tokens for number, each in new.items()})


def _remove(db: Connection, build: EmbeddedBuild, old: Sequence[int]) -> None:
    for table in (search_columns, search_documents):
        db.execute(delete(table).where(table.c.shelf_id == build.id, table.c.number.in_(old)))


def _resized(
    sizes: list[list[int]], records: Iterable[Sequence[int]], sign: int
) -> list[list[int]]:
    sizes = [list(size) for size in sizes]
    for lengths in records:
        for size, length in zip(sizes, lengths, strict=True):
            if length:
                size[0] += sign * length
                size[1] += sign
    return sizes
