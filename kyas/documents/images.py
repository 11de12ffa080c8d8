"""Finds the images of the main content, with their captions and licences."""

from __future__ import annotations

import re
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser, LexborNode

from kyas.documents.content import Content
from kyas.documents.layout import Layout, Placed, tidy
from kyas.utils.urls import normalise

_SOURCES = ("data-src", "data-lazy-src", "data-original", "src", "data-srcset", "srcset")
_ICON_SIZE = 64
_LICENSE_LINK = 'a[rel~="license"], link[rel~="license"], a[href*="creativecommons.org/"]'
_LICENSE_NOTICE = re.compile(
    r"\bCC[ -](?:BY(?:[ -](?:SA|NC|ND))*(?: \d\.\d)?)|\bCC0\b", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Image:
    url: str
    caption: str = ""
    license_hint: str | None = None


def read_images(tree: LexborHTMLParser, layout: Layout, content: Content, base: str) -> list[Image]:
    found: dict[str, Image] = {}
    page_license = _license_link(tree, base)
    for image in layout.images:
        url = _source(image, base) if content.holds(image) and not _is_icon(image) else None
        if url:
            label = _caption(image.node)
            caption = tidy(label.text() if label else image.attributes.get("alt"))
            own = _license_link(label, base) if label else None
            notice = _LICENSE_NOTICE.search(caption)
            if notice and not own:
                own = notice[0]
            found.setdefault(url, Image(url, caption, own or page_license))
    return list(found.values())


def _source(image: Placed, base: str) -> str | None:
    for name in _SOURCES:
        value = tidy(image.attributes.get(name))
        if name.endswith("srcset"):
            value = value.partition(" ")[0].rstrip(",")
        url = normalise(value, base) if value else None
        if url:
            return url
    return None


def _is_icon(image: Placed) -> bool:
    sizes = (image.attributes.get(side) or "" for side in ("width", "height"))
    return any(size.isdecimal() and len(size) < 3 and int(size) <= _ICON_SIZE for size in sizes)


def _caption(image: LexborNode) -> LexborNode | None:
    """Return the caption of the nearest <figure>, or of a blog's div or table for one."""
    node = image.parent
    for _ in range(5):
        if node is None:
            break
        if node.tag == "figure" or "caption" in (node.attributes.get("class") or ""):
            labels = node.css('figcaption, [class*="caption"]')
            return next((label for label in labels if not label.css_first("img")), None)
        node = node.parent
    return None


def _license_link(scope: LexborHTMLParser | LexborNode, base: str) -> str | None:
    link = scope.css_first(_LICENSE_LINK)
    return normalise(link.attributes.get("href") or "", base) if link else None
