"""The votes on each page, which outlive its body."""

from sqlalchemy import Connection, bindparam, select

from kyas.items import Detection
from kyas.store.prepared import PreparedUpdate
from kyas.store.serialise import to_json
from kyas.store.tables.crawl import urls
from kyas.store.tables.flow import detections
from kyas.store.urls import Outcome, key_of

_INSERT = PreparedUpdate(detections.insert())
_REPLACE = PreparedUpdate(detections.update().where(detections.c.key == bindparam("which")))
_SAMPLE = (
    select(urls.c.url, detections.c.data)
    .join_from(detections, urls, urls.c.key == detections.c.key)
    .where(
        detections.c.path_group == bindparam("group"),
        urls.c.job == bindparam("job"),
        urls.c.outcome == Outcome.READ.value,
    )
    .order_by(detections.c.rank)
)


def put(
    db: Connection, job: str, url: str, detection: Detection, group: str | None, rank: int
) -> None:
    key = key_of(job, url)
    row = {"data": to_json(detection), "path_group": group, "rank": rank if group else None}
    if not _REPLACE.execute(db, [row | {"which": key}]):
        _INSERT.execute(db, [row | {"key": key}])


def sample(db: Connection, job: str, group: str, limit: int) -> list[tuple[str, str]]:
    """Return the first pages of a path group, each with its domain."""
    rows = db.execute(_SAMPLE.limit(limit), {"job": job, "group": group})
    return [(row.url, row.data["domain"]) for row in rows]
