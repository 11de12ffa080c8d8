"""Builds the report of `kyas status`."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection

from kyas.errors import InputError
from kyas.extraction.db import rejects
from kyas.holds import db as holds
from kyas.holds.db import Hold
from kyas.holds.report import hold_lines
from kyas.items import Stage
from kyas.matching.db import decisions
from kyas.pipelines import totals
from kyas.pipelines.funnel import waiting_lines
from kyas.providers import usage
from kyas.providers.usage import Spend
from kyas.publishing.db import deliveries, entries
from kyas.publishing.delivery.report import library_lines
from kyas.publishing.events.report import EventTotals, event_totals, problem_lines
from kyas.publishing.privacy import PrivateTotals, private_lines, private_totals
from kyas.scheduler.db import pauses
from kyas.scheduler.db.pauses import Pause, paused_lines
from kyas.store import Store, backlog, jobs, runs, stale
from kyas.store.backlog import Waiting
from kyas.utils.formatting import end_reason, local_time, printable, tally


@dataclass(frozen=True)
class LastRun:
    id: int
    command: str
    started_at: float
    end_reason: str | None  # None while it runs


@dataclass(frozen=True)
class Status:
    job: str
    last_run: LastRun | None
    urls: dict[str, int]  # by outcome
    urls_waiting: int
    relevant: int
    candidates: int
    decisions: dict[str, int]
    deferrals: dict[str, int]
    entries: dict[str, int]
    sent: dict[str, dict[str, int]]  # by library and state
    records: int
    rejects: dict[str, int]  # pages with content and no record, by what is wrong
    stale: int | None  # candidates whose shape has changed; None if the job cannot be loaded
    waiting: list[Waiting]
    held: list[Pause]  # the paused hosts
    holds: list[Hold]
    undecided: int  # pending changes that are not held
    spend: Spend
    events: EventTotals
    private: PrivateTotals


def job_status(db: Connection, store: Store, job: str, domains: Sequence[Path] = ()) -> Status:
    last = None
    if run := totals.last_run(db, job):
        last = LastRun(run.id, run.command, run.started_at, runs.end_reason(store, run))
    return Status(
        job=job,
        last_run=last,
        urls=totals.outcomes(db, job),
        decisions=decisions.totals(db, job),
        deferrals=decisions.deferral_reasons(db, job),
        entries=entries.totals(db, job),
        sent=deliveries.totals(db, job),
        rejects=rejects.totals(db, job),
        stale=_stale(db, job, domains),
        waiting=backlog.waiting(db, job),
        held=pauses.with_waiting_urls(db, job=job),
        holds=holds.holds(db, job),
        undecided=holds.count_undecided(db, job),
        spend=usage.spend_by_job(db).get(job, Spend()),
        events=event_totals(db, job),
        private=private_totals(db, job),
        **totals.of_job(db, job),
    )


def status_lines(status: Status, hold_days: float) -> Iterator[str]:
    yield status.job
    rows = {
        "Last run": _run(status.last_run),
        "URLs": tally(status.urls | {"still to fetch": status.urls_waiting}),
        "Relevant": _nonzero(status.relevant, " pages"),
        "Candidates": _nonzero(status.candidates),
        "Decisions": tally(status.decisions),
        "Entries": tally(status.entries),
        "Records": _nonzero(status.records),
        "Points": _nonzero(status.events.points),
        "Rejects": f"{tally(status.rejects)} (`kyas export rejects`)" if status.rejects else "",
        "Stale": _nonzero(status.stale, " (their shape has changed: `kyas reextract`)"),
        "Models": _spend(status.spend, sum(status.entries.values()), status.records),
    }
    yield from (f"  {label:<11} {value}" for label, value in rows.items() if value)
    yield from (f"  {line}" for line in hold_lines(status.holds, status.undecided, hold_days))
    yield from (f"  {line}" for line in library_lines(status.sent))
    yield from (f"  {line}" for line in private_lines(status.private))
    yield from (f"  Deferred: {n:,} ({printable(why)})" for why, n in status.deferrals.items())
    yield from (f"  {line}" for line in waiting_lines(status.waiting, list(Stage)))
    yield from (f"  {line}" for line in problem_lines(status.events))
    yield from (f"  {line}" for line in paused_lines(status.held))


def provider_lines(db: Connection) -> Iterator[str]:
    for name, health in usage.health(db).items():
        is_paused = health.retry_at > time.time()
        state = f"paused until {local_time(health.retry_at)}" if is_paused else "ready"
        yield f"Provider {name}: {state}" + (f" ({health.reason})" if health.reason else "")


def _nonzero(number: int | None, suffix: str = "") -> str:
    return f"{number:,}{suffix}" if number else ""


def _stale(db: Connection, job: str, domains: Sequence[Path]) -> int | None:
    try:
        known = jobs.known(db).get(job)
        return stale.count(db, job, known.load(domains).fingerprints) if known else None
    except InputError:
        return None


def _run(run: LastRun | None) -> str:
    if run is None:
        return "none"
    state = f"ended: {end_reason(run.end_reason)}" if run.end_reason else "running"
    return f"{run.id}, {run.command}, {local_time(run.started_at)}, {state}"


def _spend(spend: Spend, entries: int, records: int) -> str:
    if not spend.calls:
        return ""
    priced = spend.tokens > spend.unpriced_tokens
    total = f"{spend.calls:,} calls, {spend.tokens:,} tokens"
    if priced:
        total += f", ${spend.cost:.4f}"
    published = entries or records
    if not published:
        return total
    each = f"${spend.cost / published:.4f}" if priced else f"{spend.tokens // published:,} tokens"
    return f"{total} ({each} {'an entry' if entries else 'a record'})"
