"""The factory's pages: the list of sites, and one page for each session."""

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
from kyas.factory.sessions import find_group
from kyas.factory.verdicts import samples_of
from kyas.jobs import load_job
from kyas.jobs.group_checks import shapes_by_domain
from kyas.jobs.sites import Site
from kyas.web.api import factory_crawlers, factory_sessions
from kyas.web.api import factory_steps as steps
from kyas.web.dependencies import Deps
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import FormFlag, FormText, Number, Text
from kyas.web.pages.search import in_words
from kyas.web.views import link, redirect, render

router = APIRouter(prefix="/factory")

_HIDDEN_FIELDS = (
    "objectID", "url", "source_url_root", "crawled_at", "is_chunk", "status", "detected_via",
    "detection_confidence",
)  # fmt: skip


@router.get("")
def index(request: Request, deps: Deps, cursor: Number | None = None) -> Response:
    return _render_index(request, deps, cursor)


@router.post("")
def open_site(request: Request, deps: Deps, url: FormText = "") -> Response:
    url = url.strip()
    try:
        body = steps.Discover(url=url if "://" in url else f"https://{url[:2000]}")
        session_id, _ = steps.start_discovery(deps, body)
    except RefusalError as refusal:
        return _render_index(request, deps, None, url, refusal)
    return redirect("factory", session_id)


@router.get("/samples/{sample_id}")
def sample(request: Request, deps: Deps, sample_id: Text) -> Response:
    return render(request, "sample", sample=factory_sessions.get_sample(deps, sample_id))


@router.get("/{session_id}")
def session(request: Request, deps: Deps, session_id: Number) -> Response:
    shown = factory_sessions.get_session(deps, session_id)
    samples = deps.factory.sessions.samples(session_id)
    with deps.store.read() as db:
        stored = crawlers.get(db, shown.source_domain)
    crawler = factory_crawlers.view_of(deps, stored) if stored else None
    site = Site.model_validate(shown.site) if shown.site else None
    can_change = shown.discovery.finished and not shown.busy
    minute = int(time.time() / 60)  # in the cache key, so that the job is read again
    return render(
        request,
        "session",
        session=shown,
        samples={group.id: samples_of(group, samples) for group in shown.path_groups},
        can_change=can_change,
        domains=_domains(shown.job, minute, *deps.config.domains) if can_change else [],
        config=as_yaml(site, shown.path_groups) if site else None,
        crawler=crawler,
        progress=factory_crawlers.progress_of(deps, crawler) if crawler else None,
        unquote=unquote,
        in_words=in_words,
        contents=_contents,
    )


@router.post("/{session_id}/discover")
def resume(deps: Deps, session_id: Number) -> Response:
    steps.start_discovery(deps, steps.Discover(session_id=session_id))
    return redirect("factory", session_id)


@router.post("/{session_id}/group")
def choose(deps: Deps, session_id: Number, group: FormText, domain: FormText) -> Response:
    with blaming("group"):
        chosen = find_group(steps.ready_session(deps, session_id), group)
    if domain == chosen.detected_domain:
        steps.accept(deps, steps.GroupBody(session_id=session_id, path_group_id=group))
    else:
        body = steps.Override(session_id=session_id, path_group_id=group, domain=domain)
        steps.override(deps, body)
    return _back(session_id, f"group-{chosen.id}")


@router.post("/{session_id}/sample")
def sample_more(deps: Deps, session_id: Number, group: FormText) -> Response:
    steps.start_sampling(deps, steps.SampleRequest(session_id=session_id, path_group_id=group))
    return redirect("factory", session_id)


@router.post("/{session_id}/test")
def run_test(deps: Deps, session_id: Number, live: FormFlag = False) -> Response:
    if live:
        steps.start_test(deps, steps.LiveTest(session_id=session_id))
    else:
        steps.test_sandbox(deps, steps.SessionBody(session_id=session_id))
    return _back(session_id, "test")


@router.post("/{session_id}/create")
def create(deps: Deps, session_id: Number) -> Response:
    factory_crawlers.create_crawler(deps, factory_crawlers.NewCrawler(session_id=session_id))
    return _back(session_id, "crawler")


@router.post("/{session_id}/crawler")
def set_status(deps: Deps, session_id: Number, status: Annotated[Status, Form()]) -> Response:
    """Set the crawler's status, and start a crawl if that is `live`."""
    name = factory_sessions.session_of(deps, session_id).source_domain
    factory_crawlers.set_crawler_status(deps, name, factory_crawlers.NewStatus(status=status))
    if status == "live":
        factory_crawlers.start_crawl(deps, name)
    return _back(session_id, "crawler")


def _render_index(
    request: Request,
    deps: Deps,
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
        busy={each.id for each in page.items if deps.factory.is_busy(each.id)},
        crawlers=[] if cursor else factory_crawlers.list_crawlers(deps),
    )


def _back(session_id: int, part: str) -> Response:
    return Response(None, 303, {"location": f"{link('factory', session_id)}#{link(part)[1:]}"})


def _contents(record: dict[str, Any]) -> list[tuple[str, Any]]:
    filled = ((field, value) for field, value in record.items() if value not in (None, "", [], {}))
    return [(field, value) for field, value in filled if field not in _HIDDEN_FIELDS]


@lru_cache(maxsize=16)
def _domains(job: str, _minute: int, *added: Path) -> list[str]:
    """Return the job's content domains, or none if its file is on another machine."""
    try:
        return sorted(shapes_by_domain(load_job(job, added)))
    except InputError:
        return []
