"""The factory's sessions: reading, opening and changing one, its samples and its events."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import ConfigDict, Field

from kyas.factory.models import Event, FactoryRecord, FactorySession, Sample
from kyas.factory.sessions import group_of
from kyas.jobs.group_checks import check_domain
from kyas.jobs.groups import AUTO
from kyas.web.dependencies import Dependencies, Injected
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import Cursor, CursorPage, Limit, Number, Text, paged
from kyas.web.streams import EventStream, LastEventId, StreamEvent, tail

router = APIRouter(prefix="/factory", tags=["factory"])

DEFAULT_JOB = "site-search"
SHOWN_CHARACTERS = 80_000

SessionId = Annotated[Number, Query(alias="id")]


class SessionView(FactorySession):
    busy: bool = Field(description="A step is fetching for it")
    sample_count: int
    log: list[Event] = Field(description="Its last lines")


class SampleView(Sample):
    html: str | None = Field(description="Its start. Never to be rendered")


class GroupChoice(FactoryRecord):
    id: Text
    selected: bool | None = Field(None, description="Whether its detected domain is taken")
    override: Text | None = Field(None, description="A content domain, auto, none or skip")


class SessionChange(FactoryRecord):
    """What `GET` gave may be sent back: the fields that are the factory's own are passed over."""

    model_config = ConfigDict(defer_build=False)

    id: Number | None = Field(None, alias="objectID", description="Without it, a new session")
    url: Text | None = None
    source_url_root: Text | None = Field(None, alias="source_url_root", description="For `url`")
    job: Text | None = Field(None, description="A stored or bundled job's name")
    path_groups: list[GroupChoice] = Field([], max_length=200)


@router.get("/sessions")
def list_sessions(
    deps: Injected, cursor: Number | None = None, limit: Limit = 20
) -> CursorPage[FactorySession]:
    found = deps.factory_service.sessions.latest(limit=limit + 1, before=cursor)
    return paged(found, limit, lambda session: session)


@router.get("/session")
def get_session(deps: Injected, session_id: SessionId) -> SessionView:
    shop = deps.factory_service
    busy = shop.is_busy(session_id)  # first, so that an idle one is read as it ended
    return SessionView(
        **dict(session_of(deps, session_id, "id")),
        busy=busy,
        sample_count=shop.sessions.count_samples(session_id),
        log=shop.sessions.log(session_id),
    )


@router.put("/session")
def put_session(deps: Injected, change: SessionChange) -> SessionView:
    """Opens a session, or changes which domain its groups have. It fetches nothing."""
    if change.id is None:
        if change.path_groups:
            raise RefusalError(422, "a new session has none yet", "pathGroups")
        session = open_session(deps, change.url or change.source_url_root, change.job)
        return get_session(deps, session.id)
    session = session_of(deps, change.id, "objectID")
    for name in ("url", "source_url_root", "job"):
        if getattr(change, name) not in (None, getattr(session, name)):
            raise RefusalError(422, "cannot be changed; open another session", name)
    with blaming("pathGroups"):
        _choose(deps, session, change.path_groups)
    return get_session(deps, session.id)


@router.get("/samples")
def list_samples(deps: Injected, session_id: SessionId) -> list[Sample]:
    return list(
        deps.factory_service.sessions.samples(session_of(deps, session_id, "id").id).values()
    )


@router.get("/samples/{sample_id}")
def get_sample(deps: Injected, sample_id: Text) -> SampleView:
    sessions, number = deps.factory_service.sessions, sample_id.partition(":")[0]
    known = sessions.samples(int(number[:9])) if number.isascii() and number.isdigit() else {}
    if (sample := next((s for s in known.values() if s.id == sample_id), None)) is None:
        raise RefusalError(404, "there is no such sample", "sample_id")
    html = None if sample.problem else sessions.document(sample).html[:SHOWN_CHARACTERS]
    return SampleView(**dict(sample), html=html)


@router.get("/events", response_class=EventStream)
def stream_session(
    deps: Injected, session_id: SessionId, after: Cursor = 0, last_event_id: LastEventId = None
) -> EventStream:
    """A session's events after an id, up to the next `done`. It starts nothing."""
    shop = deps.factory_service
    session_of(deps, session_id, "id")

    def read(seen: int) -> list[StreamEvent]:
        busy = shop.is_busy(session_id)
        events = shop.sessions.events(session_id, seen, 20)
        if not (events or busy):
            idle = {"type": "done", "sessionId": session_id, "step": None, "reason": "idle"}
            return [
                StreamEvent(seen, idle | {"error": shop.sessions.get(session_id).error}, last=True)
            ]
        # Whoever hears `done` may start the next step, so it waits until the child has gone.
        if events and events[-1].type == "done" and shop.is_busy(session_id):
            events.pop()
        head = {"sessionId": session_id}
        return [
            StreamEvent(e.id, {"type": e.type, **head, **e.data}, e.type == "done") for e in events
        ]

    return tail(deps, read, after if last_event_id is None else last_event_id)


def session_of(deps: Dependencies, session_id: int, field: str = "sessionId") -> FactorySession:
    with blaming(field):
        return deps.factory_service.sessions.get(session_id)


def open_session(deps: Dependencies, url: str | None, job: str | None) -> FactorySession:
    shop = deps.factory_service
    if url is None:
        raise RefusalError(422, "give a site's URL, or a session's id", "url")
    with blaming("url"):
        url = shop.admit(url)
    with blaming("job"):
        return shop.factory.open(url, shop.job_reference(job or DEFAULT_JOB), trusted=False)


def _choose(deps: Dependencies, session: FactorySession, choices: list[GroupChoice]) -> None:
    """All are checked before one is stored."""
    factory = deps.factory_service.factory
    job, groups = factory.job(session), [group_of(session, choice.id) for choice in choices]
    for choice in choices:
        check_domain(choice.override or AUTO, job, choice.id)
    for group, choice in zip(groups, choices, strict=True):
        lifted = group.override and "override" in choice.model_fields_set
        if choice.override:
            if choice.override != group.override:
                factory.override(session.id, group.id, choice.override)
        elif lifted or choice.selected not in (None, group.selected):
            if group.detected_domain and choice.selected is not False:
                factory.accept(session.id, group.id)
            else:
                factory.override(session.id, group.id, AUTO)
