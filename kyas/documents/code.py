"""Reads a block of code with its lines and indentation, whatever highlighted it."""

import re
from collections.abc import Mapping
from functools import lru_cache

from selectolax.lexbor import LexborNode

_ROWS = frozenset({"div", "p", "li", "tr"})
_NOT_CODE = frozenset({"button", "script", "style", "svg", "template"})
_GUTTER = re.compile(r"line[-_]?n(?:o|um)|gutter|blob-num|ln-num|\blnt?\b", re.IGNORECASE)
# Markup that may make a line, or number one.
_LINE_MARKUP = re.compile(rf"<(?:br|{'|'.join(_ROWS | _NOT_CODE)})\b|>\s*1\s*<")
_ROW_WORDS = ("line", "Line", "display", "block", "row")
_LINE_CLASS = re.compile(r"(?:(?<![a-z])l|L|codel)ine(?![a-z]|[-_]?[nN](?:o|um))|\b(?:block|row)\b")
_OWN_LINE = re.compile(r"display\s*:\s*(?:block|flex|grid|table-row)")
_LISTING_CLASS = re.compile(
    r"(?<![a-z])(?:code(?:block|hilite)?|(?:syntax)?highlight(?:er)?|hljs|fragment|cm-content)\b",
    re.IGNORECASE,
)
_LISTING_ROW = '.line, .code-line, .cm-line, .token-line, .blob-code, [class*="line-n"]'
_NOT_IN_LISTING = "pre, p, h1, h2, h3, h4"
_KEEPS_SPACES = re.compile(r"white-space\s*:\s*pre")
_FIXED_WIDTH = re.compile(r"monospace|courier|consolas|menlo", re.IGNORECASE)


def is_listing(node: LexborNode, tag: str, attributes: Mapping[str, str | None]) -> bool:
    """Return whether an element shows lines of code without a <pre>."""
    style = attributes.get("style")
    if style and _KEEPS_SPACES.search(style):
        shows_code = bool(_OWN_LINE.search(style) if tag == "code" else _FIXED_WIDTH.search(style))
        return shows_code and not node.css_first(_NOT_IN_LISTING)
    if not names_code(attributes.get("class")) or _wraps_pre(node):
        return False
    return bool(node.css_first(_LISTING_ROW)) and not node.css_first(_NOT_IN_LISTING)


def read_code(block: LexborNode) -> str:
    text = block.text()
    spans_are_rows = "\n" not in text.strip()
    markup = block.html or ""
    words = _ROW_WORDS if spans_are_rows else ("lineno", "line-n", "gutter")
    if any(word in markup for word in words) or _LINE_MARKUP.search(markup):
        text = _join_rows(block, spans_are_rows)
    return text.replace("\xa0", " ").strip("\n").rstrip()


@lru_cache(maxsize=8192)
def names_code(names: str | None) -> bool:
    return bool(names and _LISTING_CLASS.search(names))


def _wraps_pre(node: LexborNode) -> bool:
    """Return whether a <pre> opens the element: the usual case, known without a search."""
    inner: LexborNode | None = node
    while inner is not None and inner.tag == "div":
        inner = next(inner.iter(), None)
    return inner is not None and inner.tag == "pre"


def _join_rows(block: LexborNode, spans_are_rows: bool) -> str:
    pieces = ["\n"]
    # A number ends a row, and says how many pieces there were at its start.
    pending: list[LexborNode | int] = [*reversed(_children(block))]
    while pending:
        node = pending.pop()
        if isinstance(node, int):
            if node == len(pieces) or not pieces[-1].endswith("\n"):
                pieces.append("\n")
        elif text := "\n" if node.tag == "br" else node.text_content:
            pieces.append(text)
        elif node.is_element_node and node.tag not in _NOT_CODE and not _is_gutter(node):
            if node.tag in _ROWS or (spans_are_rows and _is_styled_as_row(node)):
                if not pieces[-1].endswith("\n"):
                    pieces.append("\n")
                if node.child or _is_styled_as_row(node):
                    pending.append(len(pieces))
            pending += reversed(_children(node))
    return "".join(pieces)


def _children(parent: LexborNode) -> list[LexborNode]:
    """Return the children, without the white space that indents the markup of rows and cells."""
    children = list(parent.iter(include_text=True))
    has_rows = parent.tag in ("table", "tr") or any(child.tag in _ROWS for child in children)
    if not has_rows:
        return children
    return [node for node in children if not (node.text_content or "").isspace()]


def _is_styled_as_row(node: LexborNode) -> bool:
    attributes = node.attributes
    return bool(
        "data-line" in attributes
        or _LINE_CLASS.search(attributes.get("class") or "")
        or _OWN_LINE.search(attributes.get("style") or "")
    )


def _is_gutter(node: LexborNode) -> bool:
    after = node.next
    opens_row = node.tag == "td" and after is not None
    before_row = node.tag not in _ROWS and after is not None and after.tag in _ROWS
    if not (opens_row or before_row or _GUTTER.search(node.attributes.get("class") or "")):
        return False
    return "".join(node.text().split()).isdecimal()
