"""Proposes, makes and undoes merges. A name is given by its spelling or its id."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection

from kyas.errors import InputError, NotFoundError
from kyas.extraction.entities.initials import stands_for
from kyas.extraction.entities.names import normalise, printable_line
from kyas.matching.db import merges
from kyas.matching.db.merges import Action, EntityName, Request
from kyas.matching.entities.aliases import Aliases
from kyas.matching.entities.paging import LIMIT, Paged, page_of
from kyas.store import Store


@dataclass(frozen=True)
class Named:
    entity_id: str
    name: str


@dataclass(frozen=True)
class Proposal:
    """A suggestion to merge a name with an initial into a full name.

    `into` is None where the rule cannot say which of the `candidates` is meant.
    """

    alias: Named
    into: Named | None
    candidates: list[Named]


@dataclass(frozen=True)
class Merge:
    """A merge of one entity into another, by a rule or a person.

    It is flagged if it has `rivals`: further full names that the initial could stand for.
    """

    alias: Named
    into: Named
    by: Literal["rule", "person"]
    made_at: float
    rivals: list[Named]


def proposals(
    store: Store, *, near: Iterable[str] | None = None, offset: int = 0, limit: int = LIMIT
) -> Paged[Proposal]:
    """Return what the rule would merge, then what it leaves to a person.

    With `near`, only the names related to those ids are considered."""
    with store.read() as db:
        aliases = load_aliases(db, merges.initials(db) if near is None else near)
    found = []
    for initial in filter(aliases.is_unmerged, aliases.initials.values()):
        full, among = aliases.rule_target(initial), aliases.candidates(initial)
        if full or len(among) > 1:
            into = _named(full) if full else None
            found.append(Proposal(_named(initial), into, list(map(_named, among))))
    found.sort(key=lambda proposal: (proposal.into is None, normalise(proposal.alias.name)))
    return page_of(found, offset, limit)


def flagged(
    store: Store, *, near: Iterable[str] | None = None, offset: int = 0, limit: int = LIMIT
) -> Paged[Merge]:
    with store.read() as db:
        aliases = load_aliases(db, merges.initials(db) if near is None else near)
    found = [merge_of(aliases, which) for which in aliases.initials if aliases.rivals(which)]
    return page_of(sorted(found, key=lambda merge: normalise(merge.alias.name)), offset, limit)


def merge(
    store: Store, alias: str, into: str, *, kind: str | None = None, by_rule: bool = False
) -> Merge:
    """Merge a name into another, which also confirms or corrects a merge by the rule.

    With `by_rule`, the rule is checked again in the transaction that writes the merge."""

    def commit(db: Connection) -> Merge:
        one = find(db, alias, kind)
        other = find(db, into, kind, like=one)
        before = load_aliases(db, [one.entity_id, other.entity_id])
        refusal = _refusal(before, one, other)
        if by_rule and not refusal:
            refusal = _rule_refusal(before, one, other)
        if refusal:
            raise InputError(refusal)
        merges.log(db, Action.RULE if by_rule else Action.MERGE, one.entity_id, other.entity_id)
        return merge_of(update_roots(db, [one.entity_id]), one.entity_id)

    return store.write(commit)


def merge_proposed(store: Store) -> list[Merge]:
    """Make every merge that the rule allows at this moment."""

    def commit(db: Connection) -> list[Merge]:
        request = merges.log(db, Action.RULE, None, None)
        aliases = update_roots(db, merges.initials(db))
        return [merge_of(aliases, one) for one, (_, by) in aliases.merged.items() if by == request]

    return store.write(commit)


def split(store: Store, alias: str, *, kind: str | None = None) -> tuple[Named, Named]:
    """Undo or decline a name's merge for good, and return the two names."""

    def commit(db: Connection) -> tuple[Named, Named]:
        one = find(db, alias, kind)
        which = one.entity_id
        before = load_aliases(db, [which])
        other = before.rule_target(one) if which in before.initials else None
        if which in before.merged:
            other = before.names[before.merged[which][0]]
        if other is None:
            own = [repr(before.names[n].name) for n in before.merged if before.root(n) == which]
            hint = f"; split one of its aliases: {', '.join(own)}" if own else ""
            raise InputError(f"{one.name!r} is not merged into anything{hint}")
        merges.log(db, Action.SPLIT, which, other.entity_id)
        update_roots(db, [which])
        return _named(one), _named(other)

    return store.write(commit)


