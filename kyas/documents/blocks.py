"""The main content as headings, paragraphs, list items, table rows and code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from kyas.documents.layout import Box, Line, tidy

_CELL_LINES = 4  # a cell with more lines lays out the page; it holds no datum


class Block(NamedTuple):
    """A contiguous run of the page's visible text, with only its white space changed."""

    kind: Literal["heading", "paragraph", "item", "row", "code"]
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
    """Each block with the line that it starts on."""
    for row, group in groupby(chosen, key=lambda index: _row_of(lines[index])):
        indices = list(group)
        if row and _is_data(lines, indices):
            yield lines[indices[0]], _row([lines[index] for index in indices])
        else:
            yield from ((lines[index], _block(lines[index])) for index in indices)


def plain_blocks(text: str) -> Iterator[Block]:
    """Paragraphs of plain text. Lines wrapped by an editor are joined; short ones stand alone."""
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
    """The same for all lines of a table row, or of a term and its first definition."""
    cell = cell_of(line)
    if cell is None or cell.parent is None:
        return None
    return cell.parent, {"dt": cell.position, "dd": cell.position - 1}.get(cell.tag, 0)


def _is_data(lines: list[Line], indices: list[int]) -> bool:
    cells = {cell for index in indices if (cell := cell_of(lines[index]))}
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
    tag = holder.tag if holder else ""
    return Block(
        "heading" if line.level else "item" if tag == "li" else "code" if tag else "paragraph",
        line.text,
        line.level,
        ordered=bool(tag == "li" and holder and holder.parent and holder.parent.tag == "ol"),
        bold=line.bold,
        link_share=line.link_share,
        lead=line.lead,
    )
