"""A limit on formatting tags that are left open, which the parser repeats in every later block."""

from __future__ import annotations

import re
from collections import Counter, defaultdict

from kyas.documents.limits import MAX_REPEATED

_LEAST = 5
_ALIKE = 3  # the parser itself repeats no more of one start tag
_NAMES = "b big code em font i nobr s small strike strong tt u"
_BARE = _ALIKE * len(_NAMES.split())
_TAG = re.compile(rf"<(/?)((?ai:{_NAMES.replace(' ', '|')}))(?=[\s/>])[^<>]*+>")
# Every page is searched for these, and naming the first letter makes that three times as quick.
_WITH_ATTRIBUTES = re.compile(
    r"<[bcefinstuBCEFINSTU](?ai:|ig|ode|m|ont|obr|mall|trike|trong|t)[\s/]"
)


def limit_formatting(html: str, tags: int) -> str:
    """The markup without the formatting tags that are opened when too many already are."""
    allowed = max(_LEAST, MAX_REPEATED // (tags + 1))
    if tags <= allowed or _BARE + len(_WITH_ATTRIBUTES.findall(html)) <= allowed:
        return html
    stacks: defaultdict[str, list[str]] = defaultdict(list)
    alike: Counter[str] = Counter()
    repeated = 0

    def kept(tag: re.Match[str]) -> str:
        nonlocal repeated
        stack = stacks[tag[2].lower()]
        if tag[1] and stack:
            alike[start := stack.pop()] -= 1
            repeated -= alike[start] < _ALIKE
        elif not tag[1]:
            is_new = alike[tag[0]] < _ALIKE
            if is_new and repeated >= allowed:
                return ""
            stack.append(tag[0])
            alike[tag[0]] += 1
            repeated += is_new
        return tag[0]

    return _TAG.sub(kept, html)
