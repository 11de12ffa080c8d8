"""The hosts whose pages have turned out to need a browser."""

from __future__ import annotations

from sqlalchemy import Connection, select

from kyas.store.engines import upsert
from kyas.store.tables.crawl import rendered_hosts


def hosts(connection: Connection) -> dict[str, float]:
    """Each with the time since which that is known."""
    return {row.host: row.since for row in connection.execute(select(rendered_hosts))}


def remember(connection: Connection, host: str, since: float) -> None:
    insert = upsert(connection, rendered_hosts).on_conflict_do_nothing()
    connection.execute(insert, {"host": host, "since": since})
