"""Finds what index builds still hold of the records that have become private."""

from collections.abc import Collection

from sqlalchemy import Connection, func, select

from kyas.store.tables.search import NOW_PRIVATE, builds, ledger


def parts(db: Connection, build_ids: Collection[int]) -> dict[str, list[str]]:
    """Map the key of each such record in these builds to the objectIDs of its parts."""
    query = select(ledger.c.key, ledger.c.parts).filter_by(state=NOW_PRIVATE)
    rows = db.execute(query.where(ledger.c.build_id.in_(build_ids)))
    return {key: list(digests) for key, digests in rows}


def totals(db: Connection) -> dict[str, int]:
    """Count such records by the key of their target."""
    of_builds = ledger.c.build_id.in_(select(builds.c.id))  # which lets the index serve
    query = (
        select(builds.c.target, func.count(ledger.c.key.distinct()))
        .join_from(ledger, builds, builds.c.id == ledger.c.build_id)
        .where(of_builds, ledger.c.state == NOW_PRIVATE)
    )
    return dict(db.execute(query.group_by(builds.c.target)).all())
