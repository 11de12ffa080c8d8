"""Finds the parts of a text that only look like page furniture: named sections and callouts."""

import re
from collections import Counter
from functools import lru_cache

from selectolax.lexbor import LexborNode

from kyas.documents.boxes import Box, Layout, Line
from kyas.documents.roles import Role, is_named_as_control, role_of, role_of_tag

_Rank = tuple[Box | None, str, int]  # a parent, a tag and the level of the opening heading

_SECTION = re.compile(r"(?<![\w-])(?:(?:sub)*section|(?:ref)?sect\d|chapter|level\d)(?![\w-])")
_CALLOUT = re.compile(
    r"(?<![a-z])(?:(?:foot|side)?note|tip|hint|warning|caution|danger|important|notice|admonition"
    r"|callout|alert|info|example|topic)(?![a-z])",
    re.IGNORECASE,
)
_TEXT = frozenset({"p", "pre", "ul", "ol", "dl", "table", "blockquote", "h1", "h2", "h3", "h4"})
_NEVER_TEXT = re.compile(r"caption|advert|sponsor|promo|newsletter|subscri|byline", re.IGNORECASE)
_CONTROLS = frozenset({"li", "button"})
_WORD = re.compile(r"[^\W\d_]{2,}")
_MOSTLY_LINKS = 0.5
_SENTENCE = 30  # characters
_PARAGRAPH = 150
_MOSTLY_PROSE = 0.7
_MAX_INSET = 40  # lines
_STOPS = ".!?:。।"


def is_sentence(text: str) -> bool:
    return len(text) >= _SENTENCE and text[-1] in _STOPS


def correct_roles(layout: Layout) -> None:
    """Take the role from each box whose text and place outweigh its tag or its name."""
    lines = layout.lines
    headed = (b for b in layout.boxes if b.end > b.start + 1 and lines[b.start].level)
    peers = Counter(_rank(box, lines) for box in headed if not box.role)
    plain = (Role.PLAIN, Role.CONTENT)
    menu_end = 0
    for box in [box for box in layout.boxes if box.role not in plain]:
        node = box.node
        if box.start < menu_end or box.end == box.start or box.tag in _CONTROLS or node is None:
            continue
        if box.tag in ("nav", "footer"):
            menu_end = box.end
            continue
        if box.tag == "aside":
            is_text = box.role is Role.BOILERPLATE and _is_callout(box, node, lines)
        else:
            is_text = _only_seems_furniture(box, node, lines, peers)
        if is_text:
            box.role = Role.PLAIN


def _only_seems_furniture(
    box: Box, node: LexborNode, lines: list[Line], peers: Counter[_Rank]
) -> bool:
    first = lines[box.start]
    is_text = _is_marked_section(box, node, lines) or (
        (first.level > 0 or not first.is_link)
        and (
            _is_inset(box, node, lines)
            or _is_no_control(box, node, lines)
            or _is_remark(box, lines)
            or (first.level > 0 and _is_section(box, node, peers[_rank(box, lines)], lines))
        )
    )
    return is_text and role_of_tag(box.tag, node.attributes) <= Role.CONTENT


def _is_no_control(box: Box, node: LexborNode, lines: list[Line]) -> bool:
    """Return whether a box that is named like a menu or a button holds sentences instead."""
    if box.role is not Role.BOILERPLATE or not is_named_as_control(box.names, node.id):
        return False
    inside = lines[box.start : min(box.end, box.start + _MAX_INSET)]
    prose = sum(len(line.text) for line in inside if not line.is_link and is_sentence(line.text))
    return prose > max(
        _PARAGRAPH, _MOSTLY_PROSE * sum(len(line.text) for line in inside)
    ) and not node.css_first("form, input, nav")


def _is_inset(box: Box, node: LexborNode, lines: list[Line]) -> bool:
    """Return whether a named box is plain sentences, code or a table in the midst of a text."""
    if box.end - box.start > _MAX_INSET or not _is_beside(node.prev, "prev"):
        return False
    inside = lines[box.start : box.end]
    return (
        (_is_beside(node.next, "next") or bool(_CALLOUT.search(box.names)))
        and box.role is not Role.HIDDEN
        and (not inside[0].level or _has_paragraphs(node))
        and not _NEVER_TEXT.search(box.names)
        and not any(line.is_link for line in inside)
        and any(is_sentence(line.text) or line.box.tag in ("pre", "th") for line in inside)
        and not node.css_first("form, input, button, time, img, iframe")
    )


