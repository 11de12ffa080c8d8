"""Finds the main content of a page and its images, using the headline as a landmark.

Rules choose the content, because boosted trees over 129 features of each line scored no better.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from selectolax.lexbor import LexborHTMLParser, LexborNode

from kyas.documents.layout import HEADINGS, Box, Layout, Line, Placed, tidy
from kyas.documents.roles import Role
from kyas.documents.trimming import trim
from kyas.utils.urls import normalise

_SENTENCE = 60  # characters: shorter lines are often labels, and count for half
_WRAPPER_SHARE = 0.5  # of the prose: "boilerplate" that holds more may be a misnamed wrapper
_CORE_SHARE = 0.85  # of the best score: a smaller box that keeps this much is the better choice
_MANY = 6
_REPEATED_SHARE = 0.3
_LINK_COST = 0.5
_LISTING_RATIO = 1.5  # link text to prose
_SMALL_PRINT = 250  # this much text outside the headline's box can be a footer without a name
_BYLINE_SIZE = 600
_REACH = 25  # lines between the headline and the area that still belong to the content
_PARTS_OF_TEXT = frozenset({"p", "ul", "ol", "li", "pre", "dl", "blockquote", *HEADINGS})
_SOURCES = ("data-src", "data-lazy-src", "data-original", "src", "data-srcset", "srcset")
_ICON_SIZE = 64
_LICENSE_LINK = 'a[rel~="license"], link[rel~="license"], a[href*="creativecommons.org/"]'
_LICENSE_NOTICE = re.compile(r"(?i)\bCC[ -](?:BY(?:[ -](?:SA|NC|ND))*(?: \d\.\d)?)|\bCC0\b")


@dataclass(frozen=True, slots=True)
class Content:
    lines: list[int]  # indices into the layout's lines
    span: range
    area: Box
    boilerplate: set[Box]
    link_share: float

    def holds(self, placed: Placed) -> bool:
        if placed.box in self.boilerplate:
            return False
        if self.span.start < placed.line < self.span.stop:
            return True
        # At the edges, a link or picture may stand on either side of the boundary.
        return placed.line in (self.span.start, self.span.stop) and (
            self.area in placed.box.lineage(30) or placed.line < self.area.start
        )


class _Sums:
    """Sums a per-line figure over any box, in constant time."""

    def __init__(self, values: Iterable[float]) -> None:
        self.before = [0.0, *accumulate(values)]
        self.total = self.before[-1]

    def __call__(self, box: Box) -> float:
        return self.before[box.end] - self.before[box.start]


def select_content(layout: Layout, headline: range) -> Content:
    lines = layout.lines
    weights = [0 if index in headline else _prose(line) for index, line in enumerate(lines)]
    boilerplate = _boilerplate(layout, weights, headline)
    usable = [
        (line.box not in boilerplate or _is_question(line, boilerplate))
        and not line.is_boilerplate
        and index not in headline
        for index, line in enumerate(lines)
    ]
    prose = _Sums(weight if use else 0 for weight, use in zip(weights, usable, strict=True))
    links = _Sums(
        len(ln.text) if use and ln.is_link else 0 for ln, use in zip(lines, usable, strict=True)
    )
    boxes = [box for box in layout.boxes if box.tag not in _PARTS_OF_TEXT and box.end > box.start]
    short = _short_article(boxes, prose, links, headline)
    is_listing = not short and links.total > _LISTING_RATIO * prose.total
    area = short or _core(boxes, prose, links, 1 if is_listing else -_LINK_COST) or layout.boxes[0]
    span = range(_start(area, prose, headline), _end(area, boxes, prose))
    inside = [index for index in span if usable[index]]
    size = sum(len(lines[index].text) for index in inside)
    linked = sum(len(lines[index].text) * lines[index].link_share for index in inside)
    share = 1.0 if layout.anchors else 0.0
    if size:
        share = linked / size
    return Content(trim(layout, inside, is_listing), span, area, boilerplate, share)


def _prose(line: Line) -> float:
    if line.is_link:
        return 0.0
    size = len(line.text) * (1 - line.link_share)
    return size if size >= _SENTENCE else size / 2


def _is_question(line: Line, boilerplate: set[Box]) -> bool:
    """Return whether a line is the button that unfolds an answer or a section."""
    box = line.box
    unfolds = box.tag == "button" and (line.level > 0 or line.text.endswith("?"))
    return unfolds and box.parent not in boilerplate


def _boilerplate(layout: Layout, weights: list[float], headline: range) -> set[Box]:
    """Return the boxes that lie in menus, sidebars, comments and the like."""
    prose = _Sums(weights)
    wrappers = _around_article(layout, prose, headline)
    sentences = {
        layout.lines[index].box
        for index in range(headline.stop, len(weights))
        if weights[index] >= _SENTENCE
    }
    repeated = _repeated_content(layout, prose)
    found: set[Box] = set()
    threads: set[Box] = set()  # comments that are the content, as in a forum
    in_text = False  # whether running text has been met since the headline
    for box in layout.boxes:
        if box.parent in threads:
            threads.add(box)
        if box.parent in found:
            found.add(box)
        elif box.role <= Role.CONTENT or box in wrappers:
            in_text = in_text or box in sentences
        elif box.role is not Role.COMMENTS or box not in threads:
            if not _is_misnamed(box, prose, headline, in_text) and box not in repeated:
                found.add(box)
            elif box.role is Role.COMMENTS:
                threads.add(box)
    return found


def _repeated_content(layout: Layout, prose: _Sums) -> set[Box]:
    """Return boxes named `caption` or `meta`, say, that hold much of a listing's text."""
    alike: dict[str, list[Box]] = defaultdict(list)
    for box in layout.boxes:
        if box.role in (Role.BYLINE, Role.BOILERPLATE) and box.tag == "div" and box.names:
            alike[box.names].append(box)
    return {
        box
        for boxes in alike.values()
        if len(boxes) >= _MANY and sum(map(prose, boxes)) > _REPEATED_SHARE * prose.total
        for box in boxes
    }


