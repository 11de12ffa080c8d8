"""Checks the `groups` of a site config against the job that will use them."""

from collections.abc import Mapping

from kyas.errors import InputError, suggestion
from kyas.jobs.groups import AUTO, NONE, SKIP, Group
from kyas.jobs.job import Job


def shapes_by_domain(job: Job) -> dict[str, str]:
    """Map each content domain to the name of its first shape."""
    shapes: dict[str, str] = {}
    for name, shape in job.shapes.items():
        if shape.content_domain:
            shapes.setdefault(shape.content_domain, name)
    return shapes


def check_domain(domain: str, job: Job, place: str) -> None:
    known = [*shapes_by_domain(job), AUTO, NONE, SKIP]
    if domain not in known:
        hint = suggestion(domain.lower(), known) or f" ({', '.join(known)})"
        raise InputError(f"{place}: the job {job.name} has no domain {domain[:100]!r}{hint}")


def check_groups(groups: Mapping[str, Group], job: Job, place: str) -> None:
    """Refuse a domain or a property that the job lacks, if it has domains at all."""
    shapes = shapes_by_domain(job)
    if not shapes:
        return
    for pattern, group in groups.items():
        where = f"{place}: groups.{pattern}"
        check_domain(group.domain, job, where)
        fitting = [shapes[group.domain]] if group.domain in shapes else job.shapes
        known = {name for shape in fitting for name in job.shapes[shape].properties}
        for name in group.selectors.keys() - known:
            raise InputError(f"{where}.selectors: no property {name!r}{suggestion(name, known)}")
