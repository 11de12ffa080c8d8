"""Pages whose bodies are still needed."""

import time
from functools import partial
from hashlib import blake2b
from typing import Any

from sqlalchemy import Connection, bindparam, delete, exists, or_, select, true, update

from kyas.documents import Document
from kyas.documents.rules import ContentRules
from kyas.items import Detection, Page, Provenance, Stage
from kyas.store.backlog import FAILED
from kyas.store.engines import put_rows
from kyas.store.prepared import PreparedQuery, PreparedUpdate
from kyas.store.serialise import from_json, to_json
from kyas.store.store import Store
from kyas.store.tables.flow import candidates, pages
from kyas.store.tables.library import contributions, entries
from kyas.store.tables.processes import BACKING_UP
from kyas.store.tables.templates import page_marks

_FINDINGS = (
    "status",
    "crawled_at",
    "relevant",
    "relevance",
    "kind",
    "shape",
    "content_domain",
    "detection_confidence",
    "is_confirmed",
)
_KEPT_HEADERS = (
    "content-type",
    "content-language",
    "x-robots-tag",
    "link",
    "etag",
    "last-modified",
)

_ADVANCE = PreparedUpdate(
    update(pages).where(pages.c.body_key == bindparam("key"), pages.c.stage == bindparam("current"))
)
_SUPERSEDE = PreparedUpdate(
    update(pages)
    .where(pages.c.job == bindparam("owner"), pages.c.url == bindparam("address"))
    .values(stage=None, reason=None)
)
_FORGET = PreparedUpdate(
    delete(pages).where(pages.c.body_key == bindparam("key"), pages.c.stage.is_(None))
)
_IN_AUDIT_SAMPLE = exists().where(
    contributions.c.candidate_id == candidates.c.candidate_id,
    entries.c.subject_id == contributions.c.subject_id,
    entries.c.audit_rank < 1,
)
_UNNEEDED = select(pages.c.body_key).where(
    pages.c.job == bindparam("job"),
    pages.c.stage.is_(None),
    ~BACKING_UP,
    ~exists().where(
        page_marks.c.job == pages.c.job,
        page_marks.c.is_new == true(),
        page_marks.c.url == pages.c.url,
        page_marks.c.keeps_body,
    ),
    ~exists().where(
        candidates.c.job == pages.c.job,
        candidates.c.url == pages.c.url,
        candidates.c.content_hash == pages.c.content_hash,
        ~candidates.c.retired,
        or_(~candidates.c.final, _IN_AUDIT_SAMPLE),
    ),
)
_UNNEEDED_IN_JOB = PreparedQuery(_UNNEEDED)
_UNNEEDED_AT_URL = PreparedQuery(_UNNEEDED.where(pages.c.url == bindparam("url")))


def body_key(job: str, url: str, content_hash: str) -> str:
    """Return a key that a refetch repeats, so a body that a kill left without a row is reused."""
    name = blake2b(f"{job}\n{url}\n{content_hash}".encode(), digest_size=16).hexdigest()
    return f"bodies/{name[:2]}/{name}"


def key_of(job: str, page: Page) -> str:
    return body_key(job, page.url, page.document.content_hash)


def add(db: Connection, job: str, page: Page, stage: Stage | None) -> None:
    """Queue a page, whose body is written, for `stage` in place of any earlier version."""
    supersede(db, job, page.url)
    row = {"stage": stage, "reason": None, "data": to_data(page)}
    identity = {
        "job": job,
        "url": page.url,
        "content_hash": page.document.content_hash,
        "body_key": key_of(job, page),
    }
    put_rows(db, pages, [row | identity], "body_key")


def supersede(db: Connection, job: str, url: str) -> None:
    _SUPERSEDE.execute(db, [{"owner": job, "address": url}])


def reopen(db: Connection, job: str, url: str, content_hash: str, stage: Stage) -> None:
    """Queue a page again, if its body is still kept and no other version of it waits."""
    other = pages.alias()
    busy = exists().where(other.c.job == job, other.c.url == url, other.c.stage.is_not(None))
    kept = pages.c.body_key == body_key(job, url, content_hash)
    db.execute(update(pages).where(kept, ~busy).values(stage=stage, reason=None))


