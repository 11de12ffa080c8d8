"""Formats retractions and corrections for a terminal."""

from collections.abc import Iterator, Mapping
from itertools import islice

from kyas.jobs import Job
from kyas.matching.db.corrections import Correction, Kind
from kyas.publishing.curation.retraction import RetractionPlan
from kyas.publishing.db import retractions
from kyas.store import Store
from kyas.utils.formatting import local_time, printable

_MAX_SHOWN = 20


def plan_lines(plan: RetractionPlan, *, whole: bool = False) -> Iterator[str]:
    counts = {"pages": len(plan.pages), "candidates": len(plan.candidate_ids), "facts": plan.facts}
    counts["assertions"] = plan.assertions
    counts["points"] = len({*plan.points, *plan.versions.values()})
    counts["records of other pages"] = len(plan.enriched)
    taken = ", ".join(f"{name}: {number:,}" for name, number in counts.items() if number)
    yield f"{plan.job}: retract {printable(plan.what)} ({taken or 'all of it is out already'})"
    limit = None if whole else _MAX_SHOWN
    yield from _group("Entries to recompose", plan.recomposed, limit)
    yield from _group("Entries to withdraw", plan.withdrawn, limit)
    yield from _group("Records to remove", plan.records, limit)
    yield from _group("Records that lose values", plan.enriched, limit)
    if not (plan.recomposed or plan.withdrawn or plan.records or plan.enriched):
        yield "  No entry or record changes."


def retraction_lines(store: Store, job: str) -> Iterator[str]:
    """List the runs that can be retracted and the retractions that can be restored."""
    with store.read() as db:
        runs = retractions.run_yields(db, job)
        made = [each for each in retractions.list_all(db) if each.job == job]
    yield job
    for run in runs:
        about = f"{local_time(run.started_at)}, {run.command}, candidates: {run.candidates:,}"
        yield f"  Run {run.id}: {about}" + (f", points: {run.points:,}" if run.points else "")
    for each in made:
        why = f" ({printable(each.reason)})" if each.reason else ""
        yield f"  Retraction {each.id}: {local_time(each.made_at)}, {printable(each.what)}{why}"


def correction_line(correction: Correction, job: Job) -> str:
    instead = correction.instead
    if correction.kind is Kind.FACT:
        change = "is dropped" if instead is None else f'reads "{instead}"'
        text = f'"{correction.wrong}" {change}'
    else:
        terms = job.categories if correction.kind is Kind.CATEGORY else job.provinces
        names = {str(term.id): term.name for term in terms if correction.kind is not Kind.NAME}
        text = f"the {correction.kind} is {names.get(instead or '', instead)}"
    return printable(f"Correction {correction.id}: {text}")


def _group(heading: str, titles: Mapping[str, str], limit: int | None) -> Iterator[str]:
    if titles:
        yield f"  {heading}: {len(titles):,}"
    for which, title in islice(titles.items(), limit):
        yield f"    {which}  {printable(title)}"
    if limit and len(titles) > limit:
        yield f"    ... and {len(titles) - limit:,} more (--dry-run lists them all)"
