"""Where a huge page that passes a limit ends. This is found before the parse, which is the cost."""

from __future__ import annotations

import re
from collections import Counter
from html import unescape
from itertools import islice

from kyas.documents.limits import HUGE_TAGS, MAX_LINKS
from kyas.utils.urls import resolver

_ANCHOR = re.compile(
    r"""<!--.*?(?:-->|\Z)|<script\b.*?(?:</script|\Z)"""
    r"""|<a(?=\s)[^<>]*?\shref\s*+=\s*+["']?([^"'\s<>#]*+)[^<>]*+>?""",
    re.IGNORECASE | re.DOTALL,
)
_ANY_PAGE = "http://page.invalid/"  # any base tells links apart


def affordable_length(html: str) -> int:
    beyond = next(islice(re.finditer("<", html), HUGE_TAGS, None), None)
    return beyond.start() if beyond else len(html)


def cut_at_link_limit(html: str, problems: Counter[str]) -> str:
    """The start of a page that has too many links. Those to parts of one page count as one."""
    resolve, targets = resolver(_ANY_PAGE), set()
    for anchor in _ANCHOR.finditer(html):
        if anchor[1] and (url := resolve(unescape(anchor[1]))):
            targets.add(url)
            if len(targets) > MAX_LINKS:
                problems["truncated_page"] = 1
                return html[: min(anchor.start(), affordable_length(html))]
    return html
