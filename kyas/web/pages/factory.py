"""The factory: from a URL to a crawler, on one page a session."""

from __future__ import annotations

import time
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import APIRouter, Form, Request
from starlette.responses import Response

from kyas.errors import InputError
from kyas.factory.configs import as_yaml
from kyas.factory.db import crawlers
from kyas.factory.db.crawlers import Status
from kyas.factory.sessions import group_of
from kyas.factory.verdicts import samples_of
from kyas.jobs import load_job
from kyas.jobs.group_checks import shapes_by_domain
from kyas.jobs.sites import Site
from kyas.web.api import factory_crawlers, factory_sessions
from kyas.web.api import factory_steps as steps
from kyas.web.dependencies import Injected
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import Given, Number, Text
from kyas.web.pages.search import in_words
from kyas.web.views import link, render, see

router = APIRouter(prefix="/factory")


_BOOKKEEPING = (
    "objectID", "url", "source_url_root", "crawled_at", "is_chunk", "status", "detected_via",
    "detection_confidence",
)  # fmt: skip


@router.get("")
def start(request: Request, deps: Injected, cursor: Number | None = None) -> Response:
    return _start(request, deps, cursor)


@router.post("")
def open_site(request: Request, deps: Injected, url: Given = "") -> Response:
    url = url.strip()
    try:
        asked = steps.Discover(url=url if "://" in url else f"https://{url[:2000]}")
        session_id, _ = steps.start_discovery(deps, asked)
    except RefusalError as refusal:
        return _start(request, deps, None, url, refusal)
    return see("factory", session_id)


@router.get("/samples/{sample_id}")
def sample(request: Request, deps: Injected, sample_id: Text) -> Response:
    return render(request, "sample", sample=factory_sessions.get_sample(deps, sample_id))


@router.get("/{session_id}")
def session(request: Request, deps: Injected, session_id: Number) -> Response:
    shown = factory_sessions.get_session(deps, session_id)
    samples = deps.factory_service.sessions.samples(session_id)
    with deps.store.read() as db:
        made = crawlers.get(db, shown.source_domain)
    crawler = made and factory_crawlers.view_of(deps, made)
    can_change = shown.discovery.finished and not shown.busy
    return render(
        request,
        "session",
        session=shown,
        samples={group.id: samples_of(group, samples) for group in shown.path_groups},
        can_change=can_change,
        domains=_domains(shown.job, int(time.time() / 60), *deps.config.domains)
        if can_change
        else [],
        config=shown.site and as_yaml(Site.model_validate(shown.site), shown.path_groups),
        crawler=crawler,
        progress=crawler and factory_crawlers.progress_of(deps, crawler),
        unquote=unquote,
        in_words=in_words,
        contents=_contents,
    )


@router.post("/{session_id}/discover")
def resume(deps: Injected, session_id: Number) -> Response:
    steps.start_discovery(deps, steps.Discover(session_id=session_id))
    return see("factory", session_id)


@router.post("/{session_id}/group")
def choose(deps: Injected, session_id: Number, group: Given, domain: Given) -> Response:
    with blaming("group"):
        chosen = group_of(steps.ready_session(deps, session_id), group)
    if domain == chosen.detected_domain:
        steps.accept(deps, steps.OfGroup(session_id=session_id, path_group_id=group))
    else:
        steps.override(
            deps, steps.Override(session_id=session_id, path_group_id=group, domain=domain)
        )
    return _back(session_id, f"group-{chosen.id}")


@router.post("/{session_id}/sample")
def sample_more(deps: Injected, session_id: Number, group: Given) -> Response:
    steps.start_sampling(deps, steps.SampleRequest(session_id=session_id, path_group_id=group))
    return see("factory", session_id)


@router.post("/{session_id}/test")
def try_out(deps: Injected, session_id: Number, live: Annotated[bool, Form()] = False) -> Response:
    if live:
        steps.start_test(deps, steps.LiveTest(session_id=session_id))
    else:
        steps.test_sandbox(deps, steps.OfSession(session_id=session_id))
    return _back(session_id, "test")


@router.post("/{session_id}/create")
def create(deps: Injected, session_id: Number) -> Response:
    factory_crawlers.create_crawler(deps, factory_crawlers.Creating(session_id=session_id))
    return _back(session_id, "crawler")


@router.post("/{session_id}/crawler")
def steer(deps: Injected, session_id: Number, status: Annotated[Status, Form()]) -> Response:
    """To make it `live` is also to start it."""
    name = factory_sessions.session_of(deps, session_id).source_domain
    factory_crawlers.set_crawler_status(deps, name, factory_crawlers.NewStatus(status=status))
    if status == "live":
        factory_crawlers.start_crawl(deps, name)
    return _back(session_id, "crawler")


def _start(
    request: Request,
    deps: Injected,
    cursor: int | None,
    url: str = "",
    refusal: RefusalError | None = None,
) -> Response:
    page = factory_sessions.list_sessions(deps, cursor)
    return render(
        request,
        "factory",
        refusal.status_code if refusal else 200,
        url=url,
        refusal=refusal,
        page=page,
        cursor=cursor,
        busy={each.id for each in page.items if deps.factory_service.is_busy(each.id)},
        crawlers=[] if cursor else factory_crawlers.list_crawlers(deps),
    )


def _back(session_id: int, part: str) -> Response:
    return Response(None, 303, {"location": f"{link('factory', session_id)}#{link(part)[1:]}"})


def _contents(record: dict[str, Any]) -> list[tuple[str, Any]]:
    filled = ((field, value) for field, value in record.items() if value not in (None, "", [], {}))
    return [(field, value) for field, value in filled if field not in _BOOKKEEPING]


@lru_cache(maxsize=16)
def _domains(job: str, _minute: int, *added: Path) -> list[str]:
    """Empty for a job whose file is on another machine."""
    try:
        return sorted(shapes_by_domain(load_job(job, added)))
    except InputError:
        return []