def _around_article(layout: Layout, prose: _Sums, headline: range) -> set[Box]:
    """Return the boxes that hold the article, whatever they are called."""
    wrappers: set[Box] = set()
    for box in layout.boxes:
        if box.role is Role.CONTENT and prose(box) >= _SENTENCE:
            near = box.tag != "article" and 0 <= box.start - headline.start <= _REACH
            if near or box.tag == "main":
                wrappers.update(box.lineage(30))
    if headline:
        wrappers.update(
            box
            for box in layout.lines[headline.start].box.lineage(30)
            if prose(box) > _BYLINE_SIZE or box.tag == "article" or "hentry" in box.names
        )
    return wrappers


def _is_misnamed(box: Box, prose: _Sums, headline: range, in_text: bool) -> bool:
    """Return whether a box holds too much of the prose to be what its name says."""
    size = prose(box)
    if box.role is Role.BYLINE and size > _BYLINE_SIZE:
        return True
    if size <= _SMALL_PRINT or box.end <= headline.stop or box.tag in ("nav", "footer"):
        return False
    share = size / max(size, prose.total - prose.before[headline.start])
    if not in_text:
        return share > _WRAPPER_SHARE
    # Comments and sidebars can dwarf a short article; a menu or a share bar cannot.
    beside = box.role is not Role.BOILERPLATE or box.tag == "aside" or "side" in box.names
    return not beside and share > _WRAPPER_SHARE and size > 10 * _SMALL_PRINT


def _short_article(boxes: list[Box], prose: _Sums, links: _Sums, headline: range) -> Box | None:
    """Return the box of the headline and its text, if the page has little else."""
    if not headline:
        return None
    for box in reversed(boxes):
        opens = box.start <= headline.start < box.end or (
            box.role is Role.CONTENT and 0 <= box.start - headline.stop <= 4
        )
        rest = prose.total - prose(box) + (links.total - links(box)) / 4
        enough = prose(box) > max(links(box), (prose.total - prose(box)) / 4)
        if opens and enough and rest <= _SMALL_PRINT:
            return box
    return None


def _core(boxes: list[Box], prose: _Sums, links: _Sums, link_weight: float) -> Box | None:
    """Return the smallest box that has nearly the best score."""
    scores = [prose(box) + link_weight * links(box) for box in boxes]
    best = max(scores, default=0)
    good = (box for box, score in zip(boxes, scores, strict=True) if score >= _CORE_SHARE * best)
    return min(good, key=lambda box: box.end - box.start) if best > 0 else None


def _end(area: Box, boxes: list[Box], prose: _Sums) -> int:
    """Return the end of the area, or of the article's box if only a remark follows that."""
    ends = (
        box.end
        for box in boxes
        if box.role is Role.CONTENT
        and area.start <= box.start < box.end <= area.end <= box.end + 2
        and prose.before[area.end] - prose.before[box.end] < min(2 * _SENTENCE, 2 * prose(box))
    )
    return min(ends, default=area.end)


def _start(area: Box, prose: _Sums, headline: range) -> int:
    """Return the first line: that after the headline if it is near, to keep the introduction."""
    if not headline:
        return area.start
    if headline.stop <= area.start:
        return headline.stop if area.start - headline.stop <= _REACH else area.start
    skipped = prose.before[headline.start] - prose.before[area.start]
    return headline.stop if skipped < prose(area) / 2 else area.start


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
