"""Lets the `groups` of a site config overrule detection."""

from kyas.items import Detection, Page, Vote
from kyas.jobs import Job
from kyas.jobs.group_checks import shapes_by_domain
from kyas.jobs.groups import AUTO
from kyas.jobs.sites import Sites
from kyas.utils.path_patterns import narrowest

LAYER = "site-config"


def has_fixed_domain(url: str, sites: Sites) -> bool:
    """Return whether a site config names the page's domain, so that no model need be asked."""
    site = sites.get(url)
    group = site.group_of(url) if site else None
    return group is not None and group.domain != AUTO


def apply_site_config(page: Page, job: Job, sites: Sites) -> str | None:
    """Give a classified page its group's domain. If that leaves it none, return the reason."""
    site = sites.get(page.url)
    pattern = narrowest(page.url, site.groups) if site and site.groups else None
    if not (site and pattern):
        return None
    group = site.groups[pattern]
    shapes = shapes_by_domain(job)
    if not shapes or group.domain == AUTO or page.kind == "listing":
        return None
    reason = f"the site config says that {pattern} is `{group.domain}`"
    if group.domain not in shapes:
        page.shape = page.content_domain = page.detection_confidence = page.detection = None
        return reason
    own = page.detection or Detection(None, 0.0, LAYER)
    votes = (Vote(LAYER, group.domain, group.confidence, reason), *own.votes)
    if own.domain == group.domain and page.shape:
        confidence = max(own.confidence, group.confidence)
        page.detection = Detection(own.domain, confidence, own.via, own.schema_type, votes)
    else:
        page.shape = shapes[group.domain]
        page.detection = Detection(group.domain, group.confidence, LAYER, None, votes)
    page.content_domain = group.domain
    page.detection_confidence = page.detection.confidence
    return None
