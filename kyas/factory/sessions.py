"""Stores the factory's sessions, with their samples and events."""

import time
from collections.abc import Callable, Iterator
from typing import Any

from sqlalchemy import Connection, insert, select, update

from kyas.documents import Document
from kyas.errors import InputError, NotFoundError, suggestion
from kyas.factory.db import crawlers, surveys
from kyas.factory.models import Event, FactorySession, PathGroup, Sample
from kyas.jobs.crawl import web_url
from kyas.jobs.groups import path_pattern
from kyas.store import Store, runs
from kyas.store.tables import crawl
from kyas.store.tables.factory import sessions
from kyas.utils.urls import host_of

_STATUS_BY_STATE = {"running": "crawling", "stopped": "crawling", "finished": "done"}


def site_id(name: str) -> str:
    """Return the crawler id for a site's URL or host."""
    try:
        return crawlers.id_of(web_url(name if "://" in name else f"http://{name}"))
    except ValueError:
        raise InputError(f"{name[:100]!r} is neither a site's URL nor its host") from None


def find_group(session: FactorySession, name: str) -> PathGroup:
    """Return the group that has this id or pattern."""
    try:
        pattern = path_pattern(name) if name.startswith("/") else None
    except ValueError as error:
        raise InputError(str(error)) from None
    for group in session.path_groups:
        if name == group.id or pattern == group.pattern:
            return group
    known = [group.pattern if pattern else group.id for group in session.path_groups]
    hint = suggestion(name, known) or f" ({', '.join(known) or 'it has none yet'})"
    raise NotFoundError(f"{name[:100]!r}: session {session.id} has no such group{hint}")


def set_url(session: FactorySession, url: str) -> None:
    session.url = url
    session.source_domain = crawlers.id_of(url)
    session.source_url_root = f"{url.partition(':')[0]}://{host_of(url)}"


