"""Candidates, and the stage that each waits for."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, select, update

from kyas.extraction.db import blocklist
from kyas.items import Candidate, Stage
from kyas.store import privacy
from kyas.store.engines import put_rows
from kyas.store.prepared import PreparedQuery, PreparedUpdate
from kyas.store.serialise import from_json, to_json
from kyas.store.tables.flow import candidates

_MARGIN_LAYERS = {"selector", "labelled", "pattern"}
_AT_URL = PreparedQuery(
    select(candidates.c.id, candidates.c.candidate_id).where(
        candidates.c.job == bindparam("job"),
        candidates.c.url == bindparam("url"),
        ~candidates.c.retired | candidates.c.retracted,
    )
)
_ADVANCE = PreparedUpdate(
    update(candidates).where(
        candidates.c.candidate_id == bindparam("which"),
        candidates.c.stage == bindparam("current"),
        candidates.c.content_hash == bindparam("seen_hash"),
        candidates.c.fingerprint == bindparam("seen_fingerprint"),
        candidates.c.retired == bindparam("seen_retired"),
    )
)


def put(db: Connection, job: str, run_id: int, found: Sequence[Candidate]) -> None:
    """Store candidates in place of their earlier versions.

    One that a retraction blocks is stored as retired, so no stage takes it any further.
    """
    blocked = blocklist.blocked_candidate_ids(db, job, found)
    rows: list[dict[str, Any]] = [
        {
            "candidate_id": candidate.candidate_id,
            "job": job,
            "url": candidate.source_url,
            "run_id": run_id,
            "shape": candidate.shape,
            "fingerprint": candidate.extraction_version,
            "content_hash": candidate.content_hash,
            "stage": Stage.PUBLISH if candidate.candidate_id in blocked else candidate.waits_for,
            "reason": None,
            "final": False,
            "retired": candidate.candidate_id in blocked,
            "retracted": candidate.candidate_id in blocked,
            "data": to_json(candidate),
        }
        for candidate in found
    ]
    hosts = privacy.hosts(db, job)
    for row in rows:
        row["private"] = privacy.comes_from(hosts, row["url"], row["data"]["evidence"])
    put_rows(db, candidates, rows, "candidate_id")


def retire(db: Connection, job: str, url: str, keep: Collection[str] = ()) -> int:
    """Withdraw a page's candidates, for the publish stage to remove. Return their number."""
    rows = _AT_URL.rows(db, {"job": job, "url": url})
    gone = [row_id for row_id, candidate_id in rows if candidate_id not in keep]
    if gone:
        db.execute(
            update(candidates)
            .where(candidates.c.id.in_(gone))
            .values(retired=True, retracted=False, stage=Stage.PUBLISH, reason=None)
        )
    return len(gone)


def has_other_version(db: Connection, job: str, url: str, content_hash: str) -> bool:
    """Return whether a URL has live candidates from other content than this."""
    live = select(candidates.c.id).filter_by(job=job, url=url, retired=False)
    return db.scalar(live.where(candidates.c.content_hash != content_hash).limit(1)) is not None


def may_quote_margins(db: Connection, job: str, url: str) -> bool:
    """Return whether a page gave a value by a layer that also reads outside its main content."""
    query = select(candidates.c.data["evidence"]).filter_by(job=job, url=url, retired=False)
    layers = {each["layer"] for found in db.scalars(query).all() for each in (found or {}).values()}
    return not layers.isdisjoint(_MARGIN_LAYERS)


def advance(
    db: Connection,
    candidate: Candidate,
    to: Stage | None,
    *,
    final: bool | None = None,
    reason: str | None = None,
) -> bool:
    """Store a candidate and its next stage, unless another worker or a newer page came first."""
    values = {"stage": to, "reason": reason, "data": to_json(candidate)}
    where = {
        "which": candidate.candidate_id,
        "current": candidate.waits_for,
        "seen_hash": candidate.content_hash,
        "seen_fingerprint": candidate.extraction_version,
        "seen_retired": candidate.retired,
    }
    verdict = {} if final is None else {"final": final}
    return bool(_ADVANCE.execute(db, [values | verdict | where]))


def load(db: Connection, candidate_ids: Collection[str]) -> list[Candidate]:
    """Return candidates in the order in which they were first found."""
    query = select(candidates).where(candidates.c.candidate_id.in_(candidate_ids))
    return [from_row(row) for row in db.execute(query.order_by(candidates.c.id))]


def names_at(db: Connection, candidate_id: str) -> list[str]:
    """Return the names of the subjects that a candidate's page gives now."""
    own = candidates.alias()
    page = (own.c.job == candidates.c.job) & (own.c.url == candidates.c.url)
    query = select(candidates.c.data["entity_name"].as_string()).join_from(candidates, own, page)
    query = query.where(own.c.candidate_id == candidate_id, ~candidates.c.retired)
    return list(filter(None, db.scalars(query)))


def names_on(db: Connection, job: str, url: str) -> list[str]:
    """Return the names of a page's live candidates."""
    query = select(candidates.c.data["entity_name"].as_string())
    return list(filter(None, db.scalars(query.filter_by(job=job, url=url, retired=False))))


def reason_of(db: Connection, candidate_id: str) -> str | None:
    query = select(candidates.c.reason).where(candidates.c.candidate_id == candidate_id)
    reason: str | None = db.scalar(query)
    return reason


def waiting(
    db: Connection, job: str, stage: Stage, after: int, limit: int
) -> list[tuple[int, Candidate]]:
    """Return the row ids and candidates that wait for `stage` and are not held back."""
    query = select(candidates).where(
        candidates.c.job == job,
        candidates.c.stage == stage,
        candidates.c.reason.is_(None),
        candidates.c.id > after,
    )
    rows = db.execute(query.order_by(candidates.c.id).limit(limit))
    return [(row.id, from_row(row)) for row in rows]


def from_row(row: Any) -> Candidate:
    return from_json(Candidate, row.data | {"waits_for": row.stage, "retired": row.retired})


def export(db: Connection, job: str | None) -> Iterator[dict[str, Any]]:
    query = select(candidates).where(~candidates.c.retired).order_by(candidates.c.id)
    if job is not None:
        query = query.where(candidates.c.job == job)
    for row in db.execute(query.execution_options(yield_per=200)):
        columns = {"job": row.job, "run_id": row.run_id, "private": row.private}
        yield row.data | columns | {"waits_for": row.stage}
