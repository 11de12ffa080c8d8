"""The part of a page in which the values of one record are looked for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from lxml import etree
from selectolax.lexbor import LexborHTMLParser

from kyas.documents import Block, Document
from kyas.documents.blocks import build_blocks
from kyas.documents.layout import Box, Layout, lay_out, tidy
from kyas.documents.roles import Role
from kyas.documents.structured import Thing
from kyas.jobs.properties import DocumentPart

if TYPE_CHECKING:
    from lxml.html import HtmlElement

SHORT_LINE = 40  # a line this short may be repeated in a menu
MAX_DEPTH = 40


@dataclass(frozen=True)
class Anchor:
    text: str
    href: str


@dataclass(frozen=True)
class View:
    """What a reader sees."""

    blocks: Sequence[Block] = ()
    text: str = ""  # a line for each line on screen, those within a table's cell too
    anchors: Sequence[Anchor] = ()


@dataclass(frozen=True)
class RecordScope:
    """Where one record's values are read. Its markup and view are computed on demand.

    `extent` is `page` for a page without its menus and footers, `site` for one with them (they
    speak of the site's owner), `card` for one repeated element, and `none` for a thing alone.
    """

    document: Document
    extent: Literal["page", "site", "card", "none"] = "page"
    thing: Thing | None = None
    card: HtmlElement | None = None
    rest: HtmlElement | None = None  # the page without its cards
    unit: Unit | None = None
    nested: bool = False  # `thing` is a value of the record, such as its offer
    title: str | None = None  # of a card that was found by it

    @property
    def whole(self) -> bool:
        """Return whether the page's title and meta tags are about this record."""
        return self.extent in ("page", "site")

    def part(self, name: DocumentPart) -> str | None:
        """Return a part of the document. A card has its own title and text, and no byline."""
        if self.whole or name in ("url", "site_name", "language"):
            part: str | None = getattr(self.document, name)
            return part
        if name == "title":
            return self.unit.heading if self.unit else self.title or self._card_title()
        return self.view.text if name == "text" else None

    def _card_title(self) -> str | None:
        blocks = self.view.blocks
        if blocks and blocks[-1].kind == "row" and self.card is not None and self.card.tag == "tr":
            return blocks[-1].cells[0]
        headings = (block.text for block in blocks if block.kind == "heading")
        openings = (b.text if b.bold or b.link_share == 1 else b.lead for b in blocks[:1])
        return next(headings, None) or next(openings, None)

    @cached_property
    def prose(self) -> str:
        """Return the text that patterns run on. A thing may give a whole address as one text."""
        texts = (self.thing or {}).values() if self.unit is None else ()
        return "\n".join([self.view.text, *(text for text in texts if isinstance(text, str))])

    @cached_property
    def root(self) -> HtmlElement | None:
        """Return the tree that selectors run on. A card is copied, so that `//` stays inside it."""
        if self.card is not None:
            card = deepcopy(self.card)
            card.tail = None
            return card
        if not self.whole:
            return None
        return self.document.xpath_tree if self.rest is None else self.rest

    def site_roots(self) -> Iterator[HtmlElement]:
        """Yield `root`, then a card within its bare ancestors, for selectors such as `ul h3`."""
        if self.root is not None:
            yield self.root
        if self.card is not None:
            yield self._card_in_ancestors

    @cached_property
    def _card_in_ancestors(self) -> HtmlElement:
        assert self.card is not None
        inner = deepcopy(self.card)
        inner.tail = None
        for ancestor in self.card.iterancestors():
            tag = str(ancestor.tag)
            outer = inner.makeelement(tag if tag.isalnum() else "div")  # lxml refuses `o:p`
            outer.attrib.update({key: ancestor.get(key, "") for key in ("id", "class")})
            outer.append(inner)
            inner = outer
        return inner

    @cached_property
    def view(self) -> View:
        if self.unit:
            return View(self.unit.blocks, self.unit.prose)
        if self.card is not None:
            view = view_of(markup_of(self.card))
            return replace(view, blocks=[*_labelled_cells(self.card), *view.blocks])
        if not self.whole:
            return View()
        if self.document.media != "html":
            return View(self.document.blocks, self.document.text)
        tree = self.document.tree
        if self.rest is not None:
            tree = LexborHTMLParser(markup_of(self.rest))
        layout = lay_out(tree.body)
        if self.extent == "site":
            return _view(layout, set())
        return _view(layout, _boilerplate(layout, {block.text for block in self.document.blocks}))


def markup_of(element: HtmlElement) -> str:
    return etree.tostring(element, encoding="unicode", method="html", with_tail=False)


def view_of(markup: str) -> View:
    if markup.startswith(("<tr", "<td", "<th", "<tbody")):
        markup = f"<table>{markup}</table>"
    return _view(lay_out(LexborHTMLParser(markup).body), set())


def _labelled_cells(card: HtmlElement) -> Iterator[Block]:
    """Yield each cell of a table's row as a row of two, with the heading of its column."""
    path = "self::tr/ancestor::table[1]/descendant::tr[1][th and not(td)]/th"
    headings, cells = card.xpath(path), card.xpath("th | td")
    for pair in zip(headings, cells, strict=True) if len(headings) == len(cells) else ():
        heading, cell = (tidy(view_of(markup_of(each)).text) for each in pair)
        if heading and cell:
            yield Block("row", cell, cells=(heading, cell))


def _view(layout: Layout, left_out: set[Box]) -> View:
    shown = [n for n, line in enumerate(layout.lines) if line.box not in left_out]
    anchors = [
        Anchor(tidy(anchor.node.text()), (anchor.attributes.get("href") or "").strip())
        for anchor in layout.anchors
        if anchor.box not in left_out
    ]
    text = "\n".join(layout.lines[n].text for n in shown)
    return View(build_blocks(layout.lines, shown), text, anchors)


def _boilerplate(layout: Layout, content: set[str]) -> set[Box]:
    """Return the boxes of menus, footers and comments. `content` has the main content's lines.

    This leaves more than the main content, which has no links and no fact boxes.
    """
    wrappers = {
        box
        for line in layout.lines
        if line.box.tag == "h1" or (len(line.text) > SHORT_LINE and line.text in content)
        for box in line.box.lineage(MAX_DEPTH)
    }
    within: set[Box] = set()
    found: set[Box] = set()
    for box in layout.boxes:
        if box.parent in within or box.tag in ("main", "article"):
            within.add(box)
        if box.tag in ("aside", "header"):
            is_boilerplate = box not in within
        else:
            is_boilerplate = box.role >= Role.BOILERPLATE or box.tag == "form"
        is_wrapper = box in wrappers and box.tag not in ("header", "footer", "nav")
        if box.parent in found or (is_boilerplate and not is_wrapper):
            found.add(box)
    return found


@dataclass(frozen=True)
class Unit:
    """The part of a document that gives one candidate."""

    heading: str | None
    blocks: Sequence[Block]
    prose: str  # the sentences that are about its subject, a line each
    whole: bool = True  # False for one of several subjects, which the page's markup is not about
