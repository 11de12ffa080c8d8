"""Finds the images of the main content, with their captions and licences."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser, LexborNode

from kyas.documents.content import Content
from kyas.documents.layout import Layout, tidy
from kyas.utils.urls import normalise

# A script moves the address from one of these to `src`, which holds a placeholder until then.
_LAZY = re.compile(r"data-(?:[\w-]*src(?:set)?|original(?:-set)?|lazy(?:load)?|echo|ima?ge?|url)")
_CANDIDATE = re.compile(r"[\s,]*(\S*[^\s,])(?:,+(?:\s|$)|\s+([\d.]*)[^,]*|$)")
_PLACEHOLDER = re.compile(
    r"(?i)(?:^|/)(?:blank|spacer|pixel|gr[ae]y|transparent|1x1|(?:lazy[-_]?)?(?:placeholder|load"
    r"(?:ing|er))|lazy)\.(?:gif|png|svg|jpe?g|webp)(?:\?|$)"
)
_ICON_SIZE = 64
_LICENSE_LINK = 'a[rel~="license"], link[rel~="license"], a[href*="creativecommons.org/"]'
_LICENSE_NOTICE = re.compile(r"(?i)\bCC[ -](?:BY(?:[ -](?:SA|NC|ND))*(?: \d\.\d)?)|\bCC0\b")


@dataclass(frozen=True, slots=True)
class Image:
    url: str
    caption: str = ""
    license_hint: str | None = None


def read_images(tree: LexborHTMLParser, layout: Layout, content: Content, base: str) -> list[Image]:
    found: dict[str, Image] = {}
    page_license = _license_link(tree, base)
    for image in layout.images:
        if not content.holds(image) or _is_icon(image.node) or _has_fallback(image.node):
            continue
        if url := _source(image.node, base):
            label = _caption(image.node)
            caption = tidy(label.text() if label else image.attributes.get("alt"))
            own = _license_link(label, base) if label else None
            notice = _LICENSE_NOTICE.search(caption)
            if notice and not own:
                own = notice[0]
            found.setdefault(url, Image(url, caption, own or page_license))
    return list(found.values())


def _source(image: LexborNode, base: str) -> str | None:
    addresses = (address for address in _addresses(image) if not _PLACEHOLDER.search(address))
    return next(filter(None, (normalise(url, base) for url in addresses if url)), None)


def _addresses(image: LexborNode) -> Iterator[str]:
    """Yield the addresses that an image may have, the likeliest first."""
    attributes = image.attributes
    lazy = sorted(filter(_LAZY.fullmatch, attributes), key=lambda name: "set" in name)
    for name in (*lazy, "src", "srcset"):
        value = tidy(attributes.get(name))
        if name in ("src", "srcset") or "/" in value or "." in value:  # not `data-lazy="true"`
            yield _largest(value) if name.endswith("set") else value
    if image.parent and image.parent.tag == "picture":
        for source in image.parent.css("source"):
            yield _largest(source.attributes.get("data-srcset") or source.attributes.get("srcset"))


def _largest(srcset: str | None) -> str:
    sizes = {url: size.partition(".")[0] for url, size in _CANDIDATE.findall(tidy(srcset))}
    return max(sizes, key=lambda url: (len(sizes[url]), sizes[url]), default="")


def _has_fallback(image: LexborNode) -> bool:
    """Return whether a <noscript> with the real image follows."""
    after = image.next
    if after is not None and not after.is_element_node:
        after = after.next
    if after is None or after.tag != "noscript" or not (real := after.css_first("img")):
        return False
    return not _is_icon(real)


def _is_icon(image: LexborNode) -> bool:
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
