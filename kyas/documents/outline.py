"""The headings of the main text, and the fragments that lead to them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from selectolax.lexbor import LexborNode

from kyas.documents.blocks import Block
from kyas.documents.layout import Box, Line

_WRAPPERS = 3
_PERMALINK_MARKS = "¶§🔗\u200b "


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    text: str
    offset: int  # where its line starts in the main text
    anchor: str | None = None  # an id or a name as the page spells it: quote it for a URL


def read_outline(blocks: Iterable[tuple[Line, Block]]) -> list[Heading]:
    outline: list[Heading] = []
    offset, last = 0, None
    for line, block in blocks:
        box = line.box.holder if block.kind == "heading" else None
        text = box and block.text.strip(_PERMALINK_MARKS).removesuffix(" #").removeprefix("# ")
        if text and box is last:  # broken over two lines
            outline[-1] = replace(outline[-1], text=f"{outline[-1].text} {text}")
        elif text and box:
            outline.append(Heading(block.level, text, offset, next(_anchors(box), None)))
        offset, last = offset + len(block.text) + 1, box if text else None
    return outline


def _anchors(heading: Box) -> Iterator[str]:
    """On the heading or in it, on an empty element before it, or on a section that it opens."""
    if heading.node:
        yield from filter(None, map(_fragment, heading.node.css("[id], a[name]")))
    for box in heading.lineage(_WRAPPERS):
        if box.start < heading.start or box.node is None:
            return
        if name := _fragment(box.node):
            yield name
        before = box.node.prev
        while before is not None and not before.is_element_node:
            before = before.prev
        is_marker = before is not None and before.tag in ("a", "span", "div") and not before.child
        if before and is_marker and (name := _fragment(before)):
            yield name


def _fragment(node: LexborNode) -> str | None:
    return node.id or (node.attributes.get("name") if node.tag == "a" else None)
