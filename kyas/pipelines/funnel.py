"""Formats a run's counts for people."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from kyas.items import Stage
from kyas.jobs import Job
from kyas.store.backlog import Waiting
from kyas.utils.formatting import MAX_LINES, count_label, printable, tally

_ALWAYS = {"new": "net-new", "enriched": "enrich", "skipped": "skip", "deferred": "defer"}
_OUTCOMES = {
    "read": "new or changed",
    "unchanged": "unchanged",
    "duplicate": "duplicate",
    "alias": "not canonical",
    "part": "parts of articles",
    "noindex": "noindex",
    "pointer": "read for references only",
    "unsupported": "not web pages",
    "redirect": "redirected",
    "outdated": "read for points only",
    "passed_over": "passed over",
    "refused": "refused",
    "gone": "gone",
    "error": "in error",
    "failed": "failed",
}


def funnel(job: Job | None, counts: Mapping[str, int]) -> list[tuple[str, int]]:
    """Return the label and count of each step of this job, from pages to what it publishes."""

    def count(name: str) -> int:
        return counts.get(f"kyas/{name}", 0)

    def nonzero(prefix: str, names: Mapping[str, str]) -> list[tuple[str, int]]:
        rows = ((label, count(f"{prefix}/{name}")) for label, name in names.items())
        return [(label, number) for label, number in rows if number]

    steps = [("fetched", count("pages/fetched"))]
    stages = job.stages if job else []
    if Stage.GATE in stages:
        steps.append(("relevant", count("pages/relevant")))
    steps += nonzero("pdfs", {"PDF units": "units", "relevant units": "relevant"})
    steps += nonzero("pages", {"PDFs skipped": "pdf_skipped"})
    if Stage.EXTRACT in stages:
        steps.append(("candidates", count("candidates")))
    if job and job.entries:
        steps += [(label, count(f"decisions/{name}")) for label, name in _ALWAYS.items()]
        steps += nonzero("decisions", {"supplemented": "supplement", "rejected": "reject"})
    elif Stage.PUBLISH in stages:
        steps.append(("records", count("records/written")))
        steps += nonzero("records", {"invalid": "invalid", "without a domain": "no_domain"})
        steps += nonzero("decisions", {"duplicates": "skip"})
    retired = count("records/retired") + count("entries/withdrawn")
    if retired:
        steps.append(("retired", retired))
    return steps


def funnel_line(job: Job | None, counts: Mapping[str, int]) -> str:
    return ", ".join(count_label(number, label) for label, number in funnel(job, counts))


def outcomes_line(counts: Mapping[str, int]) -> str:
    """Count a run's URLs by what came of each. Return "" if there are none."""
    numbers = {label: counts.get(f"kyas/pages/{name}", 0) for name, label in _OUTCOMES.items()}
    total = sum(numbers.values())
    return f"{count_label(total, 'URLs')}: {tally(numbers)}" if total else ""


def has_skipped(counts: Mapping[str, int]) -> bool:
    """Return whether some URL went no further than intake."""
    return any(counts.get(f"kyas/pages/{name}") for name in _OUTCOMES.keys() - {"read"})


def waiting_lines(waiting: Sequence[Waiting], enabled: Collection[Stage]) -> Iterator[str]:
    for row in waiting[:MAX_LINES]:
        off = None if row.stage in enabled else f"KYAS_{row.stage.upper()}_ENABLED is off"
        why = row.reason or off
        yield f"Waiting for {row.stage}: {row.records:,}" + (f" ({printable(why)})" if why else "")
    if len(waiting) > MAX_LINES:
        yield f"... and {sum(row.records for row in waiting[MAX_LINES:]):,} more that wait"
