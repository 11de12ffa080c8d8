"""Finds the limit on links before the parse, which is what a huge list of links costs."""

from __future__ import annotations

import re
from collections import Counter
from html import unescape

from kyas.documents.limits import MAX_LINKS
from kyas.documents.urls import resolver

_ANCHOR = re.compile(
    r"""<!--.*?(?:-->|\Z)|<script\b.*?(?:</script|\Z)"""
    r"""|<a(?=\s)[^<>]*?\shref\s*+=\s*+["']?([^"'\s<>#]*+)[^<>]*+>?""",
    re.IGNORECASE | re.DOTALL,
)
_ANY_PAGE = "http://page.invalid/"  # any base tells links apart


def cut_at_link_limit(html: str, problems: Counter[str]) -> str:
    """The markup before the first link too many. Links to parts of one page count as one."""
    resolve, targets = resolver(_ANY_PAGE), set()
    for anchor in _ANCHOR.finditer(html):
        if anchor[1] and (url := resolve(unescape(anchor[1]))):
            targets.add(url)
            if len(targets) > MAX_LINKS:
                problems["truncated_page"] = 1
                return html[: anchor.start()]
    return html