class Sessions:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, url: str, job: str, *, trusted: bool) -> FactorySession:
        now = time.time()
        unset = {"id": 0, "url": "", "source_domain": "", "source_url_root": ""}
        session = FactorySession(job=job, trusted=trusted, created_at=now, updated_at=now, **unset)
        set_url(session, url)
        row = insert(sessions).values(host=session.source_domain, data=session.model_dump())
        return self.get(self._store.write(lambda db: db.scalar(row.returning(sessions.c.id))) or 0)

    def get(self, session_id: int) -> FactorySession:
        with self._store.read() as db:
            session = _load(db, session_id)
            crawler = crawlers.get(db, session.crawler_id) if session.crawler_id else None
            if crawler:
                status = _STATUS_BY_STATE.get(crawlers.state(db, self._store, crawler))
                return session.model_copy(update={"status": status or session.status})
        return session

    def find(self, name: str) -> FactorySession:
        """Return the session with this id, or the latest session of this site."""
        if name.isascii() and name.isdigit():
            return self.get(int(name[:18]))
        if found := self.latest(site_id(name), limit=1):
            return found[0]
        raise NotFoundError(f"{name[:100]}: no session; `kyas factory discover URL` starts one")

    def latest(
        self, host: str | None = None, limit: int = 100, before: int | None = None
    ) -> list[FactorySession]:
        query = select(sessions.c.id)
        if host:
            query = query.filter_by(host=host)
        if before is not None:
            query = query.where(sessions.c.id < before)
        with self._store.read() as db:
            ids = db.scalars(query.order_by(sessions.c.id.desc()).limit(limit)).all()
        return [self.get(session_id) for session_id in ids]

    def change(
        self, session_id: int, edit: Callable[[Connection, FactorySession], object]
    ) -> FactorySession:
        """Edit the session as it is now, in one transaction with whatever else `edit` writes."""

        def step(db: Connection) -> FactorySession:
            session = _load(db, session_id)
            edit(db, session)
            session.updated_at = time.time()
            data = session.model_dump(mode="json")
            db.execute(update(sessions).filter_by(id=session_id).values(data=data))
            return session

        return self._store.write(step)

    def claim(self, session_id: int, run_id: int) -> None:
        def step(db: Connection) -> None:
            self.require_idle(db, session_id)
            db.execute(update(sessions).filter_by(id=session_id).values(run_id=run_id))

        self._store.write(step)

    def require_idle(self, db: Connection, session_id: int) -> None:
        if self._is_busy(db, session_id):
            raise InputError(f"session {session_id} is busy: another process is fetching for it")

    def is_busy(self, session_id: int) -> bool:
        """Return whether a live process is running a step. A killed one sends no `done`."""
        with self._store.read() as db:
            return self._is_busy(db, session_id)

    def _is_busy(self, db: Connection, session_id: int) -> bool:
        query = select(crawl.runs).join_from(sessions, crawl.runs)
        run = db.execute(query.where(sessions.c.id == session_id)).first()
        return run is not None and runs.is_alive(self._store, run)

    def hashed_urls(self, session_id: int) -> Iterator[tuple[int, str]]:
        """Yield the hash and the URL of each page that was found."""
        after = 0
        while True:
            with self._store.read() as db:
                rows = surveys.urls(db, session_id, after, 2000)
            if not rows:
                return
            yield from ((key, url) for _, key, url in rows)
            after = rows[-1].id

    def samples(self, session_id: int) -> dict[str, Sample]:
        """Return every page that was requested, by URL."""
        with self._store.read() as db:
            rows = surveys.pages(db, session_id)
        return {url: Sample.model_validate(data) for url, data in rows.items()}

    def count_samples(self, session_id: int) -> int:
        with self._store.read() as db:
            return surveys.count_pages(db, session_id)

    def document(self, sample: Sample) -> Document:
        try:
            body = self._store.blobs.get(body_key(sample))
        except FileNotFoundError:
            where = "it may be in another machine's KYAS_HOME"
            raise NotFoundError(f"{sample.url}: this sample's HTML is not here; {where}") from None
        document = Document(sample.final_url or sample.url, body, sample.headers)
        document.robots_txt = sample.robots_txt
        return document

    def events(
        self, session_id: int, after: int = 0, limit: int = 100, *, with_urls: bool = True
    ) -> list[Event]:
        """Return the events after the id `after`. A `urls` event lists up to 1,000 URLs."""
        with self._store.read() as db:
            rows = surveys.events_after(db, session_id, after, limit)
            events = [Event.model_validate(row._asdict()) for row in rows]
            for data in (event.data for event in events if event.type == "urls"):
                start = data.pop("after")
                if with_urls:
                    found = surveys.urls(db, session_id, start, data["count"])
                    data["urls"] = [row.url for row in found]
        return events

    def last_event_id(self, session_id: int) -> int:
        with self._store.read() as db:
            return max((row.id for row in surveys.last_events(db, session_id, 1)), default=0)

    def log(self, session_id: int, limit: int = 50) -> list[Event]:
        with self._store.read() as db:
            rows = surveys.last_events(db, session_id, limit, "log")
        return [Event.model_validate(row._asdict()) for row in rows]


def body_key(sample: Sample) -> str:
    return f"factory/{sample.id.replace(':', '/')}"


def _load(db: Connection, session_id: int) -> FactorySession:
    query = select(sessions.c.data).filter_by(id=session_id)
    data = db.scalar(query) if 0 < session_id < 2**31 else None
    if data is None:
        raise NotFoundError(f"{session_id}: no such session; `kyas factory list` shows them")
    return FactorySession.model_validate(data | {"objectID": session_id})


def record_end(
    db: Connection, session: FactorySession, step: str, reason: str, error: str | None, **data: Any
) -> None:
    """Record a step's error, if it has one, and emit its `done` event."""
    if error:
        surveys.log(db, session.id, error, "error")
        if not session.discovery.finished:
            session.status, session.error = "error", error
    surveys.emit(db, session.id, "done", step=step, reason=reason, error=error, **data)
