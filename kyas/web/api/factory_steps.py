"""Routes for the factory's steps, from a URL to a tested site config."""

import json
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import ConfigDict, Field, ValidationError

from kyas.factory.db import surveys
from kyas.factory.models import MAX_SAMPLES, FactoryRecord, FactorySession, PageCheck, PathGroup
from kyas.factory.sessions import find_group, site_id
from kyas.jobs.sites import Site
from kyas.web.api.factory_sessions import open_session, session_of, stream_session
from kyas.web.dependencies import Dependencies, Deps
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import Number, Text
from kyas.web.streams import POLL_SECONDS, EventStream, LastEventId

router = APIRouter(prefix="/factory", tags=["factory"])

# Other keys could name other hosts or the environment's variables, or run unbounded patterns.
EDITABLE = ("url", "groups", "selectors", "delay", "concurrency", "render", "pdfs")


class FactoryBody(FactoryRecord):
    model_config = ConfigDict(extra="forbid", defer_build=False)


class Discover(FactoryBody):
    url: Text | None = Field(None, description="Opens a new session")
    job: Text | None = Field(None, description="With `url`: a stored or bundled job's name")
    session_id: Number | None = Field(None, description="Resumes this session")


class SessionBody(FactoryBody):
    session_id: Number


class GroupBody(SessionBody):
    path_group_id: Text | None = Field(None, description="Its id or pattern; without it, all")


class SampleRequest(GroupBody):
    size: int = Field(MAX_SAMPLES, ge=1, le=MAX_SAMPLES)


class Override(SessionBody):
    path_group_id: Text = Field(description="Its id or pattern. A new path becomes a group")
    domain: Text = Field(description="A content domain, auto, none or skip")


class ConfigBody(SessionBody):
    site: dict[str, Any] | None = Field(None, description=f"Edited: {', '.join(EDITABLE)}")


class LiveTest(SessionBody):
    urls: list[Text] = Field([], max_length=20, description="Default: two for each group")


class Classified(FactoryRecord):
    content_domain: str | None = Field(description="Of the group that was named")
    path_groups: list[PathGroup]


class Generated(FactoryRecord):
    site: dict[str, Any]
    yaml: str
    path_groups: list[PathGroup]


class StepResult(FactoryRecord):
    reason: Literal["finished", "error", "shutdown"] = "finished"
    error: str | None = None


class Sampled(StepResult):
    sample_ids: list[str] = []


class Tested(StepResult):
    results: list[PageCheck] = []


@router.post("/discover", response_class=EventStream)
def discover(deps: Deps, body: Discover, last_event_id: LastEventId = None) -> EventStream:
    """Find, group and classify a site's pages, and stream the progress.

    The event types are `log`, `urls`, `pathGroup`, `classified` and `done`. With `Last-Event-ID`,
    nothing is started, and `url` means the site's latest session.
    """
    if body.session_id is not None and (body.url, body.job) != (None, None):
        raise RefusalError(422, "goes with neither `url` nor `job`", "sessionId")
    if last_event_id is None:
        return stream_session(deps, *start_discovery(deps, body))
    if body.session_id is None:
        with blaming("url"):
            found = deps.factory.sessions.find(f"http://{site_id(body.url or '')}")
    else:
        found = session_of(deps, body.session_id)
    return stream_session(deps, found.id, last_event_id)


@router.post("/sample")
def sample(deps: Deps, body: SampleRequest) -> Sampled:
    """Fetch and classify more samples. The response waits until that is done."""
    return Sampled.model_validate(_wait_for_step(deps, body.session_id, start_sampling(deps, body)))


@router.post("/classify")
def classify(deps: Deps, body: GroupBody) -> Classified:
    """Run detection again on the stored samples."""
    group = _group(deps, body)
    with blaming("sessionId"):
        session = deps.factory.classify(body.session_id, group)
    chosen = [each for each in session.path_groups if group in {None, each.id}]
    domain = chosen[0].detected_domain if group else None
    return Classified(content_domain=domain, path_groups=chosen)


@router.post("/override")
def override(deps: Deps, body: Override) -> FactorySession:
    """Set a group's content domain by hand, or `auto`, `none` or `skip`."""
    session = ready_session(deps, body.session_id)
    with blaming("pathGroupId, domain"):
        return deps.factory.override(session.id, body.path_group_id, body.domain)


