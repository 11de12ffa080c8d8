"""Lets a site config overrule what the job's own rules make of a page."""

from kyas.extraction.domains.classifier import by_rules
from kyas.extraction.fields.cards import cards_of, selects_a_record
from kyas.extraction.fields.selection import SelectorError
from kyas.items import Detection, Page, Vote
from kyas.jobs import Job
from kyas.jobs.group_checks import shape_for, shapes_by_domain
from kyas.jobs.groups import AUTO
from kyas.jobs.regexes import SlowRegexError
from kyas.jobs.shapes import Shape
from kyas.jobs.site_rules import RecordRules
from kyas.jobs.sites import Sites
from kyas.utils.path_patterns import narrowest

LAYER = "site-config"


def has_fixed_domain(url: str, sites: Sites) -> bool:
    """Return whether a site config names the page's domain, so that no model need be asked."""
    site = sites.get(url)
    group = site.group_of(url) if site else None
    return group is not None and group.domain != AUTO


def apply_site_config(page: Page, job: Job, sites: Sites) -> str | None:
    """Give a classified page the shape that its site config says. If none, return the reason."""
    if reason := _apply_domain(page, job, sites):
        return reason
    rules = sites.record_rules(page.url)
    name = shape_for(rules, job) if rules.chooses_pages or rules.selectors else None
    if name is None or page.document.media != "html":
        return None
    try:
        return _apply_rules(page, job, name, rules)
    except (SelectorError, SlowRegexError) as error:
        return _rule_out(page, name, f"a rule of the site config cannot run: {error}")


def _apply_rules(page: Page, job: Job, name: str, rules: RecordRules) -> str | None:
    shape, document = job.shapes[name], page.document
    if rules.each and shape.subject:
        return None
    if rules.pages and not by_rules(rules.pages, document):
        return _rule_out(page, name, "the site config's `pages` do not match it")
    has_cards = rules.each is not None and bool(cards_of(shape, document, rules).elements)
    if rules.pages and not (rules.each or shape.each):
        page.kind = "item"
    if has_cards or _is_stated_item(page, shape, rules):
        _give_shape(page, job, name)
    elif rules.each and _needs_cards(page, shape):
        return _rule_out(page, name, "the site config's `each` selects nothing in it")
    return None


def _is_stated_item(page: Page, shape: Shape, rules: RecordRules) -> bool:
    if rules.pages and not rules.each:
        return True
    if rules.pages or (rules.shape and not rules.each):
        return page.kind == "item"
    return not (rules.each or page.shape) and selects_a_record(shape, page.document, rules)


def _needs_cards(page: Page, shape: Shape) -> bool:
    """Return whether only the job's own `each` can have given a page this shape."""
    if shape.content_domain or shape.pages is None:
        return page.kind == "listing"
    return not by_rules(shape.pages, page.document)


def _give_shape(page: Page, job: Job, name: str) -> None:
    domain = job.shapes[name].content_domain
    if page.shape != name:
        vote = Vote(LAYER, domain, 1.0, f"the site config says that it is `{name}`")
        page.detection = Detection(domain, 1.0, LAYER, None, (vote,)) if domain else None
        page.shape, page.content_domain, page.detection_confidence = name, domain, 1.0


def _rule_out(page: Page, name: str, reason: str) -> str | None:
    """Take a shape from a page. Another of the job's shapes stays."""
    if page.shape not in (None, name):
        return None
    page.shape = page.content_domain = page.detection_confidence = page.detection = None
    return reason


def _apply_domain(page: Page, job: Job, sites: Sites) -> str | None:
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
