"""Parses a fetched page once, for every stage."""

from __future__ import annotations

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from kyas.documents.authors import find_author
from kyas.documents.blocks import Block, Heading, placed_blocks, plain_blocks, read_outline
from kyas.documents.content import Content, select_content
from kyas.documents.credits import HeadlineArea
from kyas.documents.datelines import find_modified, find_published
from kyas.documents.headline import TITLE_SEPARATOR, Headline, find_headline
from kyas.documents.images import Image, read_images
from kyas.documents.language import real_language
from kyas.documents.layout import Box, Layout, Line, lay_out, tidy
from kyas.documents.links import Link, primary_language, read_links
from kyas.documents.locales import Conventions, conventions
from kyas.documents.markup import Markup
from kyas.documents.quotes import QuoteFinder
from kyas.documents.rules import ContentRules
from kyas.documents.sketch import Sketch
from kyas.documents.template import Marks, RepeatedTitles, mark_of, marks_of, own_blocks
from kyas.documents.titles import choose_title
from kyas.utils.urls import normalise

if TYPE_CHECKING:
    pass

_URL = re.compile(r'https?://[^\s"]+')
# The properties that a crawl needs of every page.
_FINDINGS = (
    *("canonical", "content_hash", "feeds", "link_share", "links", "marks", "meta", "sketch"),
    *("lists_posts", "title", "visible_hash", "_lone_title", "_locale", "_robots"),
)
_TEMPLATE_FREE = ("_kept", "blocks", "text", "outline", "main_lines", "title")


