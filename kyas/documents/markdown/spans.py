"""Finds the links, emphasis, code and images within lines, by matching them to the page's nodes."""

from collections import defaultdict
from collections.abc import Collection
from itertools import accumulate
from typing import NamedTuple
from urllib.parse import urljoin

from selectolax.lexbor import LexborNode

from kyas.documents.layout import Box, Layout, Line
from kyas.utils.urls import normalise

_SCHEMES = ("http://", "https://", "ftp://", "mailto:", "tel:")
_UNSEEN = frozenset({"script", "style", "svg", "select", "textarea", "iframe"})
_STYLES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em", "cite", "dfn"), "italic"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    **dict.fromkeys(("code", "kbd", "samp", "tt"), "code"),
}
_MAX_SKIPPED = 50  # pieces in a row that a line lacks, such as permalink signs


class Span(NamedTuple):
    text: str = ""  # of an image, its alternative text
    link: str | None = None
    styles: frozenset[str] = frozenset()
    image: str | None = None


class SpanReader:
    """Cuts lines into spans. It must be given all the lines of a layout, in order."""

    def __init__(
        self, root: LexborNode, layout: Layout, base: str, images: Collection[str]
    ) -> None:
        self._base = base
        self._pieces: dict[Box, list[tuple[int, Span]]] = defaultdict(list)  # with each node's id
        self._cursors: dict[Box, int] = defaultdict(int)
        # An image counts once, as a lazy one often has a copy for browsers without scripts.
        first = {self._source(p.node, images): p.node.mem_id for p in reversed(layout.images)}
        self._image_urls = {node_id: url for url, node_id in first.items() if url}
        self.images: dict[int, Span] = {}  # those that stand in no line, by their node's id
        self._walk(root, layout)

    def spans(self, line: Line) -> list[Span]:
        """Return spans whose texts, images aside, add up to exactly the line's text."""
        # White space is left out of the comparison, as the layout adds and removes some.
        letters = "".join(line.text.split())
        pieces = self._match(line.box, letters)
        if pieces is None:
            return [Span(line.text)]
        offsets = [0, *accumulate(not character.isspace() for character in line.text)]
        ends = dict(zip(reversed(offsets), reversed(range(len(offsets))), strict=True))
        spans = []
        count = 0
        for node_id, piece in pieces:
            if piece.image:
                spans.append(self.images.pop(node_id))
            else:
                start = ends[count]
                count += len(piece.text)
                spans.append(piece._replace(text=line.text[start : ends[count]]))
        return spans

    def _match(self, box: Box, letters: str) -> list[tuple[int, Span]] | None:
        pieces = self._pieces[box]
        found: list[tuple[int, Span]] = []
        done = skipped = 0
        for index in range(self._cursors[box], len(pieces)):
            piece = pieces[index][1]
            if piece.image:
                found += [pieces[index]] if done else []
            elif letters.startswith(piece.text, done):
                found.append(pieces[index])
                done += len(piece.text)
                skipped = 0
            else:
                skipped += 1
            if done == len(letters):
                self._cursors[box] = index + 1
                return found
            if skipped > _MAX_SKIPPED:
                break
        return None

    def _walk(self, root: LexborNode, layout: Layout) -> None:
        boxes = {box.node.mem_id: box for box in layout.boxes if box.node}
        pending = [(root, layout.boxes[0], Span())]
        while pending:
            node, box, span = pending.pop()
            if node.is_text_node:
                letters = "".join((node.text_content or "").split())
                if letters:
                    self._pieces[box].append((node.mem_id, span._replace(text=letters)))
            elif node.mem_id in self._image_urls:
                alt = " ".join((node.attributes.get("alt") or "").split())
                image = Span(alt, span.link, image=self._image_urls[node.mem_id])
                self._pieces[box].append((node.mem_id, image))
                self.images[node.mem_id] = image
            elif node.is_element_node and node.tag not in _UNSEEN:
                box = boxes.get(node.mem_id, box)
                span = self._inside(node, box, span)
                children = list(node.iter(include_text=True))
                pending += [(child, box, span) for child in reversed(children)]

    def _inside(self, node: LexborNode, box: Box, span: Span) -> Span:
        if node.tag in _STYLES:
            return span._replace(styles=span.styles | {_STYLES[node.tag]})
        href = (node.attributes.get("href") or "").strip() if node.tag == "a" else ""
        # A heading's link to itself leads nowhere.
        if not href or (href.startswith("#") and box.holder and box.holder.tag != "li"):
            return span
        try:
            url = urljoin(self._base, href)
        except ValueError:
            return span
        return span._replace(link=url if url.lower().startswith(_SCHEMES) else None)

    def _source(self, image: LexborNode, wanted: Collection[str]) -> str | None:
        """Return an image's URL if it is wanted, whichever attribute has it."""
        for value in image.attributes.values():
            whole = " ".join((value or "").split())
            for address in filter(None, (whole, whole.partition(" ")[0].rstrip(","))):
                url = normalise(address, self._base)
                if url in wanted:
                    return url
        return None
