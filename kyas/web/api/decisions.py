"""Decisions, their stream and their traces."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends

from kyas.errors import NotFoundError
from kyas.publishing.curation import verdicts
from kyas.publishing.curation.verdicts import DecisionDetail, DecisionSummary
from kyas.publishing.db import browsing
from kyas.publishing.db.browsing import DecisionFilter
from kyas.store.serialise import to_json
from kyas.web.dependencies import Injected
from kyas.web.fields import PAGE_SIZE, Cursor, CursorPage, Limit, Number, OrBlank, Text, paged
from kyas.web.streams import EventStream, LastEventId, StreamEvent, tail

router = APIRouter(tags=["decisions"])

Outcome = Literal["net-new", "enrich", "supplement", "skip", "defer", "reject"]


async def _filter(
    job: Annotated[Text | None, OrBlank] = None,
    outcome: Annotated[Outcome | None, OrBlank] = None,
    decided_by: Annotated[Text | None, OrBlank] = None,
    run_id: Annotated[Number | None, OrBlank] = None,
) -> DecisionFilter:
    return DecisionFilter(job, outcome, decided_by, run_id)


Filtered = Annotated[DecisionFilter, Depends(_filter)]


@router.get("/decisions")
def list_decisions(
    deps: Injected, which: Filtered, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> CursorPage[DecisionSummary]:
    """The newest first. One that a later decision has replaced is not `latest`."""
    with deps.store.read() as db:
        return paged(browsing.of_decisions(db, which, cursor, limit + 1), limit, verdicts.listed)


@router.get("/decision-stream", response_class=EventStream)
def stream_decisions(
    deps: Injected, which: Filtered, after: Cursor | None = None, last_event_id: LastEventId = None
) -> EventStream:
    """Each decision from now on, or from after the one with this `number`."""

    def read(seen: int) -> list[StreamEvent]:
        with deps.store.read() as db:
            rows = browsing.decisions_after(db, which, seen, 200)
        return [StreamEvent(row.id, to_json(verdicts.listed(row))) for row in rows]

    with deps.store.read() as db:
        starts = (last_event_id, after, browsing.last_decision(db))
    return tail(deps, read, next(start for start in starts if start is not None))


@router.get("/decisions/{decision_id}")
def get_decision(deps: Injected, decision_id: Text) -> DecisionDetail:
    return verdicts.verdict(deps.store, decision_id)


@router.get("/traces/{trace_id}")
def get_trace(deps: Injected, trace_id: Text) -> list[dict[str, Any]]:
    """What each agent was shown, and what it answered."""
    if (trace := verdicts.verdict(deps.store, trace_id).trace) is None:
        raise NotFoundError(f"trace {trace_id} is not in {deps.store.blobs.place}")
    return trace
