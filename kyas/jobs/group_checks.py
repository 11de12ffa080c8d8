"""Checks the `groups` of a site config against the job that will use them."""

from collections.abc import Iterable, Iterator, Mapping

from kyas.errors import InputError, suggestion
from kyas.jobs.groups import AUTO, NONE, SKIP, Group
from kyas.jobs.job import Job
from kyas.jobs.properties import Property
from kyas.jobs.site_rules import RecordRules


def shapes_by_domain(job: Job) -> dict[str, str]:
    """Map each content domain to the name of its first shape."""
    shapes: dict[str, str] = {}
    for name, shape in job.shapes.items():
        if shape.content_domain:
            shapes.setdefault(shape.content_domain, name)
    return shapes


def shape_for(rules: RecordRules, job: Job) -> str | None:
    """Return the shape that a site's rules are about: the one named, its domain's, or the only."""
    if rules.shape:
        return rules.shape if rules.shape in job.shapes else None
    if isinstance(rules, Group) and rules.domain in (by_domain := shapes_by_domain(job)):
        return by_domain[rules.domain]
    return next(iter(job.shapes)) if len(job.shapes) == 1 else None


def property_names(properties: Mapping[str, Property]) -> Iterator[str]:
    """Yield the names that a selector can have. An object's fields are as in `address.city`."""
    for name, prop in properties.items():
        if prop.fields:
            yield from (f"{name}.{inner}" for inner in property_names(prop.fields))
        else:
            yield name


def selectable(job: Job, domain: str = AUTO) -> set[str]:
    """Return the names for selectors in a domain's shapes or, if it has none, in all shapes."""
    shapes = job.shapes.values()
    fitting = [shape for shape in shapes if shape.content_domain == domain] or shapes
    return {name for shape in fitting for name in property_names(shape.properties)}


def check_domain(domain: str, job: Job, place: str) -> None:
    known = [*shapes_by_domain(job), AUTO, NONE, SKIP]
    if domain not in known:
        hint = suggestion(domain.lower(), known) or f" ({', '.join(known)})"
        raise InputError(f"{place}: the job {job.name} has no domain {domain[:100]!r}{hint}")


def check_groups(groups: Mapping[str, Group], job: Job, place: str) -> None:
    """Refuse a domain or a property that the job lacks, if it has domains at all."""
    if not shapes_by_domain(job):
        return
    for pattern, group in groups.items():
        where = f"{place}: groups.{pattern}"
        check_domain(group.domain, job, where)
        check_selectors(group.selectors, job, f"{where}.selectors", group.domain)


def check_selectors(names: Iterable[str], job: Job, place: str, domain: str = AUTO) -> None:
    known = selectable(job, domain)
    for name in names:
        if name not in known:
            raise InputError(f"{place}: no property {name!r}{suggestion(name, known)}")
