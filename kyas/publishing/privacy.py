"""Counts what a job keeps private, and says why."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sqlalchemy import Connection, func, select

from kyas.store import privacy
from kyas.store.tables.flow import candidates, records
from kyas.store.tables.library import members
from kyas.utils.formatting import printable

_HOSTS_NAMED = 3


@dataclass(frozen=True)
class PrivateTotals:
    hosts: list[str] = field(default_factory=list)
    records: int = 0
    candidates: int = 0  # of a job that writes entries


def private_totals(db: Connection, job: str) -> PrivateTotals:
    hosts = privacy.hosts(db, job)
    if not hosts:
        return PrivateTotals()
    own_records = select(func.count()).select_from(records).filter_by(job=job, private=True)
    undecided = select(func.count()).join_from(members, candidates)
    undecided = undecided.filter_by(job=job, private=True, retired=False)
    names = sorted({host.removeprefix("www.") for host in hosts})
    return PrivateTotals(names, db.scalar(own_records) or 0, db.scalar(undecided) or 0)


def private_lines(totals: PrivateTotals) -> Iterator[str]:
    if totals.records:
        yield f"Private records: {totals.records:,} (not sent anywhere, nor in the public search)"
    if totals.candidates:
        yield f"Private candidates: {totals.candidates:,} (no entry uses them)"
    if totals.records or totals.candidates:
        hosts = printable(", ".join(totals.hosts[:_HOSTS_NAMED]))
        more = ", …" if len(totals.hosts) > _HOSTS_NAMED else ""
        yield f"  Sites whose configs have had `auth`, `headers` or `private`: {hosts}{more}"
        yield "  To publish one, put `private: false` in its config and crawl again."
