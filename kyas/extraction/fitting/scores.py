"""How well judges read the pages of sites that they were not fitted on."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from kyas.extraction.fitting.fitter import FoundSubject
from kyas.extraction.fitting.labels import PageLabel
from kyas.jobs import Job
from kyas.jobs.entries import Entries

_BANDS = (0, 0.5, 0.7, 0.8, 0.9, 1)


def score_lines(
    job: Job, results: Sequence[FoundSubject], labels: Sequence[PageLabel]
) -> Iterator[str]:
    """Yield figures for the subjects that the job would trust, and then the calibration."""
    rules = job.entries or Entries()
    real = [r for r in results if r.page.subjects is not None and not r.page.made_up]
    cited = [r for r in real if r.subject.citable >= rules.min_citable]
    trusted = [r for r in cited if r.subject.confidence >= rules.min_confidence]
    right = [r for r in trusted if r.label]
    found = {id(r.label) for r in right}
    pages = [page for page in labels if page.citable is not False and not page.made_up]
    wanted = [subject for page in pages for subject in page.subjects or []]

    yield f"Cross-validated on {len({page.site for page in labels if not page.made_up}):,} sites"
    yield _line("right subject", (r.label is not None for r in trusted))
    yield _line("right filing", (r.is_filed_rightly for r in right))
    yield _line("citable", (r.page.citable is not False for r in trusted))
    yield _line("subjects found", (id(subject) in found for subject in wanted))
    yield "Right subject and filing, by confidence"
    for low, high in pairwise(_BANDS):
        within = (r for r in real if low < r.subject.confidence <= high)
        yield _line(f"{low:.1f} to {high:.1f}", (r.is_filed_rightly for r in within))


def _line(name: str, answers: Iterable[bool]) -> str:
    given = list(answers)
    share = f"{sum(given) / len(given):.3f}" if given else "-"
    return f"  {name:<16}{share:>6} of {len(given):,}"
