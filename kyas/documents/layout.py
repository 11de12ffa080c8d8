"""One walk over the tree, giving the lines a browser would show and the boxes that hold them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from selectolax.lexbor import LexborNode

from kyas.documents.code import read_code
from kyas.documents.roles import Role, is_credit, is_hidden, role_of

HEADINGS = {f"h{level}": level for level in range(1, 7)}

_BOXES = frozenset(HEADINGS) | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"),
    *("dialog", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header"),
    *("hgroup", "hr", "legend", "li", "main", "menu", "nav", "ol", "p", "pre", "section"),
    *("summary", "table", "td", "th", "tr", "ul"),
}
_BOXES_IF_WORDED = frozenset({"noscript", "button"})
_INVISIBLE = frozenset({"script", "style", "template", "head", "svg", "-comment"})
_OPAQUE = frozenset({"select", "textarea", "iframe", "video", "audio", "canvas", "title"})
_NOT_ENTERED = _INVISIBLE | _OPAQUE | {"br", "img", "nav", "pre"}
_TEXT_KINDS = frozenset({*HEADINGS, "li", "pre"})
_LONGEST_LABEL = 150
_LONG_MENU = 40  # links
_BOLD = frozenset({"b", "strong"})
_OFTEN_SPACED = frozenset({"span", "a", "time", "small", "label"})
_PERMALINKS = frozenset("¶#§🔗")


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
        """The heading, list item or <pre> that it is or lies in. As a field it would be a cycle,
        which keeps the page's whole tree until the garbage collector comes."""
        return self if self.tag in _TEXT_KINDS else self.outer_holder

    def lineage(self, limit: int) -> Iterator[Box]:
        """This box and its nearest ancestors, `limit` in all."""
        box: Box | None = self
        while box and limit:
            yield box
            box, limit = box.parent, limit - 1


@dataclass(slots=True)
class Line:
    text: str
    box: Box
    link_share: float
    is_link: bool  # so much of it is link text that it is no prose
    is_furniture: bool  # it is a date, a button or another such inline element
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
    walk = _Walk()
    if body is not None:
        walk.run(body)
    return walk.layout


def tidy(text: str | None) -> str:
    return " ".join(text.split()) if text else ""


def _runs_into(last: str, node: LexborNode) -> bool:
    """Whether only the style sheet parts an element from the one before: `By</b><a>Ana`."""
    if not (last.islower() or last.isdecimal() or last == ":"):
        return False
    if (before := node.prev) is None or not before.is_element_node:
        return False
    first = node.text()[:1]
    in_code = node.parent is not None and node.parent.tag == "code"
    return not in_code and (first.isupper() or (last.isalpha() and first.isdecimal()))


# Whether text is in a link, in bold, in inline furniture.
_Style = tuple[bool, bool, bool]


class _Walk:
    def __init__(self) -> None:
        self.box = Box("body", Role.PLAIN, None, 0)
        self.layout = Layout(boxes=[self.box])
        self.runs: list[tuple[str, _Style]] = []
        self.gap = False

    def run(self, body: LexborNode) -> None:
        # A loop with its own stack, as pages nest deeper than Python recurses.
        stack: list[tuple[LexborNode, _Style, Box]] = []
        style: _Style = (False, False, False)
        node, runs = body.first_child, self.runs
        while node is not None or stack:
            if node is None:
                node, style, box = stack.pop()
                if box is not self.box:
                    self.close_box()
                    self.box = box
            elif (tag := node.tag or "-comment") == "-text":
                text = node.text_content
                if text and (runs or not text.isspace()):
                    runs.append((text, style))
            elif tag not in _NOT_ENTERED or not self.read_leaf(node, tag):
                box = self.box
                if entered := self.enter(node, tag, style):
                    stack.append((node, style, box))
                    node, style = node.first_child, entered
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
        """A long menu becomes one line. On documentation sites it is most of every page."""
        anchors = node.css("a[href]")
        if len(anchors) < _LONG_MENU or node.css_first("h1, main, article, script, style"):
            return False
        self.open_box("nav", Role.FURNITURE, "")
        menu, line = self.box, len(self.layout.lines)
        self.layout.anchors += [Placed(anchor, line, menu) for anchor in anchors]
        self.runs.append((node.text(separator=" ", skip_empty=True), (True, False, True)))
        self.close_box()
        self.box = menu.parent or menu
        return True

    def read_pre(self, node: LexborNode) -> bool:
        """Code is one line with breaks in it. A preformatted list of links is no code."""
        code, anchors = read_code(node), node.css("a[href]")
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
        """The style inside an element, or None if it is to be passed over."""
        attributes = node.attributes
        role = role_of(tag, attributes)
        if tag == "time" or (attributes and is_credit(role, attributes)):
            self.layout.credits.append(self.place(node))
        is_box = tag in _BOXES or (role > Role.BYLINE and "-" in tag)
        if is_box or (tag in _BOXES_IF_WORDED and node.text().strip()):
            self.open_box(tag, role, attributes.get("class") or "")
            self.box.node = node
            return style[0], style[1], False
        link, bold, furniture = style
        if tag == "a" and "href" in attributes:
            holder, within = self.box.holder, (attributes["href"] or "")[:1] == "#"
            if within and node.text().strip() in _PERMALINKS:
                return None
            self.layout.anchors.append(self.place(node))
            # A heading's link to itself leads nowhere.
            link = not (within and holder and holder.tag != "li")
        if self.runs and tag in _OFTEN_SPACED and _runs_into(self.runs[-1][0][-1], node):
            self.runs.append((" ", style))
        return link, bold or tag in _BOLD, furniture or role > Role.CONTENT

    def place(self, node: LexborNode) -> Placed:
        return Placed(node, len(self.layout.lines), self.box)

    def open_box(self, tag: str, role: Role, names: str) -> None:
        if self.runs:
            self.end_line()
        parent = self.box
        box = self.box = Box(tag, role, parent, len(self.layout.lines), 0, names, parent.children)
        box.outer_holder = parent.holder
        parent.children += 1
        self.layout.boxes.append(box)

    def close_box(self) -> None:
        if self.runs:
            self.end_line()
        self.box.end = len(self.layout.lines)

    def end_line(self) -> None:
        if not self.runs:
            return
        whole, lead = "", ""
        size = linked = bolded = in_furniture = 0
        for text, (link, bold, furniture) in self.runs:
            whole += text
            length = len(text.strip())
            size += length
            linked += length * link
            bolded += length * bold
            in_furniture += length * furniture
            if bold and bolded == size:
                lead = whole
        self.runs.clear()
        holder = self.box.holder
        code = holder is not None and holder.tag == "pre"
        text = whole.strip("\n").rstrip() if code else " ".join(whole.split())
        if text.strip("\u200b\u200c\u200d\ufeff "):
            bold = bolded == size
            furniture = not code and in_furniture > 0.6 * size and size < _LONGEST_LABEL
            level = HEADINGS.get(holder.tag, 0) if holder else 0
            share = linked / size
            lead = "" if bold else tidy(lead)
            self.layout.lines.append(
                Line(text, self.box, share, share > 0.7, furniture, level, bold, lead, self.gap)
            )
            self.gap = False
