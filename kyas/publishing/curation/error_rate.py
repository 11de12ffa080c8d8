"""Estimates the error rate of a job's entries from their labels."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from kyas.matching.audit.estimate import ErrorRate, error_rate
from kyas.matching.db import reviews
from kyas.publishing.db import entries
from kyas.store.tables.reviews import Label


@dataclass(frozen=True)
class AuditReport:
    job: str
    overall: ErrorRate | None
    strata: dict[str, ErrorRate]
    outside_sample: int  # labels that say nothing of the rate
    unlabelled: int


def audit_report(db: Connection, job: str) -> AuditReport:
    """Estimate the error rates. Every label but `right` counts as an error."""
    rows = reviews.audited(db, job)
    strata: dict[str, list[tuple[bool, float]]] = defaultdict(list)
    for label, stratum, chance in rows:
        if stratum and chance:
            strata[stratum].append((label != Label.RIGHT, chance))
    drawn = [label for labels in strata.values() for label in labels]
    unlabelled = select(func.count()).select_from(entries.unaudited(job).subquery())
    rates = {name: error_rate(strata[name]) for name in sorted(strata)}
    return AuditReport(
        job=job,
        overall=error_rate(drawn),
        strata={name: rate for name, rate in rates.items() if rate},
        outside_sample=len(rows) - len(drawn),
        unlabelled=db.scalar(unlabelled) or 0,
    )


def audit_lines(report: AuditReport) -> Iterator[str]:
    overall = f"error rate {_rate(report.overall)}" if report.overall else "no error rate yet"
    yield f"{report.job}: {overall}"
    yield from (f"  {name:<15} {_rate(rate)}" for name, rate in report.strata.items())
    if report.outside_sample:
        yield f"  Labels outside the sample, and so not counted: {report.outside_sample:,}"
    yield f"  Sampled entries without a label: {report.unlabelled:,}"


def _rate(found: ErrorRate) -> str:
    interval = f"95% interval {found.low:.1%} to {found.high:.1%}"
    return f"{found.rate:.1%} ({interval}; {found.wrong:,} wrong of {found.labelled:,} labelled)"
