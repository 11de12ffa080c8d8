"""Selects the main content of a page."""

from dataclasses import dataclass

from kyas.documents.area import find_area
from kyas.documents.layout import Box, Layout, Placed
from kyas.documents.posts import later_articles, listed_posts
from kyas.documents.trimming import trim


@dataclass(frozen=True, slots=True)
class Content:
    lines: list[int]  # indices into the layout's lines
    span: range
    area: Box
    boilerplate: set[Box]
    link_share: float
    lists_posts: bool = False  # it prints posts that have pages of their own

    def holds(self, placed: Placed) -> bool:
        if placed.box in self.boilerplate:
            return False
        if self.span.start < placed.line < self.span.stop:
            return True
        # At the edges, a link or picture may stand on either side of the boundary.
        return placed.line in (self.span.start, self.span.stop) and (
            self.area in placed.box.lineage(30) or placed.line < self.area.start
        )


def select_content(layout: Layout, headline: range, title: str = "") -> Content:
    """Select the content. `title`, the page's <title>, confirms which heading is its own."""
    lines = layout.lines
    posts = listed_posts(layout, title)
    others = [] if posts else later_articles(layout, headline, title)
    area = find_area(layout, headline, title, others)
    inside = [index for index in area.span if area.usable[index]]
    size = sum(len(lines[index].text) for index in inside)
    linked = sum(len(lines[index].text) * lines[index].link_share for index in inside)
    share = 1.0 if layout.anchors else 0.0
    if size and not posts:
        share = linked / size
    kept = trim(layout, inside, area.is_listing)
    return Content(kept, area.span, area.box, area.boilerplate, share, bool(posts))
