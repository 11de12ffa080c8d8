"""Stores a job's URLs, and the outcome of fetching each."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from hashlib import blake2b
from typing import Any

from sqlalchemy import Connection, bindparam, select, update

from kyas.store.prepared import PreparedQuery, PreparedUpdate
from kyas.store.tables.crawl import UrlState, queues, urls
from kyas.store.tables.flow import detections
from kyas.utils.urls import site_of

MAX_PATH = 10
_CHUNK = 500
_OF_A_PAGE = (
    *("content_hash", "visible_hash", "sketch", "canonical"),
    *("etag", "last_modified", "relevant", "relevance"),
)


class Outcome(StrEnum):
    READ = "read"
    NOINDEX = "noindex"
    DUPLICATE = "duplicate"  # of another URL on its site, by content
    ALIAS = "alias"  # of the URL that it calls canonical
    PART = "part"  # of an article, whose first page has all its text
    POINTER = "pointer"  # Wikipedia's text, read for its references alone
    REDIRECT = "redirect"
    UNSUPPORTED = "unsupported"
    REFUSED = "refused"  # by robots.txt, the address rule or the scope
    GONE = "gone"
    ERROR = "error"  # a retry would not help
    FAILED = "failed"  # a later run tries again

    @property
    def retires(self) -> bool:
        """Return whether what the URL gave before is withdrawn. A failure withdraws nothing."""
        return self not in {Outcome.READ, Outcome.ERROR, Outcome.FAILED}


_ROWS = select(
    urls, queues.c.frontier_id, queues.c.judged, queues.c.relevant.label("host_relevant")
).outerjoin(queues)
_FIND = _ROWS.where(urls.c.key.in_(bindparam("keys", expanding=True)))
_FIND_ONE = _ROWS.where(urls.c.key == bindparam("key"))
_BY_KEY = PreparedUpdate(update(urls).where(urls.c.key == bindparam("which")))
_TWINS = PreparedQuery(
    select(urls.c.url).where(
        urls.c.content_hash == bindparam("content_hash"),
        urls.c.job == bindparam("job"),
        urls.c.outcome == Outcome.READ.value,
    )
)
_NAMES_URL = (urls.c.same_as == bindparam("url")) | (urls.c.canonical == bindparam("url"))
_REPEATS = PreparedQuery(select(urls.c.id).where(_NAMES_URL).limit(1))
_PARENT = PreparedQuery(select(urls.c.parent).where(urls.c.key == bindparam("key")))


def key_of(job: str, name: str) -> bytes:
    return blake2b(f"{job}\n{name}".encode(errors="replace"), digest_size=16).digest()


def find(db: Connection, job: str, wanted: Iterable[str]) -> dict[str, Any]:
    """Return the rows of the known URLs, with their queue's frontier and yield."""
    keys = [key_of(job, url) for url in wanted]
    if len(keys) == 1:  # a list of keys is compiled anew each time
        return {row.url: row for row in db.execute(_FIND_ONE, {"key": keys[0]})}
    return {
        row.url: row
        for start in range(0, len(keys), _CHUNK)
        for row in db.execute(_FIND, {"keys": keys[start : start + _CHUNK]}).all()
    }


def amend(db: Connection, job: str, changes: Sequence[Mapping[str, Any]]) -> int:
    """Change rows. Each change gives `url` and the same further columns."""
    rows = [{**change, "which": key_of(job, change["url"])} for change in changes]
    return _BY_KEY.execute(db, rows)


def record(db: Connection, job: str, url: str, outcome: Outcome, **values: Any) -> None:
    """Store a URL's outcome, whether or not a frontier knows it."""
    row = {
        "url": url,
        "state": UrlState.DONE.value,
        "outcome": outcome.value,
        "fetched_at": time.time(),
        "progress": None,
        "due": False,
        "reason": None,
        "same_as": None,
        "failures": 0,
    }
    if outcome.retires:
        row |= dict.fromkeys(_OF_A_PAGE)
    row |= values
    if not amend(db, job, [row]):
        db.execute(urls.insert(), row | {"job": job, "key": key_of(job, url)})


def finish(db: Connection, job: str, url: str) -> None:
    """Mark a URL as fetched, and leave its outcome as it was."""
    done = {"state": UrlState.DONE.value, "fetched_at": time.time(), "progress": None, "due": False}
    amend(db, job, [{"url": url} | done])


def twins_of(db: Connection, job: str, url: str, content_hash: str) -> list[str]:
    """Return the other URLs of the same site at which this content was read."""
    twins = _TWINS.rows(db, {"job": job, "content_hash": content_hash})
    return [twin for (twin,) in twins if twin != url and site_of(twin) == site_of(url)]


def is_repeated(db: Connection, url: str) -> bool:
    """Return whether another URL redirects to this one, is a copy of it or says so."""
    return _REPEATS.scalar(db, {"url": url}) is not None


def path_to(db: Connection, job: str, parent: str | None) -> list[str]:
    """Return the last pages through which the crawl came, oldest first."""
    path: list[str] = []
    while parent and parent not in path and len(path) < MAX_PATH:
        path.append(parent)
        parent = _PARENT.scalar(db, {"key": key_of(job, parent)})
    return path[::-1]


def export(db: Connection, job: str | None) -> Iterator[dict[str, Any]]:
    names = ("url", "status", "relevant", "relevance", "outcome", "reason", "same_as", "job")
    detected = (detections.c.key == urls.c.key) & (urls.c.outcome == Outcome.READ.value)
    has_note = (urls.c.outcome == Outcome.READ.value) & urls.c.reason.is_not(None)
    query = (
        select(*(urls.c[name] for name in names), detections.c.data)
        .outerjoin_from(urls, detections, detected)
        .where(urls.c.outcome.is_not(None), (urls.c.role != "listing") | has_note)
    )
    if job is not None:
        query = query.where(urls.c.job == job)
    for row in db.execute(query.order_by(urls.c.id).execution_options(yield_per=1000)):
        fields = row._asdict()
        found = fields.pop("data") or {}
        yield fields | {
            "content_domain": found.get("domain"),
            "detection_confidence": found.get("confidence"),
            "detection": found or None,
        }
