"""Decodes and parses a fetched page, and reads what its markup declares."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from selectolax.lexbor import LexborHTMLParser, LexborNode

from kyas.documents.decoding import Media, decode, sniff
from kyas.documents.layout import tidy
from kyas.documents.limits import MAX_TAGS, limit_markup
from kyas.documents.links import robots_directives
from kyas.documents.rules import ContentRules
from kyas.documents.shadow import parse_with_shadow_roots
from kyas.documents.structured import (
    Thing,
    read_json_ld,
    read_microdata,
    types_of,
    with_main_entities,
)
from kyas.utils.http import PRODUCT_TOKEN
from kyas.utils.urls import normalise

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_FEED_TYPES = ("application/rss+xml", "application/atom+xml")
_CANONICAL_HEADER = re.compile(r'<([^<>]+)>[^<]*rel="?canonical', re.IGNORECASE)


class Markup:
    """The part of a `Document` that needs no layout. Faults are counted in `problems`.

    Header names are in lower case; a repeated header has its values on separate lines.
    """

    def __init__(self, url: str, body: bytes, headers: Mapping[str, str] | None = None) -> None:
        self.url = url
        self.body = body
        self.headers: Mapping[str, str] = headers or {}
        self.rules = ContentRules()
        self.problems: Counter[str] = Counter()
        self._faults = self.problems

    @cached_property
    def media(self) -> Media:
        return sniff(self.body, self.headers.get("content-type", ""))

    @cached_property
    def too_large(self) -> bool:
        mark = {"html": b"<", "text": b"\n"}.get(self.media) if len(self.body) > MAX_TAGS else None
        return mark is not None and self.body.count(mark) > MAX_TAGS

    @cached_property
    def html(self) -> str:
        """Return the decoded body, or an empty string if it is not text or too large."""
        if self.media in ("pdf", "other") or self.too_large:
            return ""
        text = decode(self.body, self.headers.get("content-type", ""), self._faults)
        return text.replace("\0", "")

    @cached_property
    def tree(self) -> LexborHTMLParser:
        """Return the parsed page. All stages share it, so never change it."""
        markup = limit_markup(self.html, self._faults) if self.media == "html" else ""
        tree = parse_with_shadow_roots(markup, self._faults)
        self.rules.prepare(tree)
        return tree

    @cached_property
    def xpath_tree(self) -> HtmlElement:
        from lxml import etree, html

        parser = html.HTMLParser(encoding="utf-8", huge_tree=True)
        try:
            return html.document_fromstring(self.html.encode(errors="replace"), parser=parser)
        except etree.LxmlError:
            return html.document_fromstring("<html></html>")

    @cached_property
    def feeds(self) -> list[str]:
        links = self._attributes("link")
        feeds = (link for link in links if (link.get("type") or "").lower().startswith(_FEED_TYPES))
        return list(dict.fromkeys(self._targets(feeds)))

    @cached_property
    def canonical(self) -> str | None:
        stated = self._targets(
            link
            for link in self._attributes("link")
            if "canonical" in (link.get("rel") or "").lower().split()
        )
        if stated:
            return stated[0]
        header = _CANONICAL_HEADER.search(self.headers.get("link", ""))
        return normalise(header[1], self.url) if header else None

    @property
    def noindex(self) -> bool:
        return "noindex" in self._robots

    @property
    def nofollow(self) -> bool:
        return "nofollow" in self._robots

    @cached_property
    def meta(self) -> dict[str, str]:
        """Return the first content given for each meta name or property."""
        return dict(reversed(self._meta_pairs))

    @cached_property
    def structured(self) -> list[Thing]:
        """Return schema.org things as JSON-LD, with bare type names and resolved references."""
        things = list(self.json_ld)
        if any("itemscope" in node.attributes for node in self._meta_nodes):
            things += read_microdata(self.xpath_tree, self.base, self._faults)
        return things

    @cached_property
    def json_ld(self) -> list[Thing]:
        return read_json_ld(self._meta_nodes, self._faults)

    @cached_property
    def schema_types(self) -> frozenset[str]:
        things = with_main_entities(self.structured)
        return frozenset(name for thing in things for name in types_of(thing))

    @cached_property
    def _meta_pairs(self) -> list[tuple[str, str]]:
        pairs = []
        for attributes in self._attributes("meta"):
            content = tidy(attributes.get("content"))
            for key in ("name", "property", "http-equiv", "itemprop"):
                name = attributes.get(key)
                if content and name and (key != "itemprop" or name.startswith("date")):
                    pairs.append((name.strip().lower(), content))
        return pairs

    @cached_property
    def _robots(self) -> set[str]:
        values = (value for name, value in self._meta_pairs if name in ("robots", PRODUCT_TOKEN))
        return robots_directives(values, self.headers.get("x-robots-tag", ""))

    @cached_property
    def _locale(self) -> str:
        root = self.tree.root.attributes if self.tree.root else {}
        return tidy(
            root.get("lang")
            or root.get("xml:lang")
            or self.meta.get("content-language")
            or self.headers.get("content-language")
            or self.meta.get("og:locale")
        )

    @cached_property
    def base(self) -> str:
        """Return the URL that relative addresses are resolved against."""
        for base in self._attributes("base"):
            if "href" in base:
                return normalise(base["href"] or "", self.url) or self.url
        return self.url

    @cached_property
    def _meta_nodes(self) -> list[LexborNode]:
        """Return the metadata elements, found together because each search reads the whole tree."""
        return self.tree.css(":is(meta, link, base, script, frame, iframe, area, [itemscope])")

    def _attributes(self, tag: str) -> list[dict[str, str | None]]:
        return [node.attributes for node in self._meta_nodes if node.tag == tag]

    def _targets(self, links: Iterable[Mapping[str, str | None]]) -> list[str]:
        hrefs = filter(None, (link.get("href") for link in links))
        return list(filter(None, (normalise(href, self.base) for href in hrefs)))
