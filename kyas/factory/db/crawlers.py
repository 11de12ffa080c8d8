"""Queries for crawlers, which are stored site configs with a status."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from sqlalchemy import Connection, func, select, update

from kyas.errors import InputError
from kyas.jobs.sites import Site
from kyas.store import runs
from kyas.store.engines import put_rows
from kyas.store.store import Store
from kyas.store.tables import crawl, flow
from kyas.store.tables.factory import crawlers
from kyas.utils.urls import host_of

Status = Literal["live", "paused", "archived"]
State = Literal["new", "running", "stopped", "finished"]


@dataclass(frozen=True)
class Crawler:
    id: str
    job: str
    job_reference: str
    session_id: int
    status: Status
    created_at: float
    site: Site
    blueprints: list[dict[str, Any]]

    def require_live(self) -> None:
        if self.status != "live":
            hint = f"`kyas factory resume {self.id}` lets it run again"
            raise InputError(f"the crawler of {self.id} is {self.status}; {hint}")


@dataclass(frozen=True)
class CrawlerProgress:
    state: State
    round: int  # a re-crawl is a new round
    waiting: int
    outcomes: dict[str, int]  # of the pages that are done
    records: dict[str, int]  # by shape


def id_of(url: str) -> str:
    return host_of(url).removeprefix("www.")


def frontier_name(url: str) -> str:
    return f"site {id_of(url)}"


def put(db: Connection, crawler: Crawler) -> None:
    row = vars(crawler) | {"site": crawler.site.model_dump(mode="json", exclude_unset=True)}
    put_rows(db, crawlers, [row], "id")


def get(db: Connection, crawler_id: str) -> Crawler | None:
    return next(iter(every(db, id=crawler_id)), None)


def every(db: Connection, **having: str) -> list[Crawler]:
    rows = db.execute(select(crawlers).filter_by(**having).order_by(crawlers.c.id))
    return [replace(Crawler(*row), site=Site.model_validate(row.site)) for row in rows]


def status_of(db: Connection, crawler_id: str) -> str:
    return str(db.scalar(select(crawlers.c.status).filter_by(id=crawler_id)))


def set_status(db: Connection, crawler_id: str, status: Status) -> None:
    db.execute(update(crawlers).filter_by(id=crawler_id).values(status=status))


def set_agent(db: Connection, crawler_id: str, blueprint_id: str, to: str | None) -> None:
    stored = db.scalar(select(crawlers.c.blueprints).filter_by(id=crawler_id)) or []
    edited = [b | {"agent_slot": to} if b["objectID"] == blueprint_id else b for b in stored]
    db.execute(update(crawlers).filter_by(id=crawler_id).values(blueprints=edited))


def progress(db: Connection, store: Store, crawler: Crawler) -> CrawlerProgress:
    frontier = _frontier(db, crawler)
    if frontier is None:
        return CrawlerProgress("new", 0, 0, {}, {})
    urls, candidates = crawl.urls, flow.candidates
    queues = select(crawl.queues.c.id).filter_by(frontier_id=frontier.id)
    own = urls.c.queue_id.in_(queues) & (urls.c.role == "page")
    waits = crawl.IS_WAITING | crawl.IS_LEASED
    waiting = select(func.count()).where(own, waits)
    outcomes = select(urls.c.outcome, func.count()).where(own, ~waits, urls.c.outcome.is_not(None))
    records = (
        select(candidates.c.shape, func.count())
        .join_from(flow.records, candidates)
        .where(candidates.c.job == crawler.job, candidates.c.url.in_(select(urls.c.url).where(own)))
    )
    return CrawlerProgress(
        state(db, store, crawler),
        frontier.round,
        db.execute(waiting).scalar_one(),
        dict(db.execute(outcomes.group_by(urls.c.outcome)).all()),
        dict(db.execute(records.group_by(candidates.c.shape)).all()),
    )


def state(db: Connection, store: Store, crawler: Crawler) -> State:
    frontier = _frontier(db, crawler)
    if frontier is None:
        return "new"
    unended = select(crawl.runs).filter_by(frontier_id=frontier.id, ended_at=None)
    if any(runs.is_alive(store, run) for run in db.execute(unended).all()):
        return "running"
    return "finished" if frontier.finished else "stopped"


def _frontier(db: Connection, crawler: Crawler) -> Any:
    query = select(crawl.frontiers).filter_by(job=crawler.job, name=frontier_name(crawler.site.url))
    return db.execute(query).first()
