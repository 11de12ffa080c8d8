"""Why a crawl ended, and what to run next."""

from __future__ import annotations

from collections.abc import Iterator

from kyas.items import Stage
from kyas.jobs import Job
from kyas.reports.events import run_lines
from kyas.reports.funnel import aside_line, funnel_line
from kyas.reports.lines import duration, end_reason, held_lines, waiting_lines
from kyas.reports.seeds import problem_line, sown_line
from kyas.runtime import Runtime


def summary(runtime: Runtime, seconds: float) -> Iterator[str]:
    counts, reason, job = runtime.stats(), runtime.end_reason, runtime.job
    yield f"The crawl ended after {duration(seconds)}: {end_reason(reason)}."
    if job:
        rate = counts.get("kyas/pages/fetched", 0) / max(seconds, 0.1)
        yield f"  {funnel_line(job, counts)} ({rate:.1f} pages a second)"
    if aside := aside_line(counts):
        yield f"  Other URLs: {aside}"
    if sown := sown_line(counts):
        yield f"  {sown}"
    yield from (f"  {problem_line(*problem)}" for problem in runtime.seed_problems.items())
    yield from (f"  {line}" for line in held_lines(runtime.held))
    waiting = runtime.session.left_waiting if job else []
    run_here = list(Stage) if runtime.config.queues_enabled else runtime.config.stages
    yield from (f"  {line}" for line in waiting_lines(waiting, run_here))
    yield from (f"  {line}" for line in runtime.sent)
    yield from (f"  {line}" for line in runtime.indexed)
    yield from (f"  {line}" for line in (run_lines(runtime.session.events) if job else ()))
    yield "Next:"
    for command, purpose in _next_steps(runtime, job, waits=bool(waiting), aside=bool(aside)):
        yield f"  {command:<22} {purpose}"


def _next_steps(
    runtime: Runtime, job: Job | None, *, waits: bool, aside: bool
) -> Iterator[tuple[str, str]]:
    if runtime.end_reason == "budget_spent":
        yield "the same command", "goes on, once the job's `crawl` section allows more pages"
    elif runtime.end_reason != "finished":
        yield "the same command", "goes on from here"
    if waits:
        yield "kyas work", "runs what waits, with the stages that are on"
    if job and job.shapes:
        kind = "entries" if job.entries else "records"
        yield f"kyas export {kind}", f"prints the {kind}"
        yield "kyas search WORDS", "finds them"
    if any(runtime.stats().get(f"kyas/records/{name}") for name in ("invalid", "no_domain")):
        yield "kyas export rejects", "prints the pages that gave no record, with the reason"
    if job and (aside or not job.shapes):
        yield "kyas export pages", "prints each URL with what came of it"
    yield "kyas status", "shows the totals"
