"""The parts of a page that detection reads, each computed once."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from kyas.documents import Document
from kyas.documents.layout import tidy
from kyas.documents.structured import Thing, as_list, types_of, with_main_entities
from kyas.extraction.fields.shops import states_a_price

OPENING = 4000  # characters of the main text
_OUTER_BOXES = 30  # a platform's attributes are on the outer elements, if on any
_MOST_LINKS = 40
_LINK_HEADER = 4000  # characters
_MOST_CRUMBS = 8
_CODE_SHARE = 0.1
_LITTLE_TEXT = 200  # characters
_CONTENTS = frozenset({"toc", "table-of-contents", "tableofcontents", "on-this-page", "toctree"})


class Signs:
    def __init__(self, document: Document) -> None:
        self.document = document

    @cached_property
    def opening(self) -> str:
        return self.document.text[:OPENING].lower()

    @cached_property
    def classes(self) -> frozenset[str]:
        body = self.document.tree.body
        own = [body.attributes.get(key) or "" for key in ("class", "id")] if body else []
        return frozenset(" ".join([*own, *self.box_names]).lower().split())

    @cached_property
    def tags(self) -> Counter[str]:
        return Counter([box.tag for box in self.document.boxes])

    @cached_property
    def kinds(self) -> Counter[str]:
        """Return how many blocks of each kind the main text has."""
        return Counter([block.kind for block in self.document.blocks])

    @cached_property
    def headings(self) -> list[str]:
        return [block.text for block in self.document.blocks if block.kind == "heading"]

    @cached_property
    def attributes(self) -> str:
        """Return the names of the outer elements' attributes, each after a space."""
        nodes = [box.node for box in self.document.boxes[:_OUTER_BOXES]]
        return "".join({f" {name}" for node in nodes if node for name in node.attributes})

    @cached_property
    def addresses(self) -> str:
        """Return the URLs of the page, of its head's links and scripts, and of its Link header."""
        head = self.document.tree.head
        nodes = head.css("link[href], script[src]") if head else []
        if head and len(nodes) > _MOST_LINKS:
            # The page's own JSON is often announced in the middle, among many style sheets.
            endpoints = head.css('link[type*="json"]')[:_MOST_LINKS]
            nodes = nodes[: _MOST_LINKS // 2] + nodes[-_MOST_LINKS // 2 :] + endpoints
        found = [(node.attrs.get("href") or node.attrs.get("src") or "")[:200] for node in nodes]
        header = self.document.headers.get("link", "")[:_LINK_HEADER]
        return "\n".join([self.document.url, *found, header]).lower()

    @cached_property
    def json_ld_types(self) -> list[str]:
        return _types(self.document.json_ld)

    @cached_property
    def microdata_types(self) -> list[str]:
        return _types(self.document.structured[len(self.document.json_ld) :])

    @cached_property
    def inline_types(self) -> list[str]:
        """Return the types in microdata and RDFa."""
        found = [*self.microdata_types]
        typed = self.document.tree.css("[typeof]") if b"typeof=" in self.document.body else []
        for node in typed[:_MOST_LINKS]:
            names = (node.attributes["typeof"] or "").split()
            found += [name.rpartition("/")[2].rpartition(":")[2] for name in names]
        return list(dict.fromkeys(found))

    @cached_property
    def crumbs(self) -> list[str]:
        """Return the sections that the page says it lies in."""
        for thing in self.document.structured:
            if "BreadcrumbList" in types_of(thing):
                items = as_list(thing.get("itemListElement"))[:_MOST_CRUMBS]
                return [name.lower() for name in map(_crumb, items) if name]
        trails = {names for names in self.box_names if "readcrumb" in names}
        if trails:
            node = next(box.node for box in self.document.boxes if box.names in trails)
            links = node.css("a")[:_MOST_CRUMBS] if node else []
            return [tidy(link.text()).lower() for link in links]
        return []

    @cached_property
    def traits(self) -> dict[str, str]:
        """Return the page's traits, each with a description."""
        document = self.document
        found = {}
        code = sum(len(block.text) for block in document.blocks if block.kind == "code")
        if code > _CODE_SHARE * len(document.text):
            found["code"] = f"{code / len(document.text):.0%} of the text is code"
        if not _CONTENTS.isdisjoint(self.classes):
            found["contents"] = "a table of contents"
        questions = sum(heading.endswith("?") for heading in self.headings)
        if questions >= 3 and questions * 3 >= len(self.headings) * 2:
            found["questions"] = f"{questions} headings are questions"
        if self.tags["article"] == 1 and self.kinds["paragraph"]:
            found["article"] = "one <article>"
        if len(document.text) < _LITTLE_TEXT and states_a_price(document):
            found["price"] = "little text, and a price in its data"
        return found

    @cached_property
    def box_names(self) -> Counter[str]:
        """Return how often each value of `class` occurs, in the order of the page."""
        return Counter([box.names for box in self.document.boxes])


def _types(things: Iterable[Thing]) -> list[str]:
    every = with_main_entities(list(things))
    return list(dict.fromkeys(name for thing in every for name in types_of(thing)))


def _crumb(item: Any) -> str:
    for holder in (item, item.get("item")) if isinstance(item, dict) else ():
        if isinstance(holder, dict) and isinstance(holder.get("name"), str):
            return tidy(holder["name"])
    return ""
