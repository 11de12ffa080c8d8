"""Walks the tree once, to find the lines that a browser shows and the boxes that hold them."""

from __future__ import annotations

from selectolax.lexbor import LexborNode

from kyas.documents.boxes import HEADINGS, Box, Layout, Line, Placed
from kyas.documents.code import is_listing, names_code, read_code
from kyas.documents.roles import Role, is_credit, is_hidden, role_of
from kyas.documents.sections import correct_roles

__all__ = ["HEADINGS", "Box", "Layout", "Line", "Placed", "lay_out", "tidy"]

_BOXES = frozenset(HEADINGS) | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"),
    *("dialog", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header"),
    *("hgroup", "hr", "legend", "li", "main", "menu", "nav", "ol", "p", "pre", "section"),
    *("summary", "table", "td", "th", "tr", "ul"),
}
_BOXES_IF_TEXT = frozenset({"noscript", "button"})
_INVISIBLE = frozenset({"script", "style", "template", "head", "svg", "-comment"})
_OPAQUE = frozenset({"select", "textarea", "iframe", "video", "audio", "canvas", "title"})
_IMAGES = frozenset({"img", "amp-img", "amp-anim"})
_NOT_ENTERED = _INVISIBLE | _OPAQUE | _IMAGES | {"br", "nav", "pre"}
_MAX_LABEL = 150
_LONG_MENU = 40  # links
_BOLD = frozenset({"b", "strong"})
_OFTEN_SPACED = frozenset({"span", "a", "time", "small", "label"})
_PERMALINKS = frozenset("¶#§🔗")
_MAY_BE_CODE = frozenset({"div", "table", "code"})


def lay_out(body: LexborNode | None) -> Layout:
    walk = _TreeWalker()
    if body is not None:
        walk.run(body)
        correct_roles(walk.layout)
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


def _is_term(node: LexborNode) -> bool:
    """Return whether an inline element is a piece of code, whose class names its syntax."""
    return node.tag == "code" or (node.parent is not None and node.parent.tag == "code")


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
        elif tag in _IMAGES:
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
        code = read_code(node)
        anchors = node.css("a[href]")
        linked = sum(len(anchor.text()) for anchor in anchors)
        is_index = 4 * linked > len(code) and not node.css_first("code, span")
        if is_index or node.css_first("img"):
            return False
        self.add_code(node, code, anchors)
        return True

    def add_code(self, node: LexborNode, code: str, anchors: list[LexborNode]) -> None:
        outer = self.box
        self.open_box("pre", Role.HIDDEN if is_hidden(node.attributes) else Role.PLAIN, "")
        self.box.node = node
        self.layout.anchors += map(self.place, anchors)
        self.runs.append((code, (False, False, False)))
        self.close_box()
        self.box = outer

    def enter(self, node: LexborNode, tag: str, style: _Style) -> _Style | None:
        """Return the style inside an element, or None to skip the element."""
        attributes = node.attributes
        may_be_code = tag in _MAY_BE_CODE and (
            "style" in attributes or names_code(attributes.get("class"))
        )
        if may_be_code and is_listing(node, tag, attributes):
            self.add_code(node, read_code(node), node.css("a[href]"))
            return None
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
        return (
            link,
            bold or tag in _BOLD,
            boilerplate or (role > Role.CONTENT and not _is_term(node)),
        )

    def place(self, node: LexborNode) -> Placed:
        return Placed(node, len(self.layout.lines), self.box)

    def open_box(self, tag: str, role: Role, names: str) -> None:
        if self.runs:
            self.end_line()
        parent = self.box
        self.box = Box(tag, role, parent, len(self.layout.lines), 0, names, parent.children)
        self.box.outer_holder = parent.holder
        self.box.number = len(self.layout.boxes)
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
