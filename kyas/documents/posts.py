"""Finds the other posts that a page prints whole: below its own article, or as a list."""

import re
from bisect import bisect_left
from collections import defaultdict

from kyas.documents.layout import Box, Layout, Line, Placed
from kyas.utils.urls import host_of, resolver

_POST_CLASS = re.compile(r"(?<![\w-])(?:h-?entry|(?:blog-?)?post|entry|article|story)(?![\w-])")
_WRITER = re.compile(r"(?i)(?:author|user|member|poster|profile)(?![-_]\w)|(?:user|message)-?name")
_WORD = re.compile(r"\w+")
_SAME_WORDS = 0.6
_DEEPEST_TITLE = 3
_OPENING = 4  # lines of a post among which its heading stands
_SENTENCE = 60  # characters
_WHOLE = 300  # characters of prose: a teaser has fewer
_LIST_SHARE = 0.75  # of the page's prose
_resolve = resolver("http://page.invalid/")


def later_articles(layout: Layout, headline: range, title: str) -> list[Box]:
    """Return the articles that are loaded below the one that the page's title names."""
    lines = layout.lines
    if not headline or not (first := lines[headline.start]).level or not _is_in(title, first):
        return []
    posts = filter(_is_post, first.box.lineage(8))
    own = next((box for box in posts if _prose(lines[headline.stop : box.end])), None)
    if own is None:
        return []
    return [
        box
        for box in layout.boxes[own.number :]
        if box.start >= own.end
        and box.tag == own.tag
        and _is_post(box)
        and _has_headline_like(first, box, lines)
    ]


def listed_posts(layout: Layout, title: str) -> list[Box]:
    """Return the posts of a page that consists of dated posts, each linking to its own page."""
    lines = layout.lines
    alike: dict[tuple[str, int], dict[int, Box]] = defaultdict(dict)
    for at, line in enumerate(lines):
        if line.is_link and 0 < line.level <= _DEEPEST_TITLE and (post := _titled_by(at, lines)):
            alike[post.tag, line.level][at] = post
    for posts in alike.values():
        sizes = [_prose(lines[box.start : box.end]) for box in posts.values()]
        if len(set(posts.values())) < 2 or max(sizes) < _WHOLE or _is_in(title, lines[min(posts)]):
            continue
        last = max(box.end for box in posts.values())
        if sum(sizes) >= _LIST_SHARE * _prose(lines[:last]) and _are_own(posts, layout):
            return list(posts.values())
    return []


def _titled_by(at: int, lines: list[Line]) -> Box | None:
    """Return the post that a heading opens, unless it names the writer, as in a forum."""
    for box in lines[at].box.lineage(6):
        if at - box.start >= _OPENING or box.tag == "aside" or _WRITER.search(box.names):
            break
        if _is_post(box) and _prose(lines[at : box.end]):
            return box
    return None


def _are_own(posts: dict[int, Box], layout: Layout) -> bool:
    """Return whether posts are the site's own, and not the items of a ranking of others' pages."""
    links = [_first(layout.anchors, at, at + 1) for at in posts]
    targets = {_resolve(link.attributes["href"] or "") for link in links if link}
    hosts = {host_of(target) for target in targets if target}
    if len(targets) < len(posts) or len(hosts) != 1:
        return False
    dated = (_first(layout.credits, box.start, box.end) for box in posts.values())
    return hosts == {"page.invalid"} or all(dated)


def _first(placed: list[Placed], start: int, end: int) -> Placed | None:
    at = bisect_left(placed, start, key=lambda element: element.line)
    return placed[at] if at < len(placed) and placed[at].line < end else None


def _is_post(box: Box) -> bool:
    return box.tag == "article" or bool(_POST_CLASS.search(box.names))


def _is_in(title: str, heading: Line) -> bool:
    """Return whether the page's title has most of a heading's words."""
    words = set(_WORD.findall(heading.text.casefold()))
    return len(words.intersection(_WORD.findall(title.casefold()))) > _SAME_WORDS * len(words)


def _has_headline_like(headline: Line, post: Box, lines: list[Line]) -> bool:
    opening = lines[post.start : min(post.end, post.start + _OPENING)]
    line = next((line for line in opening if line.level), None)
    if line is None or line.level != headline.level:
        return False
    if headline.text in line.text:  # a reply in a forum
        return False
    return line.level == 1 or ("title" in line.box.names and line.box.names == headline.box.names)


def _prose(lines: list[Line]) -> int:
    return sum(
        len(line.text)
        for line in lines
        if len(line.text) >= _SENTENCE and not (line.is_link or line.level)
    )
