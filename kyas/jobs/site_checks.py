"""Checks the record rules of site configs against the job that will use them."""

import logging
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path

from rapidfuzz.distance import OSA

from kyas.errors import InputError, suggestion, suggestion_or_choices
from kyas.jobs.group_checks import property_names, selectable, shape_for
from kyas.jobs.groups import AUTO, NONE, SKIP
from kyas.jobs.job import Job, load_job
from kyas.jobs.sites import Site, Sites
from kyas.utils.plugins import plugins

logger = logging.getLogger(__name__)

_MISSPELT = 0.75  # the similarity of two names of four letters that differ in one


def check_sites(sites: Sites, job: Job, own: Iterable[Path] = ()) -> None:
    """Refuse a shape that the job lacks, and a selector for a property that it lacks.

    Files other than the crawl's `own` may serve other jobs too, so in them a name is refused only
    if it is a misspelling of one of this job's."""
    own_files = {file.expanduser().resolve() for file in own}
    for file, site in sites.by_file.items():
        _check_shapes(site, job, file, is_own=file in own_files)
        for key, domain, name in _selectors(site):
            known = selectable(job, domain)
            if name in known:
                continue
            if name in selectable(job):
                raise InputError(f"{file}: {key}: the domain {domain} has no property {name!r}")
            problem = f"{file}: {key}: the job {job.name} has no property {name!r}"
            meant = _meant(name, known)
            if file in own_files or (meant and name not in _installed_properties()):
                hint = suggestion(meant or name, known) or "; `kyas validate` lists them"
                raise InputError(problem + hint)
            if meant or name not in _installed_properties():
                logger.warning("%s; the selector is left to other jobs", problem)


def _check_shapes(site: Site, job: Job, file: Path, *, is_own: bool) -> None:
    places = {"": site.rules_of(None)} | {
        f"groups.{pattern}.": site.rules_of(group)
        for pattern, group in site.groups.items()
        if group.domain not in (NONE, SKIP)
    }
    for place, rules in places.items():
        if not rules.chooses_pages:
            continue
        name = shape_for(rules, job)
        if name and rules.each and job.shapes[name].subject:
            problem = f"{place}each: the shape {name} has a `subject`, and takes no `each`"
        elif name:
            continue
        elif rules.shape:
            hint = suggestion_or_choices(rules.shape, list(job.shapes)) if job.shapes else ""
            problem = f"{place}shape: the job {job.name} has no shape {rules.shape!r}{hint}"
        else:
            key = "each" if rules.each else "pages"
            names = ", ".join(job.shapes) or "it has none"
            problem = f"{place}{key}: needs `shape`, to name a shape of {job.name} ({names})"
        if is_own or (not name and rules.shape and _meant(rules.shape, job.shapes)):
            raise InputError(f"{file}: {problem}")
        logger.warning("%s: %s; this is left to other jobs", file, problem)
        return


def _selectors(site: Site) -> Iterator[tuple[str, str, str]]:
    """Yield each selector's key in the file, its domain and its property."""
    yield from (("selectors", AUTO, name) for name in site.selectors)
    for pattern, group in site.groups.items():
        yield from ((f"groups.{pattern}.selectors", group.domain, name) for name in group.selectors)


def _meant(name: str, known: Collection[str]) -> str | None:
    """Return the known name of which this one is a misspelling."""
    scores = {each: OSA.normalized_similarity(name.lower(), each.lower()) for each in sorted(known)}
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best] >= _MISSPELT else None


@cache
def _installed_properties() -> set[str]:
    shapes = (shape for name in plugins("jobs") for shape in load_job(name).shapes.values())
    return {name for shape in shapes for name in property_names(shape.properties)}
