"""Entities as they stand after merges."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Subquery,
    Text,
    bindparam,
    case,
    cast,
    distinct,
    func,
    select,
    true,
)

from kyas.matching.db.assertions import STANDING
from kyas.matching.db.merges import chunks
from kyas.store.tables.entities import assertions, entities


@dataclass(frozen=True)
class Entity:
    entity_id: str
    kind: str
    name: str
    aliases: list[str]
    pages: int  # that name it now


@dataclass(frozen=True)
class Assertion:
    name: str
    role: str
    topics: list[str]
    job: str
    url: str
    candidate_id: str
    run_id: int
    fingerprint: str
    content_hash: str
    asserted_at: float
    superseded_at: float | None


@dataclass(frozen=True)
class Tie:
    """Another entity of the same records, where one of the two is there by a relation."""

    own_role: str
    role: str
    entity_id: str
    name: str
    records: int
    topics: list[str]  # the commonest first


_ROOT = select(entities.c.root_id).where(entities.c.entity_id == bindparam("which"))
_MEMBERS = select(entities.c.entity_id).where(entities.c.root_id == bindparam("root"))
_NAME = select(entities.c.name).where(entities.c.entity_id == bindparam("which"))
_SAID = entities.join(assertions, assertions.c.entity_id == entities.c.entity_id)
_PAGES = func.count(distinct(case((STANDING, assertions.c.url))))


def resolve(connection: Connection, entity_id: str) -> str:
    """The entity that this id now stands for: itself, unless it is merged into another."""
    return connection.scalar(_ROOT, {"which": entity_id}) or entity_id


def merged_ids(connection: Connection, entity_id: str) -> list[str]:
    """Every id that resolves to the same entity as this one, that entity's own first."""
    root = resolve(connection, entity_id)
    return [root, *sorted(set(connection.scalars(_MEMBERS, {"root": root})) - {root})]


def name_of(connection: Connection, entity_id: str) -> str | None:
    """Of this very id, merged or not. A name outlives its pages, but not their retraction."""
    name: str | None = connection.scalar(_NAME, {"which": entity_id})
    return name


def kinds(connection: Connection) -> list[str]:
    return sorted(connection.scalars(select(entities.c.kind).distinct()))


def topics(connection: Connection) -> list[str]:
    """Those that some record is on now."""
    return sorted(connection.scalars(select(_topics(connection).c.value).distinct()))


def search(
    connection: Connection,
    words: Sequence[str],
    kind: str | None,
    job: str | None,
    on: Sequence[str],
    offset: int,
    limit: int,
) -> tuple[list[Entity], int]:
    """A page of those that some page names now, and how many there are."""
    query = _current(job).where(*_on(connection, on)).add_columns(func.count().over())
    if kind is not None:
        query = query.where(entities.c.kind == kind)
    if words:
        named = entities.alias()
        has = (named.c.key.contains(word, autoescape=True) for word in words)
        query = query.where(entities.c.root_id.in_(select(named.c.root_id).where(*has)))
    order = (_PAGES.desc(), func.min(entities.c.key), entities.c.root_id)
    rows = connection.execute(query.order_by(*order).offset(offset).limit(limit)).all()
    first = rows or connection.execute(query.limit(1)).all()
    return load(connection, [row[0] for row in rows]), first[0][1] if first else 0


def load(connection: Connection, roots: Sequence[str]) -> list[Entity]:
    found = {}
    for some in chunks(roots):
        said = select(entities.c.root_id).select_from(_SAID).where(entities.c.root_id.in_(some))
        said = said.where(~assertions.c.retracted).group_by(entities.c.root_id)
        pages = {row[0]: row[1] for row in connection.execute(said.add_columns(_PAGES))}
        spellings = defaultdict(set)
        spelt = said.add_columns(assertions.c.name).group_by(assertions.c.name)
        for root, name in connection.execute(spelt):
            spellings[root].add(name)
        for row in connection.execute(select(entities).where(entities.c.entity_id.in_(some))):
            root = row.entity_id
            aliases = sorted(spellings[root] - {row.name})
            found[root] = Entity(root, row.kind, row.name, aliases, pages.get(root, 0))
    return [found[root] for root in roots if root in found]


