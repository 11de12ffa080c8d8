"""The entity service. An entity is given by its id, or by any of its names."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query
from pydantic import Field

from kyas.matching.db.entities import Assertion, Entity, Tie
from kyas.matching.entities import catalogue, merging, paging, topics
from kyas.matching.entities.merging import Merge, Named, Proposal
from kyas.web.dependencies import Dependencies, Injected
from kyas.web.errors import blaming
from kyas.web.fields import PAGE_SIZE, Body, CursorPage, Limit, Offset, Text

router = APIRouter(tags=["entities"])

T = TypeVar("T")


@dataclass(frozen=True)
class ShownEntity:
    entity: Entity
    merges: list[Merge]


@dataclass(frozen=True)
class Split:
    alias: Named
    apart_from: Named


class NewSplit(Body):
    alias: Text
    kind: Text | None = Field(None, description="Picks among entities of one name")


class NewMerge(NewSplit):
    into: Text
    by_rule: bool = Field(False, description="Only if the rule allows it")


@router.get("/entities")
def list_entities(
    deps: Injected,
    q: Annotated[Text, Query(max_length=200)] = "",
    kind: Text | None = None,
    job: Text | None = None,
    topic: Text | None = None,
    cursor: Offset = 0,
    limit: Limit = PAGE_SIZE,
) -> CursorPage[Entity]:
    """Those with each word of `q` in one of their names, the ones on most pages first."""
    _check_topic(deps, topic)
    with blaming("kind"):
        return _paged(
            catalogue.search(
                deps.store, q, kind=kind, job=job, topic=topic, offset=cursor, limit=limit
            )
        )


@router.get("/entities/{entity}")
def get_entity(deps: Injected, entity: Text, kind: Text | None = None) -> ShownEntity:
    """An alias gives the entity that it is merged into."""
    profile = _profile(deps, entity, kind, None, 0, 0)
    return ShownEntity(profile.entity, profile.merges)


@router.get("/entities/{entity}/assertions")
def list_assertions(
    deps: Injected,
    entity: Text,
    kind: Text | None = None,
    topic: Text | None = None,
    cursor: Offset = 0,
    limit: Limit = PAGE_SIZE,
) -> CursorPage[Assertion]:
    """Which page named it, how and when. Those that stand come first."""
    return _paged(_profile(deps, entity, kind, topic, cursor, limit).assertions)


@router.get("/entities/{entity}/relations")
def list_relations(
    deps: Injected,
    entity: Text,
    kind: Text | None = None,
    topic: Text | None = None,
    cursor: Offset = 0,
    limit: Limit = PAGE_SIZE,
) -> CursorPage[Tie]:
    return _paged(_profile(deps, entity, kind, topic, cursor, limit).ties)


@router.get("/merges/proposed")
def list_proposals(
    deps: Injected, cursor: Offset = 0, limit: Limit = PAGE_SIZE
) -> CursorPage[Proposal]:
    """What the rule would merge, then what it leaves to a person."""
    return _paged(merging.proposals(deps.store, offset=cursor, limit=limit))


@router.post("/merges/proposed")
def merge_proposed(deps: Injected) -> list[Merge]:
    """Makes every merge that the rule allows now."""
    return merging.merge_proposed(deps.store)


@router.get("/merges/flagged")
def list_flagged(deps: Injected, cursor: Offset = 0, limit: Limit = PAGE_SIZE) -> CursorPage[Merge]:
    """Merges by the rule for which a second full name has since appeared."""
    return _paged(merging.flagged(deps.store, offset=cursor, limit=limit))


@router.post("/merges")
def merge(deps: Injected, new: NewMerge) -> Merge:
    """Also confirms or corrects a merge by the rule."""
    with deps.store.read() as db:
        with blaming("alias"):
            alias = merging.find(db, new.alias, new.kind)
        with blaming("into"):
            into = merging.find(db, new.into, new.kind, like=alias)
    with blaming("alias, into"):
        return merging.merge(deps.store, alias.entity_id, into.entity_id, by_rule=new.by_rule)


@router.post("/splits")
def split(deps: Injected, new: NewSplit) -> Split:
    """Undoes an alias's merge, or declines its proposal. The rule never makes it again."""
    with blaming("alias"):
        return Split(*merging.split(deps.store, new.alias, kind=new.kind))


def _profile(
    deps: Dependencies, entity: str, kind: str | None, topic: str | None, offset: int, limit: int
) -> catalogue.EntityProfile:
    _check_topic(deps, topic)
    with blaming("entity"):
        return catalogue.show(
            deps.store, entity, kind=kind, topic=topic, offset=offset, limit=limit
        )


def _check_topic(deps: Dependencies, topic: str | None) -> None:
    """On its own, so that the refusal names the right parameter."""
    if topic is not None:
        with blaming("topic"), deps.store.read() as db:
            topics.meant_by(db, topic)


def _paged(page: paging.Paged[T]) -> CursorPage[T]:
    end = page.offset + len(page.items)
    return CursorPage(items=page.items, next=end if end < page.total else None)
