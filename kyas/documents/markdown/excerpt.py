"""The part of a page that its Markdown is made from, which is cheap to take during a crawl."""

import sys
from typing import NamedTuple, Self

from pydantic_core import from_json, to_json

from kyas.documents.document import Document
from kyas.documents.layout import Box

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_CONTAINERS = frozenset({"div", "main", "article", "section"})


class Excerpt(NamedTuple):
    """The lines of the main content, and the markup around them, which only gives them a form."""

    title: str
    base: str
    markup: str
    lines: list[tuple[int, str]]  # each with its number among the lines of the markup
    images: list[str]

    @classmethod
    def of(cls, document: Document) -> Self:
        chosen = document.main_lines
        if not chosen:  # plain text, perhaps
            texts = [block.text for block in document.blocks]
            return cls(document.title, document.base, "", list(enumerate(texts)), [])
        lines = document.lines
        box = _container(lines[chosen[0]].box, chosen[-1])
        node = box.node or document.tree.body
        return cls(
            document.title,
            document.base,
            (node.html if node else None) or "",
            [(index - box.start, lines[index].text) for index in chosen],
            [image.url for image in document.images],
        )

    def pack(self) -> bytes:
        return zstd.compress(to_json(self), level=1)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        title, base, markup, lines, images = from_json(zstd.decompress(packed))
        return cls(title, base, markup, [(number, text) for number, text in lines], images)


def _container(box: Box, last: int) -> Box:
    """Return the nearest box that reaches to the line `last`, and is no list, table or the like."""
    while box.parent and not (box.end > last and box.tag in _CONTAINERS and box.node):
        box = box.parent
    return box
