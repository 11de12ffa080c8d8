"""Looks entities up."""

from dataclasses import dataclass

from kyas.errors import InputError, suggestion
from kyas.extraction.entities.names import normalise, printable_line
from kyas.matching.db import entities
from kyas.matching.db.entities import Assertion, Entity, Tie
from kyas.matching.entities import merging, topics
from kyas.matching.entities.merging import Merge
from kyas.matching.entities.paging import LIMIT, Paged, check, page_of
from kyas.store import Store


@dataclass(frozen=True)
class EntityProfile:
    entity: Entity
    merges: list[Merge]
    ties: Paged[Tie]
    assertions: Paged[Assertion]


def search(
    store: Store,
    text: str = "",
    *,
    kind: str | None = None,
    job: str | None = None,
    topic: str | None = None,
    offset: int = 0,
    limit: int = LIMIT,
) -> Paged[Entity]:
    """Return the entities with each word of `text` in a name, those on most pages first."""
    check(offset, limit)
    with store.read() as db:
        kinds = [] if kind is None else entities.kinds(db)
        if kind is not None and kind not in kinds:
            hint = suggestion(kind, kinds) or (f"; there are {', '.join(kinds)}" if kinds else "")
            raise InputError(f"no entity is of the kind {kind!r}{hint}")
        words = normalise(text).split() or printable_line(text).split()
        on = [] if topic is None else topics.find_topics(db, topic)
        found, total = entities.search(db, words, kind, job, on, offset, limit)
    return Paged(found, total, offset)


def show(
    store: Store,
    reference: str,
    *,
    kind: str | None = None,
    topic: str | None = None,
    offset: int = 0,
    limit: int = LIMIT,
) -> EntityProfile:
    """Return the entity that a name or id resolves to, with a page of its ties and assertions."""
    check(offset, limit)
    with store.read() as db:
        root = merging.find(db, reference, kind).root_id
        aliases = merging.load_aliases(db, [root])
        own = [which for which in aliases.merged if aliases.root(which) == root]
        on = [] if topic is None else topics.find_topics(db, topic)
        found, total = entities.assertions_of(db, root, on, offset, limit)
        return EntityProfile(
            entity=entities.load(db, [root])[0],
            merges=[merging.merge_of(aliases, which) for which in own],
            ties=page_of(entities.ties(db, root, on), offset, limit),
            assertions=Paged(found, total, offset),
        )
