"""Entities as they stand after merges."""

from __future__ import annotations

from sqlalchemy import Connection, bindparam, select

from kyas.store.tables.entities import entities

_ROOT = select(entities.c.root_id).where(entities.c.entity_id == bindparam("which"))
_MEMBERS = select(entities.c.entity_id).where(entities.c.root_id == bindparam("root"))
_NAME = select(entities.c.name).where(entities.c.entity_id == bindparam("which"))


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
