"""Reads a job's current records for a feed: its entries, its records, or else its kept pages."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from kyas.documents.pdf import document_url
from kyas.jobs import Job
from kyas.store import privacy
from kyas.store.tables.feeds import kept_pages
from kyas.store.tables.flow import candidates, records
from kyas.store.tables.library import contributions, entries
from kyas.store.tables.search import changes

AT_ONCE = 100


class Listed(NamedTuple):
    """A record without its data."""

    position: int  # where the next listing goes on
    key: str
    serial: int
    job: str


class StoredRecords:
    """Listings hold the records of all jobs, since a filter by job would mislead the planner."""

    def __init__(self, job: Job) -> None:
        if job.entries:
            table, key = entries, entries.c.entry_id
            sources = select(key, candidates.c.url).select_from(entries)
            sources = sources.join(contributions, contributions.c.subject_id == table.c.subject_id)
            sources = sources.join(candidates).where(~entries.c.withdrawn)
        elif job.shapes:
            table, key = records, records.c.candidate_id
            sources = select(key, candidates.c.url).join_from(records, candidates)
        else:
            table, key = kept_pages, kept_pages.c.key
            sources = select(key, kept_pages.c.url)
        self._job = job.name
        self._table = table
        self._key = key
        self._sources = sources

    def oldest_first(self, db: Connection, after: int) -> list[Listed]:
        """List the next records in an order in which none moves when it changes."""
        position = self._table.c.id
        query = select(position, changes.c.key, changes.c.serial, changes.c.job)
        query = query.join_from(self._table, changes, changes.c.key == self._key)
        query = query.where(position > after).order_by(position).limit(AT_ONCE)
        return [Listed(*row) for row in db.execute(query)]

    def changed(self, db: Connection, after: int) -> list[Listed]:
        """List the next records that changed after a serial. Some may be gone."""
        query = select(changes.c.key, changes.c.serial, changes.c.job)
        query = query.where(changes.c.serial > after).order_by(changes.c.serial).limit(AT_ONCE)
        return [Listed(serial, key, serial, job) for key, serial, job in db.execute(query)]

    def sources(self, db: Connection, keys: Collection[str]) -> dict[str, set[str]]:
        """Return the URLs that each record came from, unless it is gone."""
        found = defaultdict(set)
        for key, url in db.execute(self._sources.where(self._key.in_(keys))):
            found[key].add(document_url(url))
        return found

    def data(self, db: Connection, keys: Collection[str]) -> dict[str, dict[str, Any]]:
        query = select(self._key, self._table.c.data).where(self._key.in_(keys))
        found = dict(db.execute(query).all())
        if self._table is kept_pages:  # a record has the mark already
            hosts = privacy.hosts(db, self._job)
            for data in found.values():
                if privacy.comes_from(hosts, data["url"], {}):
                    data["private"] = True
        return found
