"""Crawlers: creating one, running it, its progress and its blueprints."""

from __future__ import annotations

import time
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import Field

from kyas.errors import BusyError
from kyas.factory.db.crawlers import Crawler, CrawlerProgress, Status
from kyas.factory.models import Blueprint, FactoryRecord
from kyas.publishing.db import browsing
from kyas.web.api.factory_steps import Asking, OfSession, ready_session
from kyas.web.dependencies import Dependencies, Injected
from kyas.web.errors import blaming
from kyas.web.fields import Text
from kyas.web.streams import EventStream, LastEventId, StreamEvent, tail

router = APIRouter(prefix="/factory", tags=["factory"])

PROGRESS_SECONDS = 1.0


class Creating(OfSession):
    crawl: bool = Field(True, description="Also start it, unless it is paused or there is no room")


class NewStatus(Asking):
    status: Status


class NewAgent(Asking):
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
def create_crawler(deps: Injected, asked: Creating) -> CrawlerView:
    """Makes the indices, the crawler and its blueprints, in place of the site's earlier one."""
    shop = deps.factory_service
    with blaming("sessionId"):
        crawler = shop.factory.create(ready_session(deps, asked.session_id).id)
    if asked.crawl and crawler.status == "live":
        try:
            shop.crawl(crawler)
        except BusyError as error:
            shop.failures[crawler.id] = str(error)
    return view_of(deps, crawler)


@router.get("/crawl-progress", response_class=EventStream)
def crawl_progress(
    deps: Injected,
    name: Annotated[Text, Query(alias="id", description="A crawler's id, or its session's")],
    last_event_id: LastEventId = None,
) -> EventStream:
    """A `progress` event whenever the totals change, and `done` once no crawl runs."""
    shop, due, told = deps.factory_service, 0.0, dict[str, Any]()
    with blaming("id"):
        name = shop.sessions.find(name).source_domain if name.isdigit() else name
        crawler_id = shop.crawlers.get(name).id

    def read(seen: int) -> list[StreamEvent]:
        nonlocal due, told
        if time.monotonic() < due:
            return []
        due = time.monotonic() + PROGRESS_SECONDS
        view = view_of(deps, shop.crawlers.get(crawler_id))
        totals = progress_of(deps, view) if view.crawling else shop.crawlers.progress(crawler_id)
        data = view.model_dump(include={"crawler_id", "status", "error"})
        if totals is None or ((data := data | vars(totals)) == told and view.crawling):
            return []
        told, kind = data, "progress" if view.crawling else "done"
        return [StreamEvent(seen + 1, {"type": kind, **data}, last=not view.crawling)]

    return tail(deps, read, last_event_id or 0)


@router.get("/crawlers")
def list_crawlers(deps: Injected) -> list[CrawlerView]:
    return [view_of(deps, crawler) for crawler in deps.factory_service.crawlers.every()]


@router.put("/crawlers/{crawler_id}/status")
def set_crawler_status(deps: Injected, crawler_id: Text, new: NewStatus) -> CrawlerView:
    """Pauses, archives or resumes it. A running crawl stops within seconds; records stay."""
    with blaming("crawler_id"):
        return view_of(deps, deps.factory_service.crawlers.set_status(crawler_id, new.status))


@router.post("/crawlers/{crawler_id}/crawl")
def start_crawl(deps: Injected, crawler_id: Text) -> CrawlerView:
    """Goes on with a crawl that was cut short, or else crawls the site again."""
    with blaming("crawler_id"):
        deps.factory_service.crawl(crawler := deps.factory_service.crawlers.get(crawler_id))
    return view_of(deps, crawler)


@router.get("/blueprints")
def list_blueprints(deps: Injected) -> list[Blueprint]:
    return deps.factory_service.crawlers.blueprints()


@router.put("/blueprints/{blueprint_id}/agent")
def set_blueprint_agent(deps: Injected, blueprint_id: Text, new: NewAgent) -> Blueprint:
    """Names the program that serves it. The name is only kept, for whoever reads blueprints."""
    with blaming("blueprint_id"):
        deps.factory_service.crawlers.blueprint(blueprint_id)
    with blaming("agent_slot"):
        return deps.factory_service.crawlers.set_agent(blueprint_id, new.agent_slot)


def view_of(deps: Dependencies, crawler: Crawler) -> CrawlerView:
    return CrawlerView(
        crawler_id=crawler.id,
        session_id=crawler.session_id,
        job=crawler.job,
        url=crawler.site.url,
        status=crawler.status,
        crawling=deps.factory_service.is_crawling(crawler),
        error=deps.factory_service.failures.get(crawler.id),
        blueprints=[Blueprint(**each | {"status": crawler.status}) for each in crawler.blueprints],
    )


def progress_of(deps: Dependencies, view: CrawlerView) -> CrawlerProgress | None:
    """None while it is first being counted. Totals from before a run began or ended never show."""
    with deps.store.read() as db:
        runs = [(run.id, run.ended_at) for run in browsing.of_runs(db, view.job, None, 1)]
    key = "progress", view.crawler_id, view.crawling, *runs
    if snapshot := deps.snapshots.get(
        key, lambda: deps.factory_service.crawlers.progress(view.crawler_id)
    ):
        return replace(snapshot.value, state="running") if view.crawling else snapshot.value
    return None
