"""The lines of a page and the boxes that hold them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from selectolax.lexbor import LexborNode

from kyas.documents.roles import Role

HEADINGS = {f"h{level}": level for level in range(1, 7)}

_TEXT_KINDS = frozenset({*HEADINGS, "li", "pre"})


@dataclass(slots=True, eq=False)
class Box:
    """A block-level element. It holds the lines from `start` up to `end`."""

    tag: str
    role: Role
    parent: Box | None
    start: int
    end: int = 0
    names: str = ""
    position: int = 0  # among the boxes of its parent
    children: int = 0
    outer_holder: Box | None = None
    node: LexborNode | None = None
    number: int = 0  # its index in the layout

    @property
    def holder(self) -> Box | None:
        """Return the heading, list item or <pre> that this box is or lies in.

        As a field it would be a cycle, which keeps the whole tree until garbage collection.
        """
        return self if self.tag in _TEXT_KINDS else self.outer_holder

    def lineage(self, limit: int) -> Iterator[Box]:
        """Yield this box and its nearest ancestors, `limit` in all."""
        box: Box | None = self
        while box and limit:
            yield box
            box = box.parent
            limit -= 1


@dataclass(slots=True)
class Line:
    text: str
    box: Box
    link_share: float
    is_link: bool  # so much of it is link text that it is no prose
    is_boilerplate: bool  # it is a date, a button or another such inline element
    level: int  # of the heading that it is, else 0
    bold: bool
    lead: str
    after_gap: bool  # the page has text, left out, between this line and the one before


@dataclass(slots=True)
class Placed:
    """An element, with the index of the line that it stands in or before."""

    node: LexborNode
    line: int
    box: Box

    @property
    def attributes(self) -> Mapping[str, str | None]:
        return self.node.attributes


@dataclass(slots=True)
class Layout:
    lines: list[Line] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)  # parents before their children
    anchors: list[Placed] = field(default_factory=list)
    images: list[Placed] = field(default_factory=list)
    credits: list[Placed] = field(default_factory=list)  # what is marked as a name or a date