def said_of(
    connection: Connection, root: str, on: Sequence[str], offset: int, limit: int
) -> tuple[list[Assertion], int]:
    """A page of its assertions, those that stand first, and how many there are."""
    query = select(*(assertions.c[field.name] for field in fields(Assertion))).select_from(_SAID)
    query = query.where(entities.c.root_id == root, ~assertions.c.retracted, *_on(connection, on))
    total = connection.scalar(select(func.count()).select_from(query.subquery())) or 0
    query = query.order_by(STANDING.desc(), assertions.c.id.desc()).offset(offset).limit(limit)
    return [Assertion(*row) for row in connection.execute(query)], total


def pages_naming(connection: Connection, entity_id: str, limit: int) -> list[str]:
    """The URLs of a few pages that give this very name."""
    query = select(assertions.c.url).filter_by(entity_id=entity_id, retracted=False).limit(limit)
    return list(dict.fromkeys(connection.scalars(query)))


def ties(connection: Connection, root: str, on: Sequence[str]) -> list[Tie]:
    """Those with most records first."""
    beside, named, other = assertions.alias(), entities.alias(), entities.alias()
    about = (assertions.c.role, beside.c.role, other.c.entity_id, other.c.name)
    both = (cast(assertions.c.topics, Text), cast(beside.c.topics, Text))
    query = (
        select(*about, *both, func.count(distinct(assertions.c.candidate_id)))
        .select_from(_SAID)
        .join(beside, beside.c.candidate_id == assertions.c.candidate_id)
        .join(named, named.c.entity_id == beside.c.entity_id)
        .join(other, other.c.entity_id == named.c.root_id)
        .where(entities.c.root_id == root, named.c.root_id != root, *_on(connection, on))
        .where(
            STANDING, beside.c.superseded_at.is_(None), assertions.c.relation | beside.c.relation
        )
        .group_by(*about, *both)
    )
    records: Counter[tuple[str, str, str, str]] = Counter()
    seen: defaultdict[tuple[str, str, str, str], Counter[str]] = defaultdict(Counter)
    for own_role, role, entity_id, name, own, theirs, number in connection.execute(query):
        records[key := (own_role, role, entity_id, name)] += number
        seen[key].update(dict.fromkeys(json.loads(own) + json.loads(theirs), number))
    found = [
        Tie(*key, number, sorted(sorted(seen[key]), key=seen[key].__getitem__, reverse=True))
        for key, number in records.items()
    ]
    return sorted(found, key=lambda tie: (-tie.records, tie.name, tie.role, tie.own_role))


def export(connection: Connection, job: str | None) -> Iterator[dict[str, Any]]:
    order = (func.min(entities.c.kind), func.min(entities.c.key), entities.c.root_id)
    for some in chunks(connection.scalars(_current(job).order_by(*order))):
        yield from map(asdict, load(connection, some))


def _topics(connection: Connection) -> Subquery:
    """A row for each topic of each standing assertion."""
    said, is_file = assertions.alias(), connection.dialect.name == "sqlite"
    unnest = func.json_each if is_file else func.json_array_elements_text
    each = unnest(said.c.topics).table_valued("value")
    query = select(each.c.value, said.c.candidate_id).select_from(said).join(each, true())
    return query.where(said.c.superseded_at.is_(None)).subquery()


def _on(connection: Connection, wanted: Sequence[str]) -> list[ColumnElement[bool]]:
    """A topic is stored with a relation, and holds for all that the same record names."""
    if not wanted:
        return []
    rows = _topics(connection)
    return [
        STANDING,
        assertions.c.candidate_id.in_(select(rows.c.candidate_id).where(rows.c.value.in_(wanted))),
    ]


def _current(job: str | None) -> Select[str]:
    query = select(entities.c.root_id).select_from(_SAID).where(STANDING)
    if job is not None:
        query = query.where(assertions.c.job == job)
    return query.group_by(entities.c.root_id)
