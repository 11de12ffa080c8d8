"""Routes for the factory's sessions, their samples and their events."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import ConfigDict, Field

from kyas.factory.models import Event, FactoryRecord, FactorySession, Sample
from kyas.factory.sessions import find_group
from kyas.jobs.group_checks import check_domain
from kyas.jobs.groups import AUTO
from kyas.web.dependencies import Dependencies, Deps
from kyas.web.errors import RefusalError, blaming
from kyas.web.fields import Cursor, CursorPage, Limit, Number, Text, paged
from kyas.web.streams import EventStream, LastEventId, StreamEvent, event_stream

router = APIRouter(prefix="/factory", tags=["factory"])

DEFAULT_JOB = "site-search"
SHOWN_CHARACTERS = 80_000

SessionId = Annotated[Number, Query(alias="id")]


class SessionView(FactorySession):
    busy: bool = Field(description="A step is fetching for it")
    sample_count: int
    log: list[Event] = Field(description="The last log lines")


class SampleView(Sample):
    html: str | None = Field(description="The start of the page. Never render it")


class GroupChoice(FactoryRecord):
    id: Text
    selected: bool | None = Field(None, description="Whether its detected domain is accepted")
    override: Text | None = Field(None, description="A content domain, auto, none or skip")


class SessionChange(FactoryRecord):
    """A session from `GET` may be sent back: its read-only fields are ignored."""

    model_config = ConfigDict(defer_build=False)

    id: Number | None = Field(None, alias="objectID", description="Without it, a new session")
    url: Text | None = None
    source_url_root: Text | None = Field(None, alias="source_url_root", description="Same as `url`")
    job: Text | None = Field(None, description="A stored or bundled job's name")
    path_groups: list[GroupChoice] = Field([], max_length=200)


@router.get("/sessions")
def list_sessions(
    deps: Deps, cursor: Number | None = None, limit: Limit = 20
) -> CursorPage[FactorySession]:
    """List the factory's sessions, newest first."""
    found = deps.factory.sessions.latest(limit=limit + 1, before=cursor)
    return paged(found, limit, lambda session: session)


@router.get("/session")
def get_session(deps: Deps, session_id: SessionId) -> SessionView:
    """Return a session with its groups and its last log lines."""
    busy = deps.factory.is_busy(session_id)  # first, so that an idle one is read as it ended
    return SessionView(
        **dict(session_of(deps, session_id, "id")),
        busy=busy,
        sample_count=deps.factory.sessions.count_samples(session_id),
        log=deps.factory.sessions.log(session_id),
    )


@router.put("/session")
def put_session(deps: Deps, change: SessionChange) -> SessionView:
    """Create a session, or change the domains of its groups. Nothing is fetched."""
    if change.id is None:
        if change.path_groups:
            raise RefusalError(422, "a new session has no groups yet", "pathGroups")
        session = open_session(deps, change.url or change.source_url_root, change.job)
        return get_session(deps, session.id)
    session = session_of(deps, change.id, "objectID")
    for name in ("url", "source_url_root", "job"):
        if getattr(change, name) not in (None, getattr(session, name)):
            raise RefusalError(422, "cannot be changed; open another session", name)
    with blaming("pathGroups"):
        _apply_choices(deps, session, change.path_groups)
    return get_session(deps, session.id)


@router.get("/samples")
def list_samples(deps: Deps, session_id: SessionId) -> list[Sample]:
    """List the pages that a session has requested, with their detected domains."""
    return list(deps.factory.sessions.samples(session_of(deps, session_id, "id").id).values())


@router.get("/samples/{sample_id}")
def get_sample(deps: Deps, sample_id: Text) -> SampleView:
    """Return a sample with the start of its HTML."""
    sessions = deps.factory.sessions
    number = sample_id.partition(":")[0]
    known = sessions.samples(int(number[:9])) if number.isascii() and number.isdigit() else {}
    sample = next((s for s in known.values() if s.id == sample_id), None)
    if sample is None:
        raise RefusalError(404, "there is no such sample", "sample_id")
    html = None if sample.problem else sessions.document(sample).html[:SHOWN_CHARACTERS]
    return SampleView(**dict(sample), html=html)


@router.get("/events", response_class=EventStream)
def stream_session(
    deps: Deps, session_id: SessionId, after: Cursor = 0, last_event_id: LastEventId = None
) -> EventStream:
    """Stream a session's events from the id `after` to the next `done`. No step is started."""
    session_of(deps, session_id, "id")

    def read(seen: int) -> list[StreamEvent]:
        busy = deps.factory.is_busy(session_id)
        events = deps.factory.sessions.events(session_id, seen, 20)
        if not (events or busy):
            idle = {"type": "done", "sessionId": session_id, "step": None, "reason": "idle"}
            idle["error"] = deps.factory.sessions.get(session_id).error
            return [StreamEvent(seen, idle, last=True)]
        # Hold `done` until the child exits, since the client may then start the next step.
        if events and events[-1].type == "done" and deps.factory.is_busy(session_id):
            events.pop()
        head = {"sessionId": session_id}
        return [
            StreamEvent(e.id, {"type": e.type, **head, **e.data}, e.type == "done") for e in events
        ]

    return event_stream(deps, read, after if last_event_id is None else last_event_id)


def session_of(deps: Dependencies, session_id: int, field: str = "sessionId") -> FactorySession:
    with blaming(field):
        return deps.factory.sessions.get(session_id)


def open_session(deps: Dependencies, url: str | None, job: str | None) -> FactorySession:
    if url is None:
        raise RefusalError(422, "give a site's URL, or a session's id", "url")
    with blaming("url"):
        url = deps.factory.check_url(url)
    with blaming("job"):
        return deps.factory.open(url, deps.factory.job_reference(job or DEFAULT_JOB), trusted=False)


def _apply_choices(deps: Dependencies, session: FactorySession, choices: list[GroupChoice]) -> None:
    """Check all the choices, and only then store them."""
    factory = deps.factory
    job = factory.job(session)
    groups = [find_group(session, choice.id) for choice in choices]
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
