"""A limit on nesting, as browsers have: parsing time grows with the square of the depth."""

from __future__ import annotations

import re
from collections import Counter

from kyas.documents.cutting import affordable_length, cut_at_link_limit
from kyas.documents.formatting import limit_formatting
from kyas.documents.limits import HUGE_TAGS, MAX_DEPTH

_FEW_TAGS = 10_000  # however these nest, they are parsed in a moment
_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<script\b.*?(?:</script\s*>?|\Z)|<style\b.*?(?:</style\s*>?|\Z)"
    r"|<(/?)([a-z][\w-]*+)[^<>]*+>",
    re.IGNORECASE | re.DOTALL,
)
_NEED_NO_END = frozenset(
    {"a", "area", "br", "col", "dd", "dt", "hr", "img", "input", "li", "link", "meta", "option"}
    | {"p", "source", "td", "th", "tr", "wbr"}
)
_BLOCKS = frozenset(
    {"article", "aside", "blockquote", "center", "div", "dl", "footer", "form", "header", "main"}
    | {"nav", "ol", "section", "table", "ul"}
)


def limit_nesting(html: str, problems: Counter[str]) -> str:
    """The markup without the start tags that lie too deep. Their text stays.

    A huge page is first cut at the limit on links."""
    html = limit_formatting(html, tags := html.count("<"))
    if tags <= _FEW_TAGS:
        return html
    if tags > HUGE_TAGS:
        html = cut_at_link_limit(html, problems)
    stack: list[str] = []

    def kept(tag: re.Match[str]) -> str:
        name = (tag[2] or "").lower()
        if not name or name in _NEED_NO_END:
            return tag[0]
        if tag[1]:
            _close(name, stack)
        elif tag[0].endswith("/>") and name not in _BLOCKS:
            pass  # `<path/>` closes itself, and `<div/>` does not
        elif len(stack) < MAX_DEPTH:
            stack.append(name)
        else:
            problems["deep_nesting"] = 1
            return " "
        return tag[0]

    html = _TAG.sub(kept, html)
    if tags > HUGE_TAGS and problems["deep_nesting"]:
        end = affordable_length(html)
        return html[:end] + _TAG.sub(lambda tag: " " if tag[2] else tag[0], html[end:])
    return html


def _close(name: str, stack: list[str]) -> None:
    """As in the parser, the end of an inline element leaves the blocks in it open."""
    if name in stack[-20:]:
        inner = list(iter(stack.pop, name))
        if inner and name not in _BLOCKS:
            stack += [block for block in reversed(inner) if block in _BLOCKS]