def read_again(db: Connection, job: str, page: Page, stage: Stage) -> None:
    """Store a kept page anew. If it has passed `stage`, it waits for that again."""
    kept = update(pages).where(pages.c.body_key == key_of(job, page))
    db.execute(kept.values(data=to_data(page)))
    has_passed = pages.c.stage.is_(None) | (pages.c.stage == Stage.EXTRACT)
    db.execute(kept.where(has_passed, pages.c.reason.is_(None)).values(stage=stage))


def advance(
    db: Connection, job: str, page: Page, to: Stage | None, reason: str | None = None
) -> bool:
    """Store a page and its next stage. Return False if it has moved on meanwhile."""
    values = {"stage": to, "reason": reason, "data": to_data(page)}
    where = {"key": key_of(job, page), "current": page.waits_for}
    return bool(_ADVANCE.execute(db, [values | where]))


def waiting(store: Store, job: str, stage: Stage, after: int, limit: int) -> list[tuple[int, Page]]:
    """Return the row ids and pages that wait for `stage` and are not held back."""
    query = select(pages).where(
        pages.c.job == job, pages.c.stage == stage, pages.c.reason.is_(None), pages.c.id > after
    )
    while True:
        with store.read() as db:
            rows = db.execute(query.order_by(pages.c.id).limit(limit)).all()
        loaded = ((row.id, load(store, row)) for row in rows)
        found = [(row_id, page) for row_id, page in loaded if page]
        if found or not rows:
            return found


def read_document(store: Store, job: str, url: str, content_hash: str) -> Document | None:
    """Return the cached page behind a candidate, or None once it has been dropped."""
    page = read(store, job, url, content_hash)
    return page.document if page else None


def read(store: Store, job: str, url: str, content_hash: str) -> Page | None:
    key = body_key(job, url, content_hash)
    with store.read() as db:
        row = db.execute(select(pages).where(pages.c.body_key == key)).first()
    return load(store, row) if row else None


def drop_unneeded(store: Store, job: str, url: str | None = None) -> None:
    """Delete the bodies, of one URL or the whole job, that no stage, verdict or audit needs.

    For a whole job, wait until the rows are gone: a PDF is kept while a unit of it has one.
    """
    with store.read() as db:
        query = _UNNEEDED_IN_JOB if url is None else _UNNEEDED_AT_URL
        keys = query.rows(db, {"job": job, "url": url, "now": time.time()})
    deletion = None
    for (key,) in keys:
        # The row goes last, so that a kill in between leaves no body that nothing names.
        store.blobs.delete(key)
        deletion = store.submit(partial(_forget, key))
    if deletion and url is None:
        store.result(deletion)


def _forget(key: str, db: Connection) -> None:
    _FORGET.execute(db, [{"key": key}])


def to_data(page: Page) -> dict[str, Any]:
    """Return all that is stored of a page, besides its URL and its body."""
    headers = page.document.headers
    return {
        "findings": {name: getattr(page, name) for name in _FINDINGS},
        "provenance": to_json(page.provenance),
        "detection": to_json(page.detection) if page.detection else None,
        "headers": {name: headers[name] for name in _KEPT_HEADERS if name in headers},
        "fetched_as": page.document.url,
        "robots_txt": page.document.robots_txt,
        "rules": [page.document.rules.content, page.document.rules.remove],
        "repeated": sorted(page.document.repeated),
    }


def load(store: Store, row: Any) -> Page | None:
    try:
        body = store.blobs.get(row.body_key)
    except FileNotFoundError:
        lost = update(pages).where(pages.c.id == row.id, pages.c.stage.is_not(None))
        reason = f"{FAILED}{store.blobs.missing}"
        store.write(lambda db: db.execute(lost.values(reason=reason)).rowcount)
        return None
    page = from_data(row.url, row.data, body)
    page.waits_for = Stage(row.stage) if row.stage else None
    return page


def from_data(url: str, data: dict[str, Any], body: bytes) -> Page:
    detection = data.get("detection")
    document = Document(data["fetched_as"], body, data["headers"])
    document.robots_txt = data.get("robots_txt", "")
    document.use_rules(ContentRules(*map(tuple, data.get("rules", ()))))
    document.use_template(frozenset(data.get("repeated", ())))
    return Page(
        url=url,
        document=document,
        provenance=from_json(Provenance, data["provenance"]),
        detection=from_json(Detection, detection) if detection else None,
        **data["findings"],
    )
