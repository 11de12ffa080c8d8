"""Walks the tree once, to find the lines that a browser shows and the boxes that hold them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from selectolax.lexbor import LexborNode

from kyas.documents.roles import Role, is_credit, is_hidden, role_of

HEADINGS = {f"h{level}": level for level in range(1, 7)}

_BOXES = frozenset(HEADINGS) | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"),
    *("dialog", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header"),
    *("hgroup", "hr", "legend", "li", "main", "menu", "nav", "ol", "p", "pre", "section"),
    *("summary", "table", "td", "th", "tr", "ul"),
}
_BOXES_IF_TEXT = frozenset({"noscript", "button"})
_INVISIBLE = frozenset({"script", "style", "template", "head", "svg", "-comment"})
_OPAQUE = frozenset({"select", "textarea", "iframe", "video", "audio", "canvas", "title"})
_NOT_ENTERED = _INVISIBLE | _OPAQUE | {"br", "img", "nav", "pre"}
_TEXT_KINDS = frozenset({*HEADINGS, "li", "pre"})
_MAX_LABEL = 150
_LONG_MENU = 40  # links
_BOLD = frozenset({"b", "strong"})
_OFTEN_SPACED = frozenset({"span", "a", "time", "small", "label"})
_PERMALINKS = frozenset("¶#§🔗")
_ROWS = frozenset({"div", "p", "li", "tr"})
_NOT_CODE = frozenset({"button", "script", "style", "svg", "template"})
_GUTTER = re.compile(r"line[-_]?n(?:o|um)|gutter|\blnt?\b", re.IGNORECASE)
# Markup that may make a line, or number one.
_LINE_MARKUP = re.compile(rf"<(?:br|{'|'.join(_ROWS | _NOT_CODE)})\b|>\s*1\s*<")


@dataclass(slots=True, eq=False)
class Box:
    """A block-level element. It holds the lines from `start` up to `end`."""

    tag: str
    role: Role
    parent: Box | None
    start: int
    end: int = 0
    names: str = ""
    position: int = 0  # among the boxes of its parent
    children: int = 0
    outer_holder: Box | None = None
    node: LexborNode | None = None

    @property
    def holder(self) -> Box | None:
        """Return the heading, list item or <pre> that this box is or lies in.

        As a field it would be a cycle, which keeps the whole tree until garbage collection.
        """
        return self if self.tag in _TEXT_KINDS else self.outer_holder

    def lineage(self, limit: int) -> Iterator[Box]:
        """Yield this box and its nearest ancestors, `limit` in all."""
        box: Box | None = self
        while box and limit:
            yield box
            box = box.parent
            limit -= 1


@dataclass(slots=True)
class Line:
    text: str
    box: Box
    link_share: float
    is_link: bool  # so much of it is link text that it is no prose
    is_boilerplate: bool  # it is a date, a button or another such inline element
    level: int  # of the heading that it is, else 0
    bold: bool
    lead: str
    after_gap: bool  # the page has text, left out, between this line and the one before


@dataclass(slots=True)
class Placed:
    """An element, with the index of the line that it stands in or before."""

    node: LexborNode
    line: int
    box: Box

    @property
    def attributes(self) -> Mapping[str, str | None]:
        return self.node.attributes


@dataclass(slots=True)
class Layout:
    lines: list[Line] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)  # parents before their children
    anchors: list[Placed] = field(default_factory=list)
    images: list[Placed] = field(default_factory=list)
    credits: list[Placed] = field(default_factory=list)  # what is marked as a name or a date


def lay_out(body: LexborNode | None) -> Layout:
    walk = _TreeWalker()
    if body is not None:
        walk.run(body)
    return walk.layout


def tidy(text: str | None) -> str:
    return " ".join(text.split()) if text else ""


def _runs_into(last: str, node: LexborNode) -> bool:
    """Return whether only CSS separates an element from the one before: `By</b><a>Ana`."""
    if not (last.islower() or last.isdecimal() or last == ":"):
        return False
    before = node.prev
    if before is None or not before.is_element_node:
        return False
    first = node.text()[:1]
    in_code = node.parent is not None and node.parent.tag == "code"
    return not in_code and (first.isupper() or (last.isalpha() and first.isdecimal()))


# Whether text is in a link, in bold, in inline boilerplate.
_Style = tuple[bool, bool, bool]


class _TreeWalker:
    def __init__(self) -> None:
        self.box = Box("body", Role.PLAIN, None, 0)
        self.layout = Layout(boxes=[self.box])
        self.runs: list[tuple[str, _Style]] = []
        self.gap = False

    def run(self, body: LexborNode) -> None:
        # A loop with its own stack, as pages nest deeper than Python recurses.
        stack: list[tuple[LexborNode, _Style, Box]] = []
        style: _Style = (False, False, False)
        node = body.first_child
        runs = self.runs
        while node is not None or stack:
            if node is None:
                node, style, box = stack.pop()
                if box is not self.box:
                    self.close_box()
                    self.box = box
                node = node.next
                continue
            tag = node.tag or "-comment"
            if tag == "-text":
                text = node.text_content
                if text and (runs or not text.isspace()):
                    runs.append((text, style))
            elif tag not in _NOT_ENTERED or not self.read_leaf(node, tag):
                box = self.box
                if entered := self.enter(node, tag, style):
                    stack.append((node, style, box))
                    node = node.first_child
                    style = entered
                    continue
            node = node.next
        self.close_box()

    def read_leaf(self, node: LexborNode, tag: str) -> bool:
        if tag == "br":
            self.end_line()
        elif tag == "img":
            self.layout.images.append(self.place(node))
        elif tag == "pre":
            nested = self.box.holder is not None and self.box.holder.tag == "pre"
            return not nested and self.read_pre(node)
        elif tag in _OPAQUE:
            if node.text().strip():
                # A line is a contiguous run of the page's text, so it cannot span what is left out.
                self.end_line()
                self.gap = True
        else:
            return tag in _INVISIBLE or self.read_menu(node)
        return True

    def read_menu(self, node: LexborNode) -> bool:
        """Read a long menu as one line. On documentation sites it is most of every page."""
        anchors = node.css("a[href]")
        if len(anchors) < _LONG_MENU or node.css_first("h1, main, article, script, style"):
            return False
        self.open_box("nav", Role.BOILERPLATE, "")
        menu = self.box
        self.layout.anchors += [Placed(anchor, menu.start, menu) for anchor in anchors]
        self.runs.append((node.text(separator=" ", skip_empty=True), (True, False, True)))
        self.close_box()
        self.box = menu.parent or menu
        return True

    def read_pre(self, node: LexborNode) -> bool:
        """Read code as one line with breaks in it. Return False for a list of links."""
        code = _read_code(node)
        anchors = node.css("a[href]")
        if 4 * sum(len(anchor.text()) for anchor in anchors) > len(code) or node.css_first("img"):
            return False
        outer = self.box
        self.open_box("pre", Role.HIDDEN if is_hidden(node.attributes) else Role.PLAIN, "")
        self.layout.anchors += map(self.place, anchors)
        self.runs.append((code, (False, False, False)))
        self.close_box()
        self.box = outer
        return True

    def enter(self, node: LexborNode, tag: str, style: _Style) -> _Style | None:
        """Return the style inside an element, or None to skip the element."""
        attributes = node.attributes
        role = role_of(tag, attributes)
        if tag == "time" or (attributes and is_credit(role, attributes)):
            self.layout.credits.append(self.place(node))
        is_box = tag in _BOXES or (role > Role.BYLINE and "-" in tag)
        if is_box or (tag in _BOXES_IF_TEXT and node.text().strip()):
            self.open_box(tag, role, attributes.get("class") or "")
            self.box.node = node
            return style[0], style[1], False
        link, bold, boilerplate = style
        if tag == "a" and "href" in attributes:
            holder = self.box.holder
            is_fragment = (attributes["href"] or "")[:1] == "#"
            if is_fragment and node.text().strip() in _PERMALINKS:
                return None
            self.layout.anchors.append(self.place(node))
            # A heading's link to itself leads nowhere.
            link = not (is_fragment and holder and holder.tag != "li")
        if self.runs and tag in _OFTEN_SPACED and _runs_into(self.runs[-1][0][-1], node):
            self.runs.append((" ", style))
        return link, bold or tag in _BOLD, boilerplate or role > Role.CONTENT

    def place(self, node: LexborNode) -> Placed:
        return Placed(node, len(self.layout.lines), self.box)

    def open_box(self, tag: str, role: Role, names: str) -> None:
        if self.runs:
            self.end_line()
        parent = self.box
        self.box = Box(tag, role, parent, len(self.layout.lines), 0, names, parent.children)
        self.box.outer_holder = parent.holder
        parent.children += 1
        self.layout.boxes.append(self.box)

    def close_box(self) -> None:
        if self.runs:
            self.end_line()
        self.box.end = len(self.layout.lines)

    def end_line(self) -> None:
        if not self.runs:
            return
        whole = lead = ""
        size = linked = bolded = in_boilerplate = 0
        for text, (link, bold, boilerplate) in self.runs:
            whole += text
            length = len(text.strip())
            size += length
            if link:
                linked += length
            if boilerplate:
                in_boilerplate += length
            if bold:
                bolded += length
                if bolded == size:
                    lead = whole
        self.runs.clear()
        holder = self.box.holder
        code = holder is not None and holder.tag == "pre"
        text = whole.strip("\n").rstrip() if code else " ".join(whole.split())
        if text.strip("\u200b\u200c\u200d\ufeff "):
            bold = bolded == size
            boilerplate = not code and in_boilerplate > 0.6 * size and size < _MAX_LABEL
            level = HEADINGS.get(holder.tag, 0) if holder else 0
            share = linked / size
            lead = "" if bold else tidy(lead)
            self.layout.lines.append(
                Line(text, self.box, share, share > 0.7, boilerplate, level, bold, lead, self.gap)
            )
            self.gap = False


def _read_code(pre: LexborNode) -> str:
    """Return the text of a <pre> with its lines and indentation, whatever highlighted it."""
    text = _highlighted_code(pre) if _LINE_MARKUP.search(pre.html or "") else pre.text()
    return text.replace("\xa0", " ").strip("\n").rstrip()


def _highlighted_code(pre: LexborNode) -> str:
    pieces = ["\n"]
    pending: list[LexborNode | None] = [*pre.iter(include_text=True)]  # None ends a row
    pending.reverse()
    while pending:
        node = pending.pop()
        if (node is None or node.tag in _ROWS) and not pieces[-1].endswith("\n"):
            pieces.append("\n")
        if node is None or node.tag in _NOT_CODE:
            continue
        text = "\n" if node.tag == "br" else node.text_content
        if text:
            pieces.append(text)
        elif node.is_element_node and not _is_gutter(node):
            if node.tag in _ROWS:
                pending.append(None)
            pending += list(node.iter(include_text=True))[::-1]
    return "".join(pieces)


def _is_gutter(node: LexborNode) -> bool:
    before_row = node.tag not in _ROWS and node.next is not None and node.next.tag in _ROWS
    named = _GUTTER.search(node.attributes.get("class") or "")
    return bool(named or before_row) and "".join(node.text().split()).isdecimal()
