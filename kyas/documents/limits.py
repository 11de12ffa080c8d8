"""Limits how much of a page or a listing is read."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from html import unescape
from itertools import islice

from kyas.utils.urls import resolver

MAX_TAGS = 1_000_000  # each costs us about a kilobyte, and compresses to almost nothing
HUGE_TAGS = 200_000  # a page with more takes seconds, so it is cut if it passes another limit
MAX_DEPTH = 1000
MAX_REPEATED = 500_000  # formatting tags left open, times the tags of the page
MAX_SHADOW_MARKUP = 32 << 20  # characters parsed again to put shadow roots in place
MAX_LINKS = 10_000
MAX_JSON_LD = 4 << 20  # characters in all of a page's blocks
MAX_JSON_LD_DEPTH = 24
MAX_REFERENCES = 200  # each one filled in is a copy once the things are written out
MAX_LISTING_BYTES = 50 << 20  # the sitemap protocol's own limit, unpacked
MAX_LISTED = 100_000  # twice the protocol's
MAX_ENTRY_MARKS = 200_000  # tags and entities in one entry; a feed's may hold a whole article
MAX_OBJECTS = 10  # in the list of one property
MAX_CODE = 20_000  # characters
MAX_MODEL_TEXT = 12_000  # characters of a page in which a model looks for values
MAX_SEGMENTS = 2000  # headings and sentences in which subjects are looked for
MAX_NAMES = 600  # that may be a page's subjects
MAX_SENTENCES = 250  # of one subject

TOO_MANY_TAGS = f"over {MAX_TAGS:,} tags or lines"

# The limits that only extraction meets. A page has been stored and counted by then.
EXTRACTION_LIMITS = {
    "too_many_objects": f"objects after a list's first {MAX_OBJECTS} are left out",
    "too_much_code": f"code after the first {MAX_CODE:,} characters is left out",
    "too_long_for_model": f"the model saw only the first {MAX_MODEL_TEXT:,} characters",
    "too_many_sentences": f"headings and sentences after the first {MAX_SEGMENTS:,} are left out",
    "too_many_names": f"only the first {MAX_NAMES} possible names are judged",
    "long_subject": f"only {MAX_SENTENCES} sentences of a subject are judged",
}
PARTLY_READ = EXTRACTION_LIMITS | {
    "truncated_capture": "its archive holds only its start",
    "unclosed_formatting": "some formatting tags are left out, as too many are never closed",
    "deep_structured_data": f"structured data over {MAX_JSON_LD_DEPTH} levels deep is left out",
    "too_many_references": f"JSON-LD references after the first {MAX_REFERENCES} are not followed",
    "oversized_entry": f"entries of over {MAX_ENTRY_MARKS:,} tags and entities are left out",
    "deep_nesting": f"tags nested over {MAX_DEPTH:,} deep are left out",
    "deep_shadow_roots": "some shadow roots are left out, as they nest too deep",
    "too_many_links": f"links after the first {MAX_LINKS:,} are left out",
    "truncated_page": f"it has over {MAX_LINKS:,} links, and only its start is read",
    "too_much_json_ld": f"JSON-LD beyond {MAX_JSON_LD >> 20} MiB is left out",
    "truncated_listing": (
        f"it is cut short, or over {MAX_LISTING_BYTES >> 20} MiB or {MAX_LISTED:,} entries"
    ),
}
_ANCHOR = re.compile(
    r"""<!--.*?(?:-->|\Z)|<script\b.*?(?:</script|\Z)"""
    r"""|<a(?=\s)[^<>]*?\shref\s*+=\s*+["']?([^"'\s<>#]*+)[^<>]*+>?""",
    re.IGNORECASE | re.DOTALL,
)
_ANY_PAGE = "http://page.invalid/"  # any base will do
_MIN_OPEN = 5
_MAX_COPIES = 3  # the parser itself repeats no more of one start tag
_FORMATTING = "b big code em font i nobr s small strike strong tt u"
_BARE = _MAX_COPIES * len(_FORMATTING.split())
_FORMATTING_TAG = re.compile(rf"<(/?)((?ai:{_FORMATTING.replace(' ', '|')}))(?=[\s/>])[^<>]*+>")
# Every page is searched for these, and naming the first letter makes that three times as quick.
_WITH_ATTRIBUTES = re.compile(
    r"<[bcefinstuBCEFINSTU](?ai:|ig|ode|m|ont|obr|mall|trike|trong|t)[\s/]"
)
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


def truncation_reason(problems: Iterable[str]) -> str:
    """Return why a page with these problems was read only in part, or an empty string."""
    return "; ".join(PARTLY_READ[name] for name in problems if name in PARTLY_READ)


def _affordable_length(html: str) -> int:
    beyond = next(islice(re.finditer("<", html), HUGE_TAGS, None), None)
    return beyond.start() if beyond else len(html)


def _cut_at_link_limit(html: str, problems: Counter[str]) -> str:
    """Cut a page that has too many links. Links to fragments of one page count as one."""
    resolve = resolver(_ANY_PAGE)
    targets = set()
    for anchor in _ANCHOR.finditer(html):
        url = resolve(unescape(anchor[1])) if anchor[1] else None
        if url:
            targets.add(url)
            if len(targets) > MAX_LINKS:
                problems["truncated_page"] = 1
                return html[: min(anchor.start(), _affordable_length(html))]
    return html


def _limit_formatting(html: str, tags: int, problems: Counter[str]) -> str:
    """Drop formatting tags once too many are open: the parser repeats those in every block."""
    allowed = max(_MIN_OPEN, MAX_REPEATED // (tags + 1))
    if tags <= allowed or _BARE + len(_WITH_ATTRIBUTES.findall(html)) <= allowed:
        return html
    stacks: defaultdict[str, list[str]] = defaultdict(list)
    copies: Counter[str] = Counter()
    repeated = 0

    def replace(tag: re.Match[str]) -> str:
        nonlocal repeated
        stack = stacks[tag[2].lower()]
        if tag[1] and stack:
            start = stack.pop()
            copies[start] -= 1
            if copies[start] < _MAX_COPIES:
                repeated -= 1
        elif not tag[1]:
            if copies[tag[0]] < _MAX_COPIES:
                if repeated >= allowed:
                    problems["unclosed_formatting"] = 1
                    return ""
                repeated += 1
            stack.append(tag[0])
            copies[tag[0]] += 1
        return tag[0]

    return _FORMATTING_TAG.sub(replace, html)


def limit_markup(html: str, problems: Counter[str]) -> str:
    """Apply the limits before the costly parse. Tags that lie too deep go; their text stays.

    Parsing time grows with the square of the depth. A huge page is first cut at the link limit.
    """
    tags = html.count("<")
    html = _limit_formatting(html, tags, problems)
    if tags <= _FEW_TAGS:
        return html
    if tags > HUGE_TAGS:
        html = _cut_at_link_limit(html, problems)
    stack: list[str] = []

    def replace(tag: re.Match[str]) -> str:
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

    html = _TAG.sub(replace, html)
    if tags > HUGE_TAGS and problems["deep_nesting"]:
        end = _affordable_length(html)
        return html[:end] + _TAG.sub(lambda tag: " " if tag[2] else tag[0], html[end:])
    return html


def _close(name: str, stack: list[str]) -> None:
    """Close an element. As in the parser, an inline one leaves the blocks in it open."""
    if name in stack[-20:]:
        inner = list(iter(stack.pop, name))
        if inner and name not in _BLOCKS:
            stack += [block for block in reversed(inner) if block in _BLOCKS]
