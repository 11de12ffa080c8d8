"""The factory's steps, from a URL to a tested site config."""

from __future__ import annotations

import json
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import ConfigDict, Field, ValidationError

from kyas.factory.db import surveys
from kyas.factory.models import MAX_SAMPLES, FactoryRecord, FactorySession, PageCheck, PathGroup
from kyas.factory.sessions import group_of, site_id
from kyas.jobs.sites import Site
from kyas.web.api.factory_sessions import open_session, session_of, stream_session
from kyas.web.dependencies import Dependencies, Injected
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import Number, Text
from kyas.web.streams import POLL_SECONDS, EventStream, LastEventId

router = APIRouter(prefix="/factory", tags=["factory"])

# The rest would name other hosts or the environment's variables, or run unbounded patterns.
EDITABLE = ("url", "groups", "selectors", "delay", "concurrency", "render", "pdfs")


class Asking(FactoryRecord):
    model_config = ConfigDict(extra="forbid", defer_build=False)


class Discover(Asking):
    url: Text | None = Field(None, description="Opens a new session")
    job: Text | None = Field(None, description="With `url`: a stored or bundled job's name")
    session_id: Number | None = Field(None, description="Goes on with this session")


class OfSession(Asking):
    session_id: Number


class OfGroup(OfSession):
    path_group_id: Text | None = Field(None, description="Its id or pattern; without it, all")


class SampleRequest(OfGroup):
    size: int = Field(MAX_SAMPLES, ge=1, le=MAX_SAMPLES)


class Override(OfSession):
    path_group_id: Text = Field(description="Its id or pattern. A new path becomes a group")
    domain: Text = Field(description="A content domain, auto, none or skip")


class Generating(OfSession):
    site: dict[str, Any] | None = Field(None, description=f"Edited: {', '.join(EDITABLE)}")


class LiveTest(OfSession):
    urls: list[Text] = Field([], max_length=20, description="Without any, two pages a group")


class Classified(FactoryRecord):
    content_domain: str | None = Field(description="Of the group that was named")
    path_groups: list[PathGroup]


class Generated(FactoryRecord):
    site: dict[str, Any]
    yaml: str
    path_groups: list[PathGroup]


class Ended(FactoryRecord):
    reason: Literal["finished", "error", "shutdown"] = "finished"
    error: str | None = None


class Sampled(Ended):
    sample_ids: list[str] = []


class Tested(Ended):
    results: list[PageCheck] = []


@router.post("/discover", response_class=EventStream)
def discover(deps: Injected, asked: Discover, last_event_id: LastEventId = None) -> EventStream:
    """Events of the types `log`, `urls`, `pathGroup`, `classified` and `done`. With
    `Last-Event-ID` it starts nothing, and `url` stands for the site's latest session."""
    if asked.session_id is not None and (asked.url, asked.job) != (None, None):
        raise RefusalError(422, "goes with neither `url` nor `job`", "sessionId")
    if last_event_id is None:
        return stream_session(deps, *start_discovery(deps, asked))
    if asked.session_id is None:
        with blaming("url"):
            found = deps.factory_service.sessions.find(f"http://{site_id(asked.url or '')}")
    else:
        found = session_of(deps, asked.session_id)
    return stream_session(deps, found.id, last_event_id)


@router.post("/sample")
def sample(deps: Injected, asked: SampleRequest) -> Sampled:
    """Fetches more samples, and answers when it has them."""
    return Sampled.model_validate(_outcome(deps, asked.session_id, start_sampling(deps, asked)))


@router.post("/classify")
def classify(deps: Injected, asked: OfGroup) -> Classified:
    """Runs detection again on the stored samples."""
    group = _group(deps, asked)
    with blaming("sessionId"):
        session = deps.factory_service.factory.classify(asked.session_id, group)
    chosen = [each for each in session.path_groups if group in {None, each.id}]
    return Classified(content_domain=group and chosen[0].detected_domain, path_groups=chosen)


@router.post("/override")
def override(deps: Injected, asked: Override) -> FactorySession:
    session = ready_session(deps, asked.session_id)
    with blaming("pathGroupId, domain"):
        return deps.factory_service.factory.override(session.id, asked.path_group_id, asked.domain)