def _rank(box: Box, lines: list[Line]) -> _Rank:
    return box.parent, box.tag, lines[box.start].level


def _is_remark(box: Box, lines: list[Line]) -> bool:
    """Return whether a "comment" is the writer's own, as it goes on from the sentence before."""
    before = lines[box.start - 1]
    goes_on = box.start > 0 and before.box is box.parent and before.text.endswith(".")
    return box.role is Role.COMMENTS and box.end - box.start == 1 and goes_on


def _is_marked_section(box: Box, node: LexborNode, lines: list[Line]) -> bool:
    """Return whether a box's class calls it a section, and its id is made from its heading."""
    if not _names_section(box.names) or not _is_named_by_id(box):
        return False
    opening = lines[box.start : min(box.end, box.start + 2)]  # links to other sections may be first
    named = any(line.level and _is_named_after(box, node, line) for line in opening)
    return named and not node.css_first("form, time")


@lru_cache(maxsize=8192)
def _names_section(names: str) -> bool:
    return bool(_SECTION.search(names))


def _is_named_by_id(box: Box) -> bool:
    return role_of("div", {"class": box.names}) <= Role.CONTENT


def _is_section(box: Box, node: LexborNode, peers: int, lines: list[Line]) -> bool:
    """Return whether a box that opens with a heading is named for its subject, not its use."""
    heading = lines[box.start]
    if heading.box is box:
        return _is_beside(node.next, "next") and _is_named_after(box, node, heading)
    is_like_peers = box.tag == "section" or (box.names != "" and _is_named_by_id(box))
    return (
        (peers >= (1 if is_like_peers else 2) or _is_beside(node.prev, "prev"))
        and _has_paragraphs(node)
        and _is_named_after(box, node, heading)
        and _is_prose(box, lines)
        and not node.css_first("form, input, time, img")
        and not _NEVER_TEXT.search(box.names)
    )


def _is_named_after(box: Box, node: LexborNode, heading: Line) -> bool:
    """Return whether the box's names have no role once the heading's words are taken out."""
    words = sorted(_WORD.findall(heading.text.lower())[:20], key=len, reverse=True)
    names = f"{box.names} {node.id or ''}".lower()
    for word in words:
        names = names.replace(word, "x")
    return role_of("div", {"class": names}) <= Role.CONTENT


def _has_paragraphs(node: LexborNode) -> bool:
    """Return whether text stands directly in an element. Comments and teasers have wrappers."""
    return any(child.tag in ("p", "pre", "dl", "table") for child in node.iter())


def _is_callout(box: Box, node: LexborNode, lines: list[Line]) -> bool:
    attributes = node.attributes
    names = " ".join(attributes.get(key) or "" for key in ("class", "role", "aria-label"))
    sides = _is_beside(node.prev, "prev") + _is_beside(node.next, "next")
    if _CALLOUT.search(names):
        is_placed = (
            sides > 0
            or "note" in names
            or (box.parent is not None and box.parent.role is Role.CONTENT)
        )
    else:
        has_other_use = role_of("div", {"class": box.names.replace("sidebar", "")}) > Role.CONTENT
        is_placed = sides == 2 and not has_other_use and "quote" not in names  # which repeats text
    return is_placed and _is_prose(box, lines) and not node.css_first("form")


def _is_beside(node: LexborNode | None, direction: str) -> bool:
    """Return whether the nearest element from `node` on is a part of running text."""
    for _ in range(8):
        if node is None or (node.is_element_node and node.tag != "aside"):
            break
        node = getattr(node, direction)
    return node is not None and node.tag in _TEXT


def _is_prose(box: Box, lines: list[Line]) -> bool:
    inside = lines[box.start : box.end]
    linked = sum(len(line.text) * line.link_share for line in inside)
    return linked < _MOSTLY_LINKS * sum(len(line.text) for line in inside)