@router.post("/accept")
def accept(deps: Deps, body: GroupBody) -> FactorySession:
    """Accept the detected domain of one group, or of each group that is not green."""
    return deps.factory.accept(body.session_id, _group(deps, body))


@router.post("/generate-extractor")
def generate_extractor(deps: Deps, body: ConfigBody) -> Generated:
    """Generate the site config from the session's groups, or store an edited `site`."""
    session = ready_session(deps, body.session_id)
    site = None if body.site is None else _validate_site(session, body.site)
    with blaming("site" if site else "sessionId"):
        session = deps.factory.generate(session.id, site)
    text = deps.factory.config_text(session.id)
    return Generated(site=session.site or {}, yaml=text, path_groups=session.path_groups)


@router.post("/test-sandbox")
def test_sandbox(deps: Deps, body: SessionBody) -> Tested:
    """Test the site config on the stored samples. No record is stored."""
    with blaming("sessionId"):
        return Tested(results=deps.factory.test(body.session_id))


@router.post("/test-real")
def test_real(deps: Deps, body: LiveTest) -> Tested:
    """Test the site config on pages that are fetched now. No record is stored."""
    return Tested.model_validate(_wait_for_step(deps, body.session_id, start_test(deps, body)))


def start_discovery(deps: Dependencies, body: Discover) -> tuple[int, int]:
    """Start discovery, and return the session's id and the id that its events follow."""
    if body.session_id is None:
        deps.factory.children.check_room()
        session = open_session(deps, body.url, body.job)
    else:
        session = session_of(deps, body.session_id)
    if session.discovery.finished:
        return session.id, deps.factory.sessions.last_event_id(session.id)
    with blaming("sessionId"):
        return session.id, deps.factory.start_step(session, "discover")


def start_sampling(deps: Dependencies, body: SampleRequest) -> int:
    group = _group(deps, body)
    with blaming("sessionId"):
        session = deps.factory.set_sample_size(body.session_id, group, body.size)
        return deps.factory.start_step(session, "sample", group)


def start_test(deps: Dependencies, body: LiveTest) -> int:
    session = ready_session(deps, body.session_id)
    with blaming("urls" if body.urls else "sessionId"):
        urls = [deps.factory.check_url(url) for url in body.urls]
        return deps.factory.start_step(session, "test", urls=urls)


def ready_session(deps: Dependencies, session_id: int) -> FactorySession:
    session = session_of(deps, session_id)
    if not session.discovery.finished:
        raise RefusalError(409, "its discovery has not finished", "sessionId")
    return session


def _group(deps: Dependencies, body: GroupBody) -> str | None:
    session = ready_session(deps, body.session_id)
    with blaming("pathGroupId"):
        return find_group(session, body.path_group_id).id if body.path_group_id else None


def _wait_for_step(deps: Dependencies, session_id: int, after: int) -> dict[str, Any]:
    """Return a step's `done` event. No more requests wait than there are children."""
    while session_id in deps.factory.children and not deps.closing.wait(POLL_SECONDS):
        pass
    with deps.store.read() as db:
        ends = [row for row in surveys.last_events(db, session_id, 5, "done") if row.id > after]
    return ends[0].data if ends else {"reason": "shutdown"}


def _validate_site(session: FactorySession, given: dict[str, Any]) -> Site:
    for name in given.keys() - EDITABLE:
        raise RefusalError(422, f"only {', '.join(EDITABLE)} can be given here", f"site.{name}")
    if given.get("url", session.url) != session.url:
        raise RefusalError(422, f"should be the session's, {session.url}", "site.url")
    try:
        text = json.dumps(given, ensure_ascii=False, allow_nan=False).encode()
        if rb"\u0000" in text:
            raise ValueError
    except ValueError:
        raise RefusalError(422, "holds an infinity or an invalid character", "site") from None
    try:
        site = Site.model_validate(given | {"url": session.url})
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, ["site", *first["loc"]]))
        raise RefusalError(422, first["msg"].removeprefix("Value error, "), place) from None
    return site.model_copy(update={"delay": round(site.delay, 3)}) if site.delay else site