class Document(Markup):
    """A page whose properties are computed on first use.

    The title and the main content leave out the site's template, once that is given. The hashes
    and the links are those of the page alone, so they do not change with what has been learnt.
    """

    def __init__(self, url: str, body: bytes, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(url, body, headers)
        self.fetched_at: float | None = None  # seconds since the epoch
        self.robots_txt = ""  # the start of the site's robots.txt, if it is wanted
        self._template: Marks = frozenset()

    def use_rules(self, rules: ContentRules) -> None:
        """Read the page by a site config's selectors, and forget how it was read before."""
        if rules != self.rules:
            self.rules = rules
            members = (vars(Markup) | vars(Document)).items()
            self._forget(name for name, each in members if isinstance(each, cached_property))

    def use_template(self, template: Marks) -> bool:
        """Leave out what the site's pages repeat. Return whether that changes anything."""
        if template == self._template:
            return False
        before = self.repeated if "marks" in vars(self) else None
        self._template = template
        if before is not None and self.repeated == before:
            return False
        self._forget(_TEMPLATE_FREE)
        return True

    @cached_property
    def marks(self) -> Marks:
        return marks_of(self._lone_title, self._lone_blocks, (line.text for line in self.lines))

    @property
    def repeated(self) -> Marks:
        """Return the page's marks that are in its site's template."""
        return self._template & self.marks if self._template else self._template

    @property
    def reading(self) -> tuple[object, ...]:
        """Return all that the template has a say in."""
        return self.title, self.text, [line.text for line in self.lines if self.is_template(line)]

    def is_template(self, line: Line) -> bool:
        """Return whether the site's pages repeat a line of the content, or one with a price."""
        repeated = self.repeated
        marks = (mark_of(line.text, is_decisive=each) for each in (False, True))
        return bool(repeated) and not repeated.isdisjoint(marks)

    def findings(self) -> dict[str, Any]:
        """Return the parsed properties, for a copy in another process to `adopt`."""
        found = {name: getattr(self, name) for name in _FINDINGS}
        # Plain tuples are pickled several times faster than named ones.
        blocks = [*map(tuple, self._lone_blocks)]
        return found | {"_lone_blocks": blocks, "problems": self.problems.copy()}

    def adopt(self, findings: Mapping[str, Any]) -> None:
        vars(self).update(findings, _faults=Counter())  # a parse here would count them again
        self._lone_blocks = [*map(Block._make, findings["_lone_blocks"])]

    @property
    def is_adopted(self) -> bool:
        return self._faults is not self.problems

    @cached_property
    def blocks(self) -> list[Block]:
        """Return the main content in order, without its headline."""
        return [self._lone_blocks[index] for index in self._kept]

    @cached_property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)

    @cached_property
    def outline(self) -> list[Heading]:
        return read_outline(self._placed_blocks[i] for i in self._kept if self.media == "html")

    @cached_property
    def link_share(self) -> float:
        """Return the share of the content that is link text: near 1 on an index page."""
        return self._content.link_share

    @cached_property
    def lists_posts(self) -> bool:
        """Return whether the page prints whole posts that have pages of their own."""
        return self._content.lists_posts

    @cached_property
    def visible_text(self) -> str:
        """Return all the page's text, menus included, in the lines that a browser shows."""
        if self.media == "text":
            return self.html
        return "\n".join(line.text for line in self._layout.lines)

    @property
    def lines(self) -> list[Line]:
        return self._layout.lines

    @cached_property
    def main_lines(self) -> list[int]:
        """Return the indices of the lines of the main content."""
        if len(self._kept) == len(self._lone_blocks):
            return self._content.lines
        kept = set(self._kept)
        block_at = {id(line): number for number, (line, _) in enumerate(self._placed_blocks)}
        found = []
        block = 0
        for index in self._content.lines:
            block = block_at.get(id(self.lines[index]), block)  # a row has several lines
            if block in kept:
                found.append(index)
        return found

    @property
    def headline_at(self) -> int:
        """Return the index of the headline's line, else of the first line of the content."""
        return self._headline.lines.start if self._headline.lines else self._content.area.start

    def locate(self, quote: str) -> str | None:
        """Return the quote with the words around it, or None if the page lacks it."""
        return self._quotes.context(quote)

    @cached_property
    def title(self) -> str:
        repeated = RepeatedTitles(self.repeated)
        if not any(part in repeated for part in TITLE_SEPARATOR.split(self._lone_title)):
            return self._lone_title
        headline = find_headline(
            self.url, self.stated_title, self.meta, self._layout, repeated=repeated
        )
        return choose_title(self.url, headline, self.meta, self.lines, repeated=repeated)

    @property
    def stated_title(self) -> str:
        """Return the text of the <title> element."""
        return self._headline.stated

    @property
    def site_name(self) -> str | None:
        return self._headline.site_name

    @cached_property
    def author(self) -> str | None:
        return find_author(self.url, self._headline_area)

    @cached_property
    def published(self) -> str | None:
        """Return the day of publication, in ISO form."""
        return find_published(self.url, self._headline_area)

    @cached_property
    def modified(self) -> str | None:
        """Return the day of the last change, in ISO form."""
        return find_modified(self._headline_area)

    @cached_property
    def language(self) -> str | None:
        """Return the primary subtag of the declared language, unless the text is in another."""
        prose = "\n".join(block.text for block in self.blocks if block.kind != "code")
        return real_language(prose, primary_language(self._locale))

    @cached_property
    def links(self) -> list[Link]:
        if self.rules.remove:  # a removed menu still leads on
            return Document(self.url, self.body, self.headers).links
        return read_links(self._meta_nodes, self._layout, self._content, self.base, self._faults)

    @cached_property
    def images(self) -> list[Image]:
        return read_images(self.tree, self._layout, self._content, self.base)

    @property
    def boxes(self) -> list[Box]:
        return self._layout.boxes

    @cached_property
    def content_hash(self) -> str:
        """Hash the title, main text and structured data, and the targets of a list of links."""
        if self.media not in ("html", "text"):
            return hashlib.sha256(self.body).hexdigest()
        data = json.dumps(self.structured, sort_keys=True)
        data = _URL.sub(lambda url: normalise(url[0].partition("#")[0]) or url[0], data)
        content = f"{self._lone_text}\n{data}"
        if self.media == "html" and self.link_share >= 0.5:
            origin = "/".join(self.base.split("/")[:3])
            content += " ".join(
                link.url.removeprefix(origin) for link in self.links if link.in_main
            )
        return hashlib.sha256(content.encode(errors="replace")).hexdigest()

    @cached_property
    def visible_hash(self) -> bytes:
        """Hash all that a reader sees, and the targets of all links."""
        seen = "\n".join([self.visible_text, *(link.url for link in self.links)])
        return hashlib.sha256(seen.encode(errors="replace")).digest()[:16]

    @cached_property
    def sketch(self) -> Sketch:
        return Sketch.of(self._lone_text)

    @cached_property
    def _layout(self) -> Layout:
        return lay_out(self.tree.body)

    @cached_property
    def _content(self) -> Content:
        content = select_content(self._layout, self._headline.lines, self._headline.stated)
        named = [n for n in self.rules.lines(self._layout) if n not in self._headline.lines]
        if not named:
            return content
        lines = [self.lines[index] for index in named]
        linked = sum(len(line.text) * line.link_share for line in lines)
        share = linked / sum(len(line.text) for line in lines)
        span = range(named[0], named[-1] + 1)
        return replace(content, lines=named, span=span, boilerplate=set(), link_share=share)

    @cached_property
    def _lone_title(self) -> str:
        return choose_title(self.url, self._headline, self.meta, self._layout.lines)

    @cached_property
    def _lone_blocks(self) -> list[Block]:
        if self.media == "text":
            return list(plain_blocks(self.html))
        return [block for _, block in self._placed_blocks]

    @property
    def _lone_text(self) -> str:
        return f"{self._lone_title}\n" + "\n".join(block.text for block in self._lone_blocks)

    @cached_property
    def _kept(self) -> Sequence[int]:
        """Return the indices of the lone blocks that are not the template's."""
        blocks = self._lone_blocks
        return own_blocks(blocks, self.repeated) if self.repeated else range(len(blocks))

    @cached_property
    def _placed_blocks(self) -> list[tuple[Line, Block]]:
        return list(placed_blocks(self._layout.lines, self._content.lines))

    @cached_property
    def _headline(self) -> Headline:
        node = self.tree.css_first("title:not(svg title)")
        title = tidy(node.text()) if node else ""
        return find_headline(self.url, title, self.meta, self._layout)

    @cached_property
    def _headline_area(self) -> HeadlineArea:
        start = self._headline.lines.stop or self._content.area.start
        is_declared = self.language == primary_language(self._locale)
        locale = self._locale if is_declared else self.language or ""
        found = self.structured, self.meta, self._layout, self._headline
        return HeadlineArea(*found, start, self.main_lines, locale)

    @cached_property
    def _quotes(self) -> QuoteFinder:
        return QuoteFinder(self.visible_text)

    def _forget(self, names: Iterable[str]) -> None:
        for name in names:
            vars(self).pop(name, None)


def conventions_of(document: Document, default: str | None) -> Conventions:
    """Return the conventions of the language and country that the page is written for."""
    language = document.language
    if not language or (not document._locale and language == primary_language(default)):
        return conventions(default)
    root = document.tree.root
    tags = (root.attributes.get("lang") if root else None, document.meta.get("og:locale"))
    regional = (tag for tag in tags if tag and tag.lower().startswith(language))
    return conventions(max(regional, key=len, default=language))
