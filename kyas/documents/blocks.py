"""Turns the main content into blocks, such as paragraphs and table rows, and lists its headings."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from selectolax.lexbor import LexborNode

from kyas.documents.layout import Box, Line, tidy

_Kind = Literal["heading", "paragraph", "item", "row", "code"]
_CELL_LINES = 4  # a cell with more lines lays out the page; it holds no data
_WRAPPERS = 3
_PERMALINK_MARKS = "¶§🔗\u200b "


class Block(NamedTuple):
    """A contiguous run of the page's visible text, with only its white space changed."""

    kind: _Kind
    text: str
    level: int = 0
    ordered: bool = False
    cells: tuple[str, ...] = ()
    bold: bool = False
    link_share: float = 0.0
    lead: str = ""  # a bold run that opens the line


def build_blocks(lines: list[Line], chosen: list[int]) -> list[Block]:
    return [block for _, block in placed_blocks(lines, chosen)]


def placed_blocks(lines: list[Line], chosen: list[int]) -> Iterator[tuple[Line, Block]]:
    """Yield each block with the line that it starts on."""
    for row, group in groupby(chosen, key=lambda index: _row_of(lines[index])):
        indices = list(group)
        if row and _is_data(lines, indices):
            yield lines[indices[0]], _row([lines[index] for index in indices])
        else:
            yield from ((lines[index], _block(lines[index])) for index in indices)


def plain_blocks(text: str) -> Iterator[Block]:
    """Yield the paragraphs of plain text, joining lines that an editor wrapped."""
    for paragraph in re.split(r"\n\s*\n", text):
        lines = [line for line in map(tidy, paragraph.splitlines()) if line]
        wrapped = all(50 <= len(line) <= 100 for line in lines[:-1])
        for line in [" ".join(lines)] if wrapped and lines else lines:
            yield Block("paragraph", line)


def cell_of(line: Line) -> Box | None:
    box: Box | None = line.box
    for _ in range(3):
        if box is None or box.tag in ("td", "th", "dt", "dd"):
            return box
        box = box.parent
    return None


def _row_of(line: Line) -> tuple[Box, int] | None:
    """Return a key shared by the lines of a table row, or of a term and its definition."""
    cell = cell_of(line)
    if cell is None or cell.parent is None:
        return None
    return cell.parent, {"dt": cell.position, "dd": cell.position - 1}.get(cell.tag, 0)


def _is_data(lines: list[Line], indices: list[int]) -> bool:
    cells = set(filter(None, (cell_of(lines[index]) for index in indices)))
    return (
        len(cells) > 1
        and all(cell.end - cell.start <= _CELL_LINES for cell in cells)
        and all(b == a + 1 and not lines[b].after_gap for a, b in pairwise(indices))
    )


def _row(lines: list[Line]) -> Block:
    cells: list[str] = []
    for cell, group in groupby(lines, key=cell_of):
        if cell and cell.tag in ("td", "th"):
            cells += [""] * (cell.position - len(cells))  # empty cells keep the columns aligned
        cells.append(tidy(" ".join(line.text for line in group)))
    text = " ".join(filter(None, cells))
    linked = sum(len(line.text) * line.link_share for line in lines)
    bold = all(line.bold for line in lines)
    return Block("row", text, cells=tuple(cells), bold=bold, link_share=min(1, linked / len(text)))


def _block(line: Line) -> Block:
    holder = line.box.holder
    kind: _Kind = "paragraph"
    if line.level:
        kind = "heading"
    elif holder:
        kind = "item" if holder.tag == "li" else "code"
    return Block(
        kind,
        line.text,
        line.level,
        ordered=bool(holder and holder.tag == "li" and holder.parent and holder.parent.tag == "ol"),
        bold=line.bold,
        link_share=line.link_share,
        lead=line.lead,
    )


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    text: str
    offset: int  # where its line starts in the main text
    anchor: str | None = None  # an id or a name as the page spells it: quote it for a URL


def read_outline(blocks: Iterable[tuple[Line, Block]]) -> list[Heading]:
    outline: list[Heading] = []
    offset = 0
    last = None
    for line, block in blocks:
        box = line.box.holder if block.kind == "heading" else None
        text = (
            block.text.strip(_PERMALINK_MARKS).removesuffix(" #").removeprefix("# ") if box else ""
        )
        if text and box is last:  # broken over two lines
            outline[-1] = replace(outline[-1], text=f"{outline[-1].text} {text}")
        elif text and box:
            outline.append(Heading(block.level, text, offset, next(_anchors(box), None)))
        offset += len(block.text) + 1
        last = box if text else None
    return outline


def _anchors(heading: Box) -> Iterator[str]:
    """Yield the ids on or in a heading, on an empty element before it, or on its section."""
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
        if before is not None and before.tag in ("a", "span", "div") and not before.child:
            yield from filter(None, [_fragment(before)])


def _fragment(node: LexborNode) -> str | None:
    return node.id or (node.attributes.get("name") if node.tag == "a" else None)
