"""Why a crawl ended, and what to run next."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from kyas.crawler.setup import CrawlSetup
from kyas.items import Stage
from kyas.jobs import Job
from kyas.pipelines.funnel import aside_line, funnel_line, waiting_lines
from kyas.pipelines.stages.session import Session
from kyas.publishing.events.report import run_lines
from kyas.seeds.report import seeded_line
from kyas.utils.formatting import duration, end_reason


def summary(
    setup: CrawlSetup,
    session: Session | None,
    counts: Mapping[str, int],
    *,
    reason: str,
    seconds: float,
    notes: Sequence[str],
) -> Iterator[str]:
    """Yield the closing lines of a crawl. `notes` are those that its components sent."""
    job, config = setup.job, setup.config
    yield f"The crawl ended after {duration(seconds)}: {end_reason(reason)}."
    if job:
        rate = counts.get("kyas/pages/fetched", 0) / max(seconds, 0.1)
        yield f"  {funnel_line(job, counts)} ({rate:.1f} pages a second)"
    if aside := aside_line(counts):
        yield f"  Other URLs: {aside}"
    if seeded := seeded_line(counts):
        yield f"  {seeded}"
    yield from (f"  {line}" for line in notes)
    waiting = session.left_waiting if session else []
    run_here = list(Stage) if config.queues_enabled else config.stages
    yield from (f"  {line}" for line in waiting_lines(waiting, run_here))
    yield from (f"  {line}" for line in (run_lines(session.events) if session else ()))
    yield "Next:"
    for command, purpose in _next_steps(
        job, counts, reason, waits=bool(waiting), aside=bool(aside)
    ):
        yield f"  {command:<22} {purpose}"


def _next_steps(
    job: Job | None, counts: Mapping[str, int], reason: str, *, waits: bool, aside: bool
) -> Iterator[tuple[str, str]]:
    if reason == "budget_spent":
        yield "the same command", "goes on, once the job's `crawl` section allows more pages"
    elif reason != "finished":
        yield "the same command", "goes on from here"
    if waits:
        yield "kyas work", "runs what waits, with the stages that are on"
    if job and job.shapes:
        kind = "entries" if job.entries else "records"
        yield f"kyas export {kind}", f"prints the {kind}"
        yield "kyas search WORDS", "finds them"
    if any(counts.get(f"kyas/records/{name}") for name in ("invalid", "no_domain")):
        yield "kyas export rejects", "prints the pages that gave no record, with the reason"
    if job and (aside or not job.shapes):
        yield "kyas export pages", "prints each URL with what came of it"
    yield "kyas status", "shows the totals"
