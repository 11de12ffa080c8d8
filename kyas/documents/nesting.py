"""A limit on nesting, as browsers have: parsing time grows with the square of the depth."""

from __future__ import annotations

import re
from collections import Counter

_MAX_DEPTH = 1000
_FEW_TAGS = 10_000  # however these nest, they are parsed in a moment
_TAG = re.compile(
    r"<!--.*?(?:-->|\Z)|<script\b.*?(?:</script|\Z)|<(/?)([a-z][\w-]*+)[^<>]*+(?<!/)>",
    re.IGNORECASE | re.DOTALL,
)
_NEED_NO_END = frozenset(
    {"a", "area", "br", "col", "dd", "dt", "hr", "img", "input", "li", "link", "meta", "option"}
    | {"p", "source", "td", "th", "tr", "wbr"}
)


def limit_nesting(html: str, problems: Counter[str]) -> str:
    """The markup without the start tags that lie too deep. Their text stays."""
    if html.count("<") <= _FEW_TAGS:
        return html
    stack: list[str] = []

    def kept(tag: re.Match[str]) -> str:
        name = (tag[2] or "").lower()
        if not name or name in _NEED_NO_END:
            return tag[0]
        if tag[1]:
            if name in stack[-20:]:
                while stack.pop() != name:
                    pass
        elif len(stack) < _MAX_DEPTH:
            stack.append(name)
        else:
            problems["deep_nesting"] = 1
            return " "
        return tag[0]

    return _TAG.sub(kept, html)
