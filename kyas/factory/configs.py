"""Builds a site config from a session's groups, and writes it as YAML."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import yaml

from kyas.documents import Document
from kyas.factory.edits import with_edits
from kyas.factory.models import FactorySession, PathGroup, Sample
from kyas.factory.verdicts import samples_of
from kyas.jobs import Job
from kyas.jobs.group_checks import shapes_by_domain
from kyas.jobs.groups import AUTO
from kyas.jobs.sites import Site

_HEADER = """\
# A page belongs to the narrowest group that its path fits, in any language. A group names
# a content domain, or auto (detect each page), none (only follow links) or skip (do not fetch).
"""


def site_for(
    session: FactorySession,
    job: Job,
    samples: Mapping[str, Sample],
    read: Callable[[Sample], Document],
) -> Site:
    from kyas.factory.selectors import helpful_selectors

    shapes = shapes_by_domain(job)
    groups: dict[str, dict[str, Any]] = {}
    for group in session.path_groups:
        entry = groups[group.pattern] = {"domain": group.domain}
        if group.domain in shapes:
            if not group.override:
                entry["confidence"] = group.detection_confidence
            documents = [
                read(sample) for sample in samples_of(group, samples) if sample.is_informative
            ]
            shape = job.shapes[shapes[group.domain]]
            if found := helpful_selectors(shape, documents, job.language):
                entry["selectors"] = found
    site = {"url": session.url, "delay": session.discovery.delay}
    pages = [sample for sample in samples.values() if not sample.problem]
    if 2 * sum(sample.rendered for sample in pages) > len(pages):
        site["render"] = "always"  # otherwise the crawl renders the pages that need it
    return Site.model_validate(site | {"groups": groups})


def data_of(site: Site) -> dict[str, Any]:
    return site.model_dump(mode="json", exclude_unset=True)


def edited_site(generated: Mapping[str, Any], edits: Mapping[str, Any], job: Job) -> Site:
    """Apply a person's edits. A selector is left out while its domain lacks the property."""
    data = with_edits(generated, edits)
    shapes = shapes_by_domain(job)
    for group in data.get("groups", {}).values():
        if group.get("domain") in shapes and "selectors" in group:
            known = job.shapes[shapes[group["domain"]]].properties
            selectors = group["selectors"].items()
            group["selectors"] = {name: each for name, each in selectors if name in known}
    return Site.model_validate(data)


def as_yaml(site: Site, groups: Sequence[PathGroup]) -> str:
    """Return the config as YAML, with a comment on each of `groups`."""
    data = site.model_dump(mode="json", exclude_unset=True, exclude={"groups"})
    known = {group.pattern: group for group in groups}
    text = _dump(data, flow=False) + (f"\n{_HEADER}groups:\n" if site.groups else "")
    for pattern in site.groups:
        first, *rest = group_yaml(site, pattern).splitlines()
        note = f"  # {_comment(known[pattern])}" if pattern in known else ""
        text += "".join(f"  {line}\n" for line in (first + note, *rest))
    return text


def group_yaml(site: Site, pattern: str) -> str:
    entry = site.groups[pattern].model_dump(mode="json", exclude_defaults=True)
    if entry.keys() <= {"domain"}:
        return _dump({pattern: entry.get("domain", AUTO)}, flow=False)
    return _dump({pattern: entry}, flow=None)


def _dump(data: Mapping[str, Any], *, flow: bool | None) -> str:
    return yaml.safe_dump(data, sort_keys=False, default_flow_style=flow, width=sys.maxsize)


def _comment(group: PathGroup) -> str:
    size = "1 URL" if group.url_count == 1 else f"{group.url_count:,} URLs"
    if group.detected_domain and group.detected_domain != group.domain and not group.is_rest:
        return f"{size}; detected as {group.detected_domain} ({group.detection_confidence:.2f})"
    return size
