"""The seven layers of rules. Each gives a clue for every domain whose rules hold."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from selectolax.lexbor import SelectolaxError

from kyas.documents import Document
from kyas.extraction.domains.signs import Signs
from kyas.extraction.fields.selection import SelectorError, select
from kyas.items import Vote
from kyas.jobs import Job
from kyas.jobs.detection import DetectionRules, PageRules, Platform, PlatformPages
from kyas.jobs.regexes import URL_TIMEOUT, SlowRegexError, compile_regex

VAGUE = 0.5  # the most that a sign says when several domains claim it, or pages of any may have it
FEWEST_PHRASES = 3
_SHARED = ("cms", "opengraph", "byline", "semantic")  # where two domains can name one sign
_QUOTED = 40  # characters of a page in a reason


@dataclass(frozen=True)
class Clue(Vote):
    schema_type: str | None = None
    vague: bool = False
    shown_as: str | None = None  # RDFa votes in microdata's layer, under its own name


Found = tuple[float, str] | None  # a confidence and its reason


class Layers:
    def __init__(self, job: Job) -> None:
        self._shared = job.detection or DetectionRules()
        self._rules: list[tuple[str | None, PageRules]] = [
            (shape.content_domain, shape.pages)
            for shape in job.shapes.values()
            if shape.content_domain and shape.pages
        ]
        self._rules.append((None, self._shared.none))
        self._by_types_alone = {
            domain
            for domain, rules in self._rules
            if rules.model_fields_set <= {"schema_types", "og_types", "description"}
        }
        self._parents = {
            child: parent for parent, names in self._shared.subtypes.items() for child in names
        }

    def clues(self, signs: Signs) -> list[Clue]:
        hints = ((name, _platform_hint(p, signs)) for name, p in self._shared.platforms.items())
        platforms = {name: hint for name, hint in hints if hint}
        clues = [
            *self._clues_of("cms", lambda rules: _by_platform(rules, platforms, signs)),
            *self._clues_of("url", lambda rules: _by_url(rules, signs)),
            *self._by_type("json-ld", signs.json_ld_types, 0.9),
            *self._clues_of("opengraph", lambda rules: _by_meta(rules, signs)),
            *(
                c if c.schema_type in signs.microdata_types else replace(c, shown_as="rdfa")
                for c in self._by_type("microdata", signs.inline_types, 0.65)
            ),
            *self._clues_of("byline", lambda rules: _by_byline(rules, signs)),
            *self._clues_of("semantic", lambda rules: _by_structure(rules, signs)),
        ]
        claims = Counter(clue.reason for clue in clues if clue.layer in _SHARED)
        return [self._weaken(clue) if claims[clue.reason] > 1 else clue for clue in clues]

    def _clues_of(self, layer: str, read: Callable[[PageRules], Found]) -> Iterator[Clue]:
        for domain, rules in self._rules:
            if found := read(rules):
                yield Clue(layer, domain, *found)

    def _by_type(self, layer: str, types: list[str], confidence: float) -> Iterator[Clue]:
        """Yield a clue for the domains that name a type, or else its nearest ancestor."""
        best: dict[str | None, Clue] = {}
        for name in types:
            for ancestor in self._ancestry(name):
                domains = [domain for domain, r in self._rules if ancestor in r.schema_types]
                domains = [*filter(None, domains)] or domains  # a user's domain may take the type
                reason = name if name == ancestor else f"{name}, a kind of {ancestor}"
                for domain in domains:
                    clue = Clue(layer, domain, confidence, reason, name)
                    if len(domains) > 1 or ancestor in self._shared.weak_types:
                        clue = self._weaken(clue)
                    if domain not in best or clue.confidence > best[domain].confidence:
                        best[domain] = clue
                if domains:
                    break
        yield from best.values()

    def _weaken(self, clue: Clue) -> Clue:
        """Return a weakened clue, unless types are all that its domain has to go by."""
        if clue.domain in self._by_types_alone:
            return clue
        return replace(clue, confidence=min(clue.confidence, VAGUE), vague=True)

    def _ancestry(self, name: str | None) -> list[str]:
        chain: list[str] = []
        while name and name not in chain and name not in self._shared.ignored_types:
            chain.append(name)
            name = self._parents.get(name)
        return chain


def selects(rules: PageRules, document: Document) -> bool:
    """Return whether a selector matches. CSS is tried on the parsed tree, to spare a second."""
    with suppress(SelectolaxError):
        if not rules.xpath:
            return any(document.tree.css_first(selector) is not None for selector in rules.css)
    return any(select(expression, document.xpath_tree) for expression in rules.expressions)


def _platform_hint(platform: Platform, signs: Signs) -> str | None:
    document = signs.document
    if _first_in(platform.generators, document.meta.get("generator", "").lower()):
        return "its generator tag"
    if hint := _first_in(platform.classes, signs.classes):
        return f"class {hint}"
    if hint := _first_in(platform.paths, signs.addresses):
        return hint
    hint = next((name for name in platform.attributes if f" {name}" in signs.attributes), None)
    if hint:
        return f"{hint}*"
    hint = _first_in(platform.robots, document.robots_txt.lower())
    return f"{hint} in robots.txt" if hint else None


def _by_platform(rules: PageRules, platforms: dict[str, str], signs: Signs) -> Found:
    for name, hint in platforms.items():
        pages = rules.platforms.get(name)
        if pages is None:
            continue
        if not (pages.classes or pages.endpoints or pages.urls):
            return 0.8, f"{name} ({hint})"
        if sign := _page_sign(pages, signs):
            return 0.9, f"{name} ({hint}), {sign}"
    return None


def _page_sign(pages: PlatformPages, signs: Signs) -> str | None:
    if name := _first_in(pages.classes, signs.classes):
        return f"class {name}"
    if endpoint := _first_in(pages.endpoints, signs.addresses):
        return f"endpoint {endpoint}"
    return _match(pages.urls, signs.document.url)


def _by_url(rules: PageRules, signs: Signs) -> Found:
    part = _match(rules.urls, signs.document.url)
    return None if part is None else (0.75, part)


def _by_meta(rules: PageRules, signs: Signs) -> Found:
    meta = signs.document.meta
    for name, wanted, confidence in (
        ("article:section", rules.sections, 0.7),
        ("og:article:section", rules.sections, 0.7),
        ("og:type", rules.og_types, 0.6),
        ("twitter:card", rules.twitter_cards, 0.55),
    ):
        value = meta.get(name, "").lower()
        if value in wanted:
            return confidence, f"{name} {value}"
    return None


def _by_byline(rules: PageRules, signs: Signs) -> Found:
    document = signs.document
    if "byline" not in rules.traits:
        return None
    day = document.published or document.modified
    if not day:
        return None
    if document.author:
        return 0.6, f"by {document.author[:_QUOTED]}, {day}"
    return 0.4, f"dated {day}"


def _by_structure(rules: PageRules, signs: Signs) -> Found:
    document = signs.document
    if words := _match(rules.titles, document.title):
        return 0.6, f"the title says {words!r}"
    if crumb := _first_in(rules.sections, signs.crumbs):
        return 0.6, f"breadcrumb {crumb!r}"
    phrases = [phrase for phrase in rules.phrases if phrase in signs.opening]
    if len(phrases) >= FEWEST_PHRASES:
        return 0.6, f"the text says {', '.join(map(repr, phrases[:FEWEST_PHRASES]))}"
    if name := _first_in(rules.classes, signs.classes):
        return 0.55, f"class {name}"
    with suppress(SlowRegexError, SelectorError):  # a rule that cannot run does not hold
        if selects(rules, document):
            return 0.55, f"markup {', '.join([*rules.css, *rules.xpath])[:_QUOTED]}"
    trait = _first_in(rules.traits, signs.traits)
    return (0.45, signs.traits[trait]) if trait else None


def _first_in(hints: Iterable[str], found: Iterable[str]) -> str | None:
    for hint in hints:
        if hint in found:
            return hint
    return None


def _match(patterns: Iterable[str], text: str) -> str | None:
    for pattern in patterns:
        try:
            if match := compile_regex(pattern).search(text, timeout=URL_TIMEOUT, concurrent=False):
                return match[0][:_QUOTED] or pattern[:_QUOTED]
        except TimeoutError:  # a pattern that has to be stopped does not match
            continue
    return None
