"""Routes that read, merge and split entities."""

from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Query
from pydantic import Field

from kyas.matching.db.entities import Assertion, Entity, Tie
from kyas.matching.entities import catalogue, merging, paging, topics
from kyas.matching.entities.merging import Merge, Named, Proposal
from kyas.web.dependencies import Dependencies, Deps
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


def _profile(
    deps: Deps,
    entity: Text,
    kind: Text | None = None,
    topic: Text | None = None,
    cursor: Offset = 0,
    limit: Limit = PAGE_SIZE,
) -> catalogue.EntityProfile:
    _check_topic(deps, topic)
    with blaming("entity"):
        return catalogue.show(
            deps.store, entity, kind=kind, topic=topic, offset=cursor, limit=limit
        )


Profile = Annotated[catalogue.EntityProfile, Depends(_profile)]


@router.get("/entities")
def list_entities(
    deps: Deps,
    q: Annotated[Text, Query(max_length=200)] = "",
    kind: Text | None = None,
    job: Text | None = None,
    topic: Text | None = None,
    cursor: Offset = 0,
    limit: Limit = PAGE_SIZE,
) -> CursorPage[Entity]:
    """List the entities with a name that has every word of `q`, those on most pages first."""
    _check_topic(deps, topic)
    with blaming("kind"):
        page = catalogue.search(
            deps.store, q, kind=kind, job=job, topic=topic, offset=cursor, limit=limit
        )
    return _paged(page)


@router.get("/entities/{entity}")
def get_entity(deps: Deps, entity: Text, kind: Text | None = None) -> ShownEntity:
    """Return an entity with its merges, given its id or any of its names."""
    profile = _profile(deps, entity, kind, limit=0)
    return ShownEntity(profile.entity, profile.merges)


@router.get("/entities/{entity}/assertions")
def list_assertions(profile: Profile) -> CursorPage[Assertion]:
    """List which pages named an entity, how and when. Current assertions come first."""
    return _paged(profile.assertions)


@router.get("/entities/{entity}/relations")
def list_relations(profile: Profile) -> CursorPage[Tie]:
    """List the entities that share records with this one."""
    return _paged(profile.ties)


@router.get("/merges/proposed")
def list_proposals(
    deps: Deps, cursor: Offset = 0, limit: Limit = PAGE_SIZE
) -> CursorPage[Proposal]:
    """List proposed merges: first those that the rule allows, then those that need a person."""
    return _paged(merging.proposals(deps.store, offset=cursor, limit=limit))


@router.post("/merges/proposed")
def merge_proposed(deps: Deps) -> list[Merge]:
    """Make every merge that the rule allows now."""
    return merging.merge_proposed(deps.store)


@router.get("/merges/flagged")
def list_flagged(deps: Deps, cursor: Offset = 0, limit: Limit = PAGE_SIZE) -> CursorPage[Merge]:
    """List the rule's merges for which a second full name has since appeared."""
    return _paged(merging.flagged(deps.store, offset=cursor, limit=limit))


@router.post("/merges")
def merge(deps: Deps, new: NewMerge) -> Merge:
    """Merge an alias into an entity. This also confirms or corrects a merge by the rule."""
    with deps.store.read() as db:
        with blaming("alias"):
            alias = merging.find(db, new.alias, new.kind)
        with blaming("into"):
            into = merging.find(db, new.into, new.kind, like=alias)
    with blaming("alias, into"):
        return merging.merge(deps.store, alias.entity_id, into.entity_id, by_rule=new.by_rule)


@router.post("/splits")
def split(deps: Deps, new: NewSplit) -> Split:
    """Undo an alias's merge, or decline its proposal. The rule never repeats it."""
    with blaming("alias"):
        return Split(*merging.split(deps.store, new.alias, kind=new.kind))


def _check_topic(deps: Dependencies, topic: str | None) -> None:
    """Check the topic first, so that the error names the right parameter."""
    if topic is not None:
        with blaming("topic"), deps.store.read() as db:
            topics.find_topics(db, topic)


def _paged(page: paging.Paged[T]) -> CursorPage[T]:
    end = page.offset + len(page.items)
    return CursorPage(items=page.items, next=end if end < page.total else None)
