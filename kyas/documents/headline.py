"""Finds an article's headline, and separates it from the site's name."""

import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass

from kyas.documents.layout import HEADINGS, Layout, Line
from kyas.documents.roles import Role
from kyas.utils.urls import host_of

TITLE_SEPARATOR = re.compile(r"\s+(?:[-–—·•»«~/>]|::|--)\s+|\s*\|\s*")
_NOT_WORD = re.compile(r"\W+")
_TITLE_CLASS = re.compile(r"(?i)(?:entry|post|article|product|page)[-_]*(?:title|headline)")
_SITE_CLASS = re.compile(r"(?:site|blog)[-_]?(?:title|name)|logo|brand\b", re.IGNORECASE)
_HOME = re.compile(r"(?:https?://[^/]+/?|/)(?:index\.\w+)?")
_MAX_LENGTH = 250
_MIN_SCORE = 2


@dataclass(frozen=True, slots=True)
class ScoredLine:
    """A line that might be the headline."""

    text: str
    lines: range
    score: float


@dataclass(frozen=True, slots=True)
class Headline:
    text: str
    site_name: str | None
    lines: range  # where it is printed
    stated: str  # the <title>
    scored: list[ScoredLine]


def find_headline(
    url: str, title: str, meta: Mapping[str, str], layout: Layout, *, repeated: Container[str] = ()
) -> Headline:
    """Return the printed line that the page's titles, markup and layout best agree on.

    The title parts and headings in `repeated` count only if the page has no others.
    """
    parts = [part for part in TITLE_SEPARATOR.split(title) if title_key(part)]
    site = meta.get("og:site_name") or meta.get("application-name")
    if not site and len(parts) > 1:
        site = next((part for part in (parts[-1], parts[0]) if names_host(part, url)), None)
    printed = list(_candidates(layout))
    site = site or _masthead(parts, printed, layout)
    own_title = without_repeated(title, repeated)
    social = without_repeated(social_title(meta), repeated)
    keys = title_key(own_title), title_key(social), title_key(site or "")
    scorer = _HeadlineScorer(*keys, layout)
    scored = [
        ScoredLine(own, where, scorer.score(own, where))
        for text, where in printed
        if text not in repeated and (own := without_repeated(_without_permalink(text), repeated))
    ]
    if not (own_title or social or scored):
        own_title = title or next((text for text, _ in printed), "")
    best = max(scored, key=lambda printed: printed.score, default=ScoredLine("", range(0), 0))
    text, where = best.text, best.lines
    named = [p for p in TITLE_SEPARATOR.split(social or own_title) if title_key(p) != scorer.site]
    stated = max(named, key=len, default="")
    if best.score < _MIN_SCORE and (stated or own_title or not title):
        text, where = stated or own_title, range(0)
    elif social and stated and not names_host(stated, url) and scorer.is_slogan(text, where):
        text = stated
    text = _without_permalink(text)
    return Headline(text, site or _site_name(parts, text), where, title, scored)


def without_repeated(title: str, repeated: Container[str]) -> str:
    """Return a title without the parts that the site's pages repeat."""
    if title in repeated:
        return ""
    separators = ["", *TITLE_SEPARATOR.findall(title)]
    parts = zip(separators, TITLE_SEPARATOR.split(title), strict=True)
    kept = [(separator, part) for separator, part in parts if part not in repeated]
    return "".join(piece for pair in kept for piece in pair).removeprefix(
        kept[0][0] if kept else ""
    )


def social_title(meta: Mapping[str, str]) -> str:
    return meta.get("og:title") or meta.get("twitter:title") or ""


def _without_permalink(text: str) -> str:
    return text.replace("\xad", "").removesuffix(" #").rstrip("¶\u200b ")


def names_host(part: str, url: str) -> bool:
    host = host_of(url)
    return title_key(part) in title_key(host) and len(title_key(part)) > 0.6 * max(
        map(len, host.split("."))
    )


