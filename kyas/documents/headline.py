"""Telling the article's headline from the site's name."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from kyas.documents.content import Content
from kyas.documents.layout import HEADINGS, Layout, Line
from kyas.documents.urls import host_of

_SEPARATOR = re.compile(r"\s+(?:[-–—·•»«~/>]|::|--)\s+|\s*\|\s*")
_NOT_WORD = re.compile(r"\W+")
_TITLE_CLASS = re.compile(r"(?:entry|post|article|product|page)[-_]*(?:title|headline)", re.I)
_SITE_CLASS = re.compile(r"(?:site|blog)[-_]?(?:title|name)|logo|brand", re.I)
_LONGEST = 250


@dataclass(frozen=True, slots=True)
class Headline:
    text: str
    site_name: str | None
    lines: range = range(0)  # where it is printed


def find_headline(
    url: str, title: str, meta: Mapping[str, str], layout: Layout, content: Content
) -> Headline:
    """The printed line that the page's titles, its markup and its place best agree on."""
    social = meta.get("og:title") or meta.get("twitter:title") or ""
    site = meta.get("og:site_name") or meta.get("application-name")
    parts = [part for part in _SEPARATOR.split(title) if part]
    host = _key(host_of(url))
    if not site and len(parts) > 1:
        site = next((part for part in (parts[-1], parts[0]) if _key(part) in host), None)
    judge = _Judge(_key(title), _key(social), _key(site or ""), layout, content)
    score, text, where = max(
        ((judge.score(text, where), text, where) for text, where in _candidates(layout, content)),
        key=lambda scored: scored[0],
        default=(0, "", range(0)),
    )
    if score < 2:
        named = [part for part in _SEPARATOR.split(social or title) if _key(part) != judge.site]
        text, where = max(named, key=len, default=title), range(0)
    others = [part for part in parts if _key(part) not in _key(text)]
    if not site and others and _key(text) not in _key(others[-1]):
        site = others[-1]
    return Headline(text.rstrip("¶# "), site, where)


def _key(text: str) -> str:
    return _NOT_WORD.sub("", text.casefold())


def _candidates(layout: Layout, content: Content) -> list[tuple[str, range]]:
    """Every heading, and the opening lines of the content, since old pages have no headings."""
    spans = [range(box.start, box.end) for box in layout.boxes if box.tag in HEADINGS][:60]
    spans += [range(i, i + 1) for i in content.lines[:3] if not layout.lines[i].box.holder]
    texts = (" ".join(layout.lines[index].text for index in span[:5]) for span in spans)
    return [pair for pair in zip(texts, spans, strict=True) if 1 < len(pair[0]) <= _LONGEST]


@dataclass(frozen=True, slots=True)
class _Judge:
    title: str
    social: str
    site: str
    layout: Layout
    content: Content

    def score(self, text: str, where: range) -> float:
        line, key = self.layout.lines[where.start], _key(text)
        level = HEADINGS.get(line.box.holder.tag, 0) if line.box.holder else 0
        if not key or (not level and not line.bold and text.endswith(".")):
            return 0
        agreement = max(
            len(key) / len(title) if key in title else 0
            for title in (self.title.replace(self.site, ""), self.title, self.social)
        )
        score = {1: 3.0, 2: 1.0, 3: 0.75}.get(level, 0.5 * line.bold)
        score += (1 + 2 * agreement) if agreement > 0.25 else 0
        score += 2 * bool(level and _TITLE_CLASS.search(line.box.names))
        score -= 5 * (key == self.site or self._names_site(line, where.start))
        score -= 1.5 * (line.box in self.content.furniture)
        return score + self._place(where)

    def _place(self, where: range) -> float:
        """A headline opens the content: little text comes before it, and no heading between."""
        chosen = self.content.lines
        if not chosen:
            return 0
        if where.start <= chosen[0]:
            return 1.25 if chosen[0] - where.stop <= 3 else 0
        return -1 if where.start > chosen[len(chosen) // 2] else 0

    def _names_site(self, line: Line, index: int) -> bool:
        if any(_SITE_CLASS.search(box.names) for box in line.box.lineage(2)):
            return True
        return line.link_share > 0.9 and any(
            anchor.line == index and _is_home(anchor.attributes["href"] or "")
            for anchor in self.layout.anchors[:20]
        )


def _is_home(href: str) -> bool:
    return re.fullmatch(r"(?:https?://[^/]+/?|/)(?:index\.\w+)?", href) is not None
