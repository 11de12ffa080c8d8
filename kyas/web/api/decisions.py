"""Routes for decisions and their traces."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends

from kyas.errors import NotFoundError
from kyas.publishing.curation import explanation
from kyas.publishing.curation.explanation import DecisionDetail, DecisionSummary
from kyas.publishing.db import browsing
from kyas.publishing.db.browsing import DecisionFilter
from kyas.store.serialise import to_json
from kyas.web.dependencies import Deps
from kyas.web.fields import PAGE_SIZE, Cursor, CursorPage, Limit, Number, OrBlank, Text, paged
from kyas.web.streams import EventStream, LastEventId, StreamEvent, event_stream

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
    deps: Deps, which: Filtered, cursor: Cursor | None = None, limit: Limit = PAGE_SIZE
) -> CursorPage[DecisionSummary]:
    """List decisions, newest first. `latest` is false if one has been replaced."""
    with deps.store.read() as db:
        return paged(
            browsing.of_decisions(db, which, cursor, limit + 1), limit, explanation.decision_summary
        )


@router.get("/decision-stream", response_class=EventStream)
def stream_decisions(
    deps: Deps, which: Filtered, after: Cursor | None = None, last_event_id: LastEventId = None
) -> EventStream:
    """Stream new decisions, or all those whose `number` is above `after`."""

    def read(seen: int) -> list[StreamEvent]:
        with deps.store.read() as db:
            rows = browsing.decisions_after(db, which, seen, 200)
        return [StreamEvent(row.id, to_json(explanation.decision_summary(row))) for row in rows]

    with deps.store.read() as db:
        starts = (last_event_id, after, browsing.last_decision(db))
    return event_stream(deps, read, next(start for start in starts if start is not None))


@router.get("/decisions/{decision_id}")
def get_decision(deps: Deps, decision_id: Text) -> DecisionDetail:
    """Return a decision with its candidate, neighbours, sources and history."""
    return explanation.decision_detail(deps.store, decision_id)


@router.get("/traces/{trace_id}")
def get_trace(deps: Deps, trace_id: Text) -> list[dict[str, Any]]:
    """Return what each agent was shown for a decision, and what it answered."""
    trace = explanation.decision_detail(deps.store, trace_id).trace
    if trace is None:
        raise NotFoundError(f"trace {trace_id} is not in {deps.store.blobs.place}")
    return trace