def _masthead(parts: list[str], printed: list[tuple[str, range]], layout: Layout) -> str | None:
    """Return the title's last part, if it is printed in a menu above the first part."""
    if len(parts) < 2:
        return None
    places = {title_key(text): where.start for text, where in reversed(printed)}
    first, last = places.get(title_key(parts[0])), places.get(title_key(parts[-1]))
    if first is None or last is None or first <= last:
        return None
    in_menu = any(box.role is Role.BOILERPLATE for box in layout.lines[last].box.lineage(3))
    return parts[-1] if in_menu else None


def _site_name(parts: list[str], headline: str) -> str | None:
    """Return what the <title> has besides the headline."""
    rest = (part.replace(headline, "").strip(" :") for part in reversed(parts))
    others = (part for part in rest if title_key(part) not in title_key(headline))
    return next((part for part in others if part.count(" ") < 5), None)


def title_key(text: str) -> str:
    return _NOT_WORD.sub("", text.casefold())


def _candidates(layout: Layout) -> Iterator[tuple[str, range]]:
    """Yield the headings, and also bold lines if there is no <h1>, as on old pages."""
    lines = layout.lines
    headings = [box for box in layout.boxes if box.tag in HEADINGS]
    spans = [range(b.start, b.end) for n, b in enumerate(headings) if n < 30 or b.tag == "h1"]
    if not any(box.tag == "h1" for box in headings):
        spans += [range(i, i + 1) for i, ln in enumerate(lines[:200]) if ln.bold and not ln.level]
    for span in spans:
        printed = (lines[index] for index in span[:5] if lines[index].box.tag != "button")
        text = " ".join(line.text for line in printed)
        if 1 < len(text) <= _MAX_LENGTH:
            yield text, span


@dataclass(frozen=True, slots=True)
class _HeadlineScorer:
    title: str
    social: str
    site: str
    layout: Layout

    def score(self, text: str, where: range) -> float:
        line = self.layout.lines[where.start]
        key = title_key(text)
        if not key:
            return 0
        titles = (self.title.replace(self.site, ""), self.title, self.social)
        sizes = [(len(key), len(title)) for title in titles if key in title or title in key]
        agreement = max((min(pair) / max(pair) for pair in sizes), default=0)
        score = {1: 3.0, 2: 1.0, 3: 0.75}.get(line.level, 0.5)
        if agreement > 0.25:
            score += 1 + 2 * agreement
        if _TITLE_CLASS.search(line.box.names):
            score += 2
        if key == self.site or self._names_site(line, where.start):
            score -= 5.5
        if any(box.role > Role.BYLINE for box in line.box.lineage(4)):
            score -= 1.5
        return score + self._position_score(where, agreement)

    def is_slogan(self, text: str, where: range) -> bool:
        """Return whether a heading outside any article has no part in the page's titles."""
        key = title_key(text)
        box = self.layout.lines[where.start].box
        if any(key in title or title in key for title in (self.title, self.social) if title):
            return False
        in_article = _TITLE_CLASS.search(box.names) or any(
            outer.tag == "article" for outer in box.lineage(4)
        )
        return not in_article and not self._title_is_masthead()

    def _position_score(self, where: range, agreement: float) -> float:
        """Score a position: a headline has text below and none above, a masthead a menu below."""
        lines = self.layout.lines
        after = lines[where.stop : where.stop + 5]
        if len(after) == 5 and all(line.is_link for line in after[1:]):
            return -1
        above = lines[max(0, where.start - 10) : where.start]
        opens = not any(len(line.text) > 100 and not line.is_link for line in above)
        follows = any(not (line.is_link or line.level) for line in after[:3])
        is_plausible = agreement or not self.title or self._title_is_masthead()
        if is_plausible:
            return 1.5 if opens and follows else 0
        return 0.5 if follows else 0

    def _title_is_masthead(self) -> bool:
        """Return whether the <title> is only the site's name."""
        top = (title_key(line.text) for line in self.layout.lines[:3])
        return self.title == self.site or self.title in top

    def _names_site(self, line: Line, index: int) -> bool:
        if any(_SITE_CLASS.search(box.names) for box in line.box.lineage(2)):
            return True
        return line.is_link and any(
            anchor.line == index and _HOME.fullmatch(anchor.attributes["href"] or "")
            for anchor in self.layout.anchors[:20]
        )
