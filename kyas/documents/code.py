"""The text of a <pre>, with its lines and indentation however a highlighter has set them."""

from __future__ import annotations

import re

from selectolax.lexbor import LexborNode

_ROWS = frozenset({"div", "p", "li", "tr"})
_NOT_CODE = frozenset({"button", "script", "style", "svg", "template"})
_GUTTER = re.compile(r"line[-_]?n(?:o|um)|gutter|\blnt?\b", re.IGNORECASE)
# Markup that may make a line, or number one.
_INTRICATE = re.compile(rf"<(?:br|{'|'.join(_ROWS | _NOT_CODE)})\b|>\s*1\s*<")


def read_code(pre: LexborNode) -> str:
    text = _pieced_together(pre) if _INTRICATE.search(pre.html or "") else pre.text()
    return text.replace("\xa0", " ").strip("\n").rstrip()


def _pieced_together(pre: LexborNode) -> str:
    pieces = ["\n"]
    pending: list[LexborNode | None] = [*pre.iter(include_text=True)]  # None ends a row
    pending.reverse()
    while pending:
        node = pending.pop()
        if (node is None or node.tag in _ROWS) and not pieces[-1].endswith("\n"):
            pieces.append("\n")
        if node is None or node.tag in _NOT_CODE:
            continue
        if text := "\n" if node.tag == "br" else node.text_content:
            pieces.append(text)
        elif node.is_element_node and not _is_gutter(node):
            pending += [None] * (node.tag in _ROWS) + list(node.iter(include_text=True))[::-1]
    return "".join(pieces)


def _is_gutter(node: LexborNode) -> bool:
    before_row = node.tag not in _ROWS and node.next is not None and node.next.tag in _ROWS
    named = _GUTTER.search(node.attributes.get("class") or "")
    return bool(named or before_row) and "".join(node.text().split()).isdecimal()
