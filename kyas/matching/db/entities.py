"""Reads entities, with their merges applied."""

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
_ASSERTED = entities.join(assertions, assertions.c.entity_id == entities.c.entity_id)
_PAGES = func.count(distinct(case((STANDING, assertions.c.url))))


def resolve(db: Connection, entity_id: str) -> str:
    """Return the id that an entity is merged into, or else its own."""
    return db.scalar(_ROOT, {"which": entity_id}) or entity_id


def merged_ids(db: Connection, entity_id: str) -> list[str]:
    """Return every id that resolves to the same entity as this one, the root first."""
    root = resolve(db, entity_id)
    return [root, *sorted(set(db.scalars(_MEMBERS, {"root": root})) - {root})]


def name_of(db: Connection, entity_id: str) -> str | None:
    """Return the name of this id, merged or not. It outlives its pages, unless retracted."""
    name: str | None = db.scalar(_NAME, {"which": entity_id})
    return name


def kinds(db: Connection) -> list[str]:
    return sorted(db.scalars(select(entities.c.kind).distinct()))


def topics(db: Connection) -> list[str]:
    """Return the topics of the standing assertions."""
    return sorted(db.scalars(select(_topics(db).c.value).distinct()))


def search(
    db: Connection,
    words: Sequence[str],
    kind: str | None,
    job: str | None,
    on: Sequence[str],
    offset: int,
    limit: int,
) -> tuple[list[Entity], int]:
    """Return a page of the entities with a standing assertion, and their total."""
    query = _current(job).where(*_topic_filter(db, on)).add_columns(func.count().over())
    if kind is not None:
        query = query.where(entities.c.kind == kind)
    if words:
        named = entities.alias()
        has = (named.c.key.contains(word, autoescape=True) for word in words)
        query = query.where(entities.c.root_id.in_(select(named.c.root_id).where(*has)))
    order = (_PAGES.desc(), func.min(entities.c.key), entities.c.root_id)
    rows = db.execute(query.order_by(*order).offset(offset).limit(limit)).all()
    first = rows or db.execute(query.limit(1)).all()
    return load(db, [row[0] for row in rows]), first[0][1] if first else 0


def load(db: Connection, roots: Sequence[str]) -> list[Entity]:
    found = {}
    for chunk in chunks(roots):
        asserted = (
            select(entities.c.root_id).select_from(_ASSERTED).where(entities.c.root_id.in_(chunk))
        )
        asserted = asserted.where(~assertions.c.retracted).group_by(entities.c.root_id)
        pages = {row[0]: row[1] for row in db.execute(asserted.add_columns(_PAGES))}
        spellings = defaultdict(set)
        spelt = asserted.add_columns(assertions.c.name).group_by(assertions.c.name)
        for root, name in db.execute(spelt):
            spellings[root].add(name)
        for row in db.execute(select(entities).where(entities.c.entity_id.in_(chunk))):
            root = row.entity_id
            aliases = sorted(spellings[root] - {row.name})
            found[root] = Entity(root, row.kind, row.name, aliases, pages.get(root, 0))
    return [found[root] for root in roots if root in found]


def assertions_of(
    db: Connection, root: str, on: Sequence[str], offset: int, limit: int
) -> tuple[list[Assertion], int]:
    """Return a page of an entity's assertions, the standing ones first, and their total."""
    query = select(*(assertions.c[field.name] for field in fields(Assertion))).select_from(
        _ASSERTED
    )
    query = query.where(entities.c.root_id == root, ~assertions.c.retracted, *_topic_filter(db, on))
    total = db.scalar(select(func.count()).select_from(query.subquery())) or 0
    query = query.order_by(STANDING.desc(), assertions.c.id.desc()).offset(offset).limit(limit)
    return [Assertion(*row) for row in db.execute(query)], total


def pages_naming(db: Connection, entity_id: str, limit: int) -> list[str]:
    """Return the URLs of a few pages that give exactly this name."""
    query = select(assertions.c.url).filter_by(entity_id=entity_id, retracted=False).limit(limit)
    return list(dict.fromkeys(db.scalars(query)))


def ties(db: Connection, root: str, on: Sequence[str]) -> list[Tie]:
    """Return the related entities, those with most records first."""
    beside, named, other = assertions.alias(), entities.alias(), entities.alias()
    about = (assertions.c.role, beside.c.role, other.c.entity_id, other.c.name)
    both = (cast(assertions.c.topics, Text), cast(beside.c.topics, Text))
    query = (
        select(*about, *both, func.count(distinct(assertions.c.candidate_id)))
        .select_from(_ASSERTED)
        .join(beside, beside.c.candidate_id == assertions.c.candidate_id)
        .join(named, named.c.entity_id == beside.c.entity_id)
        .join(other, other.c.entity_id == named.c.root_id)
        .where(entities.c.root_id == root, named.c.root_id != root, *_topic_filter(db, on))
        .where(
            STANDING, beside.c.superseded_at.is_(None), assertions.c.relation | beside.c.relation
        )
        .group_by(*about, *both)
    )
    records: Counter[tuple[str, str, str, str]] = Counter()
    seen: defaultdict[tuple[str, str, str, str], Counter[str]] = defaultdict(Counter)
    for own_role, role, entity_id, name, own, theirs, number in db.execute(query):
        key = (own_role, role, entity_id, name)
        records[key] += number
        seen[key].update(dict.fromkeys(json.loads(own) + json.loads(theirs), number))
    found = [
        Tie(*key, number, sorted(sorted(seen[key]), key=seen[key].__getitem__, reverse=True))
        for key, number in records.items()
    ]
    return sorted(found, key=lambda tie: (-tie.records, tie.name, tie.role, tie.own_role))


def export(db: Connection, job: str | None) -> Iterator[dict[str, Any]]:
    order = (func.min(entities.c.kind), func.min(entities.c.key), entities.c.root_id)
    for chunk in chunks(db.scalars(_current(job).order_by(*order))):
        yield from map(asdict, load(db, chunk))


def _topics(db: Connection) -> Subquery:
    """Select a row for each topic of each standing assertion."""
    asserted = assertions.alias()
    unnest = func.json_each if db.dialect.name == "sqlite" else func.json_array_elements_text
    each = unnest(asserted.c.topics).table_valued("value")
    query = select(each.c.value, asserted.c.candidate_id).select_from(asserted).join(each, true())
    return query.where(asserted.c.superseded_at.is_(None)).subquery()


def _topic_filter(db: Connection, wanted: Sequence[str]) -> list[ColumnElement[bool]]:
    """Match everything that a record names, if one of its relations has a wanted topic."""
    if not wanted:
        return []
    rows = _topics(db)
    on_topic = select(rows.c.candidate_id).where(rows.c.value.in_(wanted))
    return [STANDING, assertions.c.candidate_id.in_(on_topic)]


def _current(job: str | None) -> Select[str]:
    query = select(entities.c.root_id).select_from(_ASSERTED).where(STANDING)
    if job is not None:
        query = query.where(assertions.c.job == job)
    return query.group_by(entities.c.root_id)