def find(
    db: Connection, reference: str, kind: str | None, like: EntityName | None = None
) -> EntityName:
    found = merges.names(db, "entity_id", [printable_line(reference)])
    found = found or merges.names(db, "key", [normalise(reference)])
    found = [name for name in found if kind in (None, name.kind)]
    found = [name for name in found if like and name.kind == like.kind] or found
    if not found:
        raise NotFoundError(f"no {kind or 'entity'} has the name or id {reference!r}")
    if len(found) > 1:
        choices = ", ".join(sorted(f"{name.kind} {name.entity_id}" for name in found))
        raise InputError(f"{reference!r} is several entities; give a kind or an id: {choices}")
    return found[0]


def load_aliases(db: Connection, ids: Iterable[str], blocks: Iterable[str] = ()) -> Aliases:
    """Load these names and all that are related by the log, or by initial and surname."""
    names: dict[str, EntityName] = {}
    log: set[Request] = merges.global_requests(db)
    new_ids, new_blocks = set(ids), set(blocks)
    seen_ids, seen_blocks = set[str](), set[str]()
    while new_ids or new_blocks:
        found = merges.names(db, "entity_id", new_ids) + merges.names(db, "block", new_blocks)
        names |= {name.entity_id: name for name in found}
        new_ids |= {name.entity_id for name in found}
        asked = merges.requests(db, new_ids)
        log |= asked
        seen_ids |= new_ids
        seen_blocks |= new_blocks
        new_ids = {n for each in asked for n in (each.entity_id, each.other_id) if n} - seen_ids
        new_blocks = {name.block for name in found if name.block} - seen_blocks
    return Aliases(names.values(), sorted(log))


def update_roots(db: Connection, ids: Iterable[str], blocks: Iterable[str] = ()) -> Aliases:
    """Store what the names around these now resolve to."""
    aliases = load_aliases(db, ids, blocks)
    roots = {which: aliases.root(which) for which in aliases.names}
    merges.set_roots(db, {n: root for n, root in roots.items() if root != aliases.names[n].root_id})
    return aliases


def merge_of(aliases: Aliases, entity_id: str) -> Merge:
    into, request = aliases.merged[entity_id]
    return Merge(
        alias=_named(aliases.names[entity_id]),
        into=_named(aliases.names[into]),
        by="rule" if request.action == Action.RULE else "person",
        made_at=request.made_at,
        rivals=list(map(_named, aliases.rivals(entity_id))),
    )


def _refusal(aliases: Aliases, one: EntityName, other: EntityName) -> str | None:
    if one.kind != other.kind:
        return f"{one.name!r} is a {one.kind} and {other.name!r} a {other.kind}"
    if one.entity_id in aliases.path(other.entity_id):
        return f"{one.name!r} and {other.name!r} are one entity already"
    made = merge_of(aliases, one.entity_id) if one.entity_id in aliases.merged else None
    if made and made.by != "rule":
        return f"{one.name!r} is merged into {made.into.name!r}; split it first"
    return None


def _rule_refusal(aliases: Aliases, one: EntityName, other: EntityName) -> str | None:
    among = aliases.candidates(one) if one.entity_id in aliases.initials else []
    if one.entity_id not in aliases.initials:
        cause = "it is not a person's initial and surname"
    elif not aliases.is_unmerged(one):
        cause = "it is part of a merge already"
    elif len(among) > 1:
        cause = f"it could be {' or '.join(repr(name.name) for name in among)}"
    elif not among or not stands_for(one.name, among[0].name):
        cause = "no full name fits it"
    elif aliases.root(among[0].entity_id) != aliases.root(other.entity_id):
        cause = f"the full name that fits it is {among[0].name!r}"
    elif aliases.is_split(one.entity_id, other.entity_id):
        cause = "a person split them"
    else:
        return None
    return f"the rule does not merge {one.name!r} into {other.name!r}: {cause}"


def _named(name: EntityName) -> Named:
    return Named(name.entity_id, name.name)
