"""Routes for crawlers and their blueprints."""

import time
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import Field

from kyas.errors import BusyError
from kyas.factory.db.crawlers import Crawler, CrawlerProgress, Status
from kyas.factory.models import Blueprint, FactoryRecord
from kyas.publishing.db import browsing
from kyas.web.api.factory_steps import FactoryBody, SessionBody, ready_session
from kyas.web.dependencies import Dependencies, Deps
from kyas.web.errors import blaming
from kyas.web.fields import Text
from kyas.web.streams import EventStream, LastEventId, StreamEvent, event_stream

router = APIRouter(prefix="/factory", tags=["factory"])

PROGRESS_SECONDS = 1.0


class NewCrawler(SessionBody):
    crawl: bool = Field(True, description="Also start it, unless paused or the server is busy")


class NewStatus(FactoryBody):
    status: Status


class NewAgent(FactoryBody):
    agent_slot: Text | None = Field(alias="agent_slot", description="Null empties it")


class CrawlerView(FactoryRecord):
    crawler_id: str
    session_id: int
    job: str
    url: str
    status: Status
    crawling: bool
    error: str | None = Field(description="Why its last crawl from this server failed")
    blueprints: list[Blueprint]


@router.post("/create-crawler")
def create_crawler(deps: Deps, body: NewCrawler) -> CrawlerView:
    """Create a session's crawler, indices and blueprints, replacing the site's earlier crawler."""
    with blaming("sessionId"):
        crawler = deps.factory.create(ready_session(deps, body.session_id).id)
    if body.crawl and crawler.status == "live":
        try:
            deps.factory.crawl(crawler)
        except BusyError as error:
            deps.factory.failures[crawler.id] = str(error)
    return view_of(deps, crawler)


@router.get("/crawl-progress", response_class=EventStream)
def crawl_progress(
    deps: Deps,
    name: Annotated[Text, Query(alias="id", description="A crawler's id, or its session's")],
    last_event_id: LastEventId = None,
) -> EventStream:
    """Stream a `progress` event whenever a crawl's totals change, and `done` when it ends."""
    crawlers = deps.factory.crawlers
    due = 0.0
    sent: dict[str, Any] = {}
    with blaming("id"):
        name = deps.factory.sessions.find(name).source_domain if name.isdigit() else name
        crawler_id = crawlers.get(name).id

    def read(seen: int) -> list[StreamEvent]:
        nonlocal due, sent
        if time.monotonic() < due:
            return []
        due = time.monotonic() + PROGRESS_SECONDS
        view = view_of(deps, crawlers.get(crawler_id))
        totals = progress_of(deps, view) if view.crawling else crawlers.progress(crawler_id)
        if totals is None:
            return []
        data = view.model_dump(include={"crawler_id", "status", "error"}) | vars(totals)
        if view.crawling and data == sent:
            return []
        sent = data
        kind = "progress" if view.crawling else "done"
        return [StreamEvent(seen + 1, {"type": kind, **data}, last=not view.crawling)]

    return event_stream(deps, read, last_event_id or 0)


@router.get("/crawlers")
def list_crawlers(deps: Deps) -> list[CrawlerView]:
    """List the crawlers with their status and blueprints."""
    return [view_of(deps, crawler) for crawler in deps.factory.crawlers.every()]


@router.put("/crawlers/{crawler_id}/status")
def set_crawler_status(deps: Deps, crawler_id: Text, new: NewStatus) -> CrawlerView:
    """Pause, archive or resume a crawler. A crawl stops within seconds; its records stay."""
    with blaming("crawler_id"):
        return view_of(deps, deps.factory.crawlers.set_status(crawler_id, new.status))


@router.post("/crawlers/{crawler_id}/crawl")
def start_crawl(deps: Deps, crawler_id: Text) -> CrawlerView:
    """Resume an unfinished crawl, or else crawl the site again."""
    with blaming("crawler_id"):
        crawler = deps.factory.crawlers.get(crawler_id)
        deps.factory.crawl(crawler)
    return view_of(deps, crawler)


@router.get("/blueprints")
def list_blueprints(deps: Deps) -> list[Blueprint]:
    """List the blueprints: one for each content domain of each crawler."""
    return deps.factory.crawlers.blueprints()


@router.put("/blueprints/{blueprint_id}/agent")
def set_blueprint_agent(deps: Deps, blueprint_id: Text, new: NewAgent) -> Blueprint:
    """Store the name of the program that serves a blueprint. KYAS never runs it."""
    with blaming("blueprint_id"):
        deps.factory.crawlers.blueprint(blueprint_id)
    with blaming("agent_slot"):
        return deps.factory.crawlers.set_agent(blueprint_id, new.agent_slot)


def view_of(deps: Dependencies, crawler: Crawler) -> CrawlerView:
    return CrawlerView(
        crawler_id=crawler.id,
        session_id=crawler.session_id,
        job=crawler.job,
        url=crawler.site.url,
        status=crawler.status,
        crawling=deps.factory.is_crawling(crawler),
        error=deps.factory.failures.get(crawler.id),
        blueprints=[Blueprint(**each | {"status": crawler.status}) for each in crawler.blueprints],
    )


def progress_of(deps: Dependencies, view: CrawlerView) -> CrawlerProgress | None:
    """Return totals counted since the last run began or ended, or None until there are some."""
    with deps.store.read() as db:
        runs = [(run.id, run.ended_at) for run in browsing.of_runs(db, view.job, None, 1)]
    key = "progress", view.crawler_id, view.crawling, *runs
    cached = deps.cache.get(key, lambda: deps.factory.crawlers.progress(view.crawler_id))
    if cached is None:
        return None
    return replace(cached.value, state="running") if view.crawling else cached.value
