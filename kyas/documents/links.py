"""Reads a page's links and its robots directives."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from selectolax.lexbor import LexborNode

from kyas.documents.content import Content
from kyas.documents.layout import HEADINGS, Layout, Line, Placed, tidy
from kyas.documents.limits import MAX_LINKS
from kyas.utils.http import PRODUCT_TOKEN
from kyas.utils.urls import is_route, resolver

_CONTEXT = 200
_MAX_CACHED = 3000
_MAX_CACHED_SIZE = 600
_SAME_ON_ANY_PAGE = ("/", "http://", "https://")
_FULL_TEXT = "citation_pdf_url"  # how journals and repositories name an article's file
_OTHER_SCHEME = re.compile(r"\s*(?!https?:)[a-z][a-z0-9+.-]*:", re.IGNORECASE)
_REFRESH = re.compile(r"\s*[\d.]*\s*[;,]\s*(?:url\s*=\s*)?[\"']?([^\"']+)", re.IGNORECASE)
_VALUED_DIRECTIVE = re.compile(r"max-[\w-]+|unavailable_after")
_NOFOLLOW = re.compile(r"\bnofollow\b", re.IGNORECASE)


class Link(NamedTuple):
    url: str
    anchor: str = ""
    context: str = ""
    nofollow: bool = False
    language: str | None = None
    in_main: bool = False


def read_links(
    meta_nodes: list[LexborNode],
    layout: Layout,
    content: Content,
    base: str,
    problems: Counter[str],
) -> list[Link]:
    """Return one link for each URL. It may be followed if any of its occurrences may."""
    found: dict[str, Link] = {}
    for link in _all_links(meta_nodes, layout, content, base, problems):
        first = found.setdefault(link.url, link)
        if first is not link:
            found[link.url] = _merged(first, link)
        elif len(found) > MAX_LINKS:
            found.popitem()
            problems["too_many_links"] += 1
            break
    return list(found.values())


def robots_directives(meta_values: Iterable[str], header: str) -> set[str]:
    """Return the directives in robots meta tags and X-Robots-Tag that apply to us."""
    applying = list(meta_values)
    for line in header.lower().splitlines():
        applies = True
        for part in line.split(","):
            agent, colon, rest = (piece.strip() for piece in part.partition(":"))
            if colon and " " not in agent and not _VALUED_DIRECTIVE.fullmatch(agent):
                applies = agent in (PRODUCT_TOKEN, "*", "robots")
                part = rest
            if applies:
                applying.append(part)
    words = set(re.findall(r"[\w:-]+", re.sub(r":\s+", ":", ",".join(applying).lower())))
    return words | {"noindex", "nofollow"} if "none" in words else words


def primary_language(tag: str | None) -> str | None:
    match = re.match(r"\s*([a-z]{2,3})(?![a-z])", tag.lower()) if tag else None
    return match[1] if match and match[1] != "und" else None


def _all_links(
    meta_nodes: list[LexborNode],
    layout: Layout,
    content: Content,
    base: str,
    problems: Counter[str],
) -> Iterator[Link]:
    resolve = resolver(base)
    cached = _menu_links(resolve("/"))

    def read(href: str, attributes: Mapping[str, str | None], anchor: Placed | None) -> Link | None:
        if not href or (href[0] == "#" and not is_route(href)):
            return None
        if url := resolve(href):
            if is_route(url):
                url = _without_section(url, layout)
            return _link(url, attributes, anchor, layout.lines, content)
        if base.startswith("http") and not _OTHER_SCHEME.match(href):
            problems["malformed_link"] += 1
        return None

    if len(cached) > _MAX_CACHED:
        cached.clear()
    for anchor in layout.anchors:
        markup = (anchor.node.html or "") if anchor.box.tag == "nav" else ""
        link = cached.get(markup)
        if link is None:
            attributes = anchor.attributes
            href = attributes["href"] or ""
            link = read(href, attributes, anchor)
            if link and 0 < len(markup) < _MAX_CACHED_SIZE and href.startswith(_SAME_ON_ANY_PAGE):
                cached[markup] = link
        if link:
            yield link
    yield from filter(None, (read(*target, None) for target in _other_targets(meta_nodes)))


def _without_section(url: str, layout: Layout) -> str:
    """Drop the `?id=` by which a route links to a heading of the page that is shown."""
    route, mark, name = url.rpartition("?id=")
    if not mark or "#" not in route:
        return url
    headings = (box.node for box in layout.boxes if box.tag in HEADINGS and box.node)
    return route if any(node.id == unquote(name) for node in headings) else url


@lru_cache(maxsize=8)
def _menu_links(origin: str | None) -> dict[str, Link]:
    """Return a site's cache of menu links by their markup, since menus repeat on each page."""
    return {}


def _other_targets(meta_nodes: list[LexborNode]) -> Iterator[tuple[str, Mapping[str, str | None]]]:
    for node in meta_nodes:
        attributes = node.attributes
        if node.tag == "meta" and attributes.get("name") == _FULL_TEXT:
            yield attributes.get("content") or "", attributes
        elif node.tag == "meta" and (attributes.get("http-equiv") or "").lower() == "refresh":
            if match := _REFRESH.match(attributes.get("content") or ""):
                yield match[1], attributes
        elif node.tag in ("frame", "iframe", "area"):
            yield attributes.get("href") or attributes.get("src") or "", attributes
        elif node.tag == "link" and (
            "hreflang" in attributes or "next" in (attributes.get("rel") or "").lower().split()
        ):
            yield attributes.get("href") or "", attributes


def _link(
    url: str,
    attributes: Mapping[str, str | None],
    anchor: Placed | None,
    lines: list[Line],
    content: Content,
) -> Link:
    text = context = ""
    in_main = False
    if anchor:
        text = tidy(anchor.node.text(separator=" "))
        image = None if text else anchor.node.css_first("img")
        if image:
            text = tidy(image.attributes.get("alt"))
        if anchor.box.tag == "nav":
            context = text[:_CONTEXT]
        elif anchor.line < len(lines):
            context = _around(text, lines[anchor.line].text)
            in_main = content.holds(anchor)
    text = text or tidy(attributes.get("title") or attributes.get("alt"))
    rel, hreflang = attributes.get("rel"), attributes.get("hreflang")
    return _cached_link(url, text[:_CONTEXT], context, rel, hreflang, in_main)


@lru_cache(maxsize=4096)
def _cached_link(
    url: str, anchor: str, context: str, rel: str | None, hreflang: str | None, in_main: bool
) -> Link:
    """Build a link through a cache, since most were on the site's last page too."""
    nofollow = bool(rel and _NOFOLLOW.search(rel))
    return Link(url, anchor, context, nofollow, primary_language(hreflang), in_main)


def _around(anchor: str, line: str) -> str:
    if len(line) <= _CONTEXT:
        return line
    start = max(0, line.find(anchor) + (len(anchor) - _CONTEXT) // 2)
    return line[start : start + _CONTEXT]


def _merged(first: Link, second: Link) -> Link:
    best = second if len(second.anchor) > len(first.anchor) else first
    return Link(
        best.url,
        best.anchor,
        best.context,
        first.nofollow and second.nofollow,
        first.language or second.language,
        first.in_main or second.in_main,
    )
