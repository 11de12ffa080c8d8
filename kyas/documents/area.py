"""Finds the part of a page that is likely to hold its content, with the headline as a landmark."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from kyas.documents.layout import HEADINGS, Box, Layout, Line
from kyas.documents.roles import Role
from kyas.documents.sections import is_sentence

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
_MAX_WIDENING = 6
_PARTS_OF_TEXT = frozenset({"p", "ul", "ol", "li", "pre", "dl", "blockquote", *HEADINGS})


@dataclass(frozen=True, slots=True)
class Area:
    """Where the rules expect the content."""

    box: Box
    span: range
    boilerplate: set[Box]
    usable: list[bool]  # for each line, whether it is outside the boilerplate and the headline
    is_listing: bool


class _Sums:
    """Sums a per-line figure over any box, in constant time."""

    def __init__(self, values: Iterable[float]) -> None:
        self.before = [0.0, *accumulate(values)]
        self.total = self.before[-1]

    def __call__(self, box: Box) -> float:
        return self.before[box.end] - self.before[box.start]


def find_area(layout: Layout, headline: range, title: str, others: list[Box]) -> Area:
    """Find the area, outside the `others`, which are articles that are not the page's own."""
    lines = layout.lines
    weights = [0 if index in headline else _prose(line) for index, line in enumerate(lines)]
    for other in others:
        weights[other.start : other.end] = [0] * (other.end - other.start)
    boilerplate = _boilerplate(layout, weights, headline, set(others))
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
    area = _whole_text(area, layout, usable)
    start = _start(area, prose, headline)
    if _is_subheading(lines, headline, title, area):
        opening = (i for i in range(area.start, start) if usable[i] and _is_sentence(lines[i]))
        start = next(opening, start)
    span = range(start, _end(area, boxes, prose))
    return Area(area, span, boilerplate, usable, is_listing)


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


def _boilerplate(
    layout: Layout, weights: list[float], headline: range, others: set[Box]
) -> set[Box]:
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
        if box.parent in found or box in others:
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


def _whole_text(area: Box, layout: Layout, usable: list[bool]) -> Box:
    """Widen the area while its text goes on beside it, as after a long section or table."""
    lines = layout.lines
    for box in area.lineage(_MAX_WIDENING):
        parent = box.parent
        if parent is None or box.role is Role.CONTENT:
            break
        beside = (*range(parent.start, box.start), *range(box.end, parent.end))
        texts = [lines[i] for i in beside if usable[i] and _is_sentence(lines[i])]
        if any(_continues(line, box, lines) for line in texts):
            area = parent
        elif texts:
            break
    return area


def _continues(line: Line, part: Box, lines: list[Line]) -> bool:
    """Return whether a line lies in a section like `part`, or in a paragraph or note next to it."""
    peer = next((box for box in line.box.lineage(8) if box.parent is part.parent), None)
    if peer is None:
        return False
    if "footnote" in peer.names:
        return True
    level = lines[part.start].level
    if peer.tag == "p":
        is_in_body = part.parent is not None and part.parent.tag == "body"  # where footers are too
        return (level > 0 or part.tag == "table") and not is_in_body
    return (peer.tag, peer.names) == (part.tag, part.names) and 0 < level == lines[peer.start].level


def _is_sentence(line: Line) -> bool:
    return not (line.is_link or line.level) and is_sentence(line.text)


def _is_subheading(lines: list[Line], headline: range, title: str, area: Box) -> bool:
    """Return whether the headline may only be a heading inside the text."""
    if not headline or (line := lines[headline.start]).level == 1:
        return False
    above = lines[area.start : headline.start]
    return line.text not in title or any(0 < other.level < line.level for other in above)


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