@router.post("/accept")
def accept(deps: Injected, asked: OfGroup) -> FactorySession:
    """Takes the detected domain of a group, or of each that is not green."""
    return deps.factory_service.factory.accept(asked.session_id, _group(deps, asked))


@router.post("/generate-extractor")
def generate_extractor(deps: Injected, asked: Generating) -> Generated:
    """The site config, from the session's groups or as edited."""
    factory, session = deps.factory_service.factory, ready_session(deps, asked.session_id)
    site = None if asked.site is None else _edited(session, asked.site)
    with blaming("site" if site else "sessionId"):
        session = factory.generate(session.id, site)
    text = factory.config_text(session.id)
    return Generated(site=session.site or {}, yaml=text, path_groups=session.path_groups)


@router.post("/test-sandbox")
def test_sandbox(deps: Injected, asked: OfSession) -> Tested:
    """Runs the config on the stored samples. It stores no record."""
    with blaming("sessionId"):
        return Tested(results=deps.factory_service.factory.test(asked.session_id))


@router.post("/test-real")
def test_real(deps: Injected, asked: LiveTest) -> Tested:
    """The same on pages that are fetched now."""
    return Tested.model_validate(_outcome(deps, asked.session_id, start_test(deps, asked)))


def start_discovery(deps: Dependencies, asked: Discover) -> tuple[int, int]:
    """The session's id, and the id that its events follow."""
    shop = deps.factory_service
    if asked.session_id is None:
        shop.children.check_room()
        session = open_session(deps, asked.url, asked.job)
    elif (session := session_of(deps, asked.session_id)).discovery.finished:
        return session.id, shop.sessions.last_event_id(session.id)
    with blaming("sessionId"):
        return session.id, shop.start(session, "discover")


def start_sampling(deps: Dependencies, asked: SampleRequest) -> int:
    shop, group = deps.factory_service, _group(deps, asked)
    with blaming("sessionId"):
        session = shop.factory.want_samples(asked.session_id, group, asked.size)
        return shop.start(session, "sample", group)


def start_test(deps: Dependencies, asked: LiveTest) -> int:
    shop, session = deps.factory_service, ready_session(deps, asked.session_id)
    with blaming("urls" if asked.urls else "sessionId"):
        return shop.start(session, "test", urls=[shop.admit(url) for url in asked.urls])


def ready_session(deps: Dependencies, session_id: int) -> FactorySession:
    if not (session := session_of(deps, session_id)).discovery.finished:
        raise RefusalError(409, "its discovery has not finished", "sessionId")
    return session


def _group(deps: Dependencies, asked: OfGroup) -> str | None:
    session = ready_session(deps, asked.session_id)
    with blaming("pathGroupId"):
        return group_of(session, asked.path_group_id).id if asked.path_group_id else None


def _outcome(deps: Dependencies, session_id: int, after: int) -> dict[str, Any]:
    """Waits for a step's `done`. Only as many requests wait as there are children."""
    while session_id in deps.factory_service.children and not deps.closing.wait(POLL_SECONDS):
        pass
    with deps.store.read() as db:
        ends = [row for row in surveys.last_events(db, session_id, 5, "done") if row.id > after]
    return ends[0].data if ends else {"reason": "shutdown"}


def _edited(session: FactorySession, given: dict[str, Any]) -> Site:
    for name in given.keys() - EDITABLE:
        raise RefusalError(422, f"only {', '.join(EDITABLE)} can be given here", f"site.{name}")
    if given.get("url", session.url) != session.url:
        raise RefusalError(422, f"should be the session's, {session.url}", "site.url")
    try:
        text = json.dumps(given, ensure_ascii=False, allow_nan=False).encode()
        if rb"\u0000" in text:
            raise ValueError
    except ValueError:
        raise RefusalError(
            422, "holds an infinity, or a character that is no text", "site"
        ) from None
    try:
        site = Site.model_validate(given | {"url": session.url})
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, ["site", *first["loc"]]))
        raise RefusalError(422, first["msg"].removeprefix("Value error, "), place) from None
    return site.model_copy(update={"delay": round(site.delay, 3)}) if site.delay else site
