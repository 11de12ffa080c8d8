"""Sets an excerpt's lines in the headings, lists, quotes, tables and code that hold them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from kyas.documents.layout import HEADINGS, Box, Layout, lay_out, tidy
from kyas.documents.markdown.excerpt import Excerpt
from kyas.documents.markdown.inline import backticks_around, write_line
from kyas.documents.markdown.spans import Span, SpanReader
from kyas.documents.markdown.tables import number_in, write_table

_LISTS = frozenset({"ul", "ol", "menu"})
_LEAVES = frozenset({*HEADINGS, "pre"})
_HOLDERS = _LISTS | _LEAVES | {"li", "blockquote", "table", "tr", "td", "th"}
_MAX_DEPTH = 16  # parsers drop what is nested much deeper
_MAX_CELL_LINES = 12  # a table with a longer cell lays out the page
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LANGUAGE = re.compile(r"(?:^|\s)(?:lang(?:uage)?-|highlight-(?:source-)?|brush: ?)([\w+#-]+)")
_NO_LANGUAGE = frozenset({"default", "none", "plain", "plaintext", "fallback"})
_OPENS_LIST = re.compile(r"(?:[-*]|1[.)]) ")


class _Part(NamedTuple):
    """A line or an image."""

    holders: tuple[Box, ...]  # from the outermost
    box: Box | None
    spans: list[Span]


def to_markdown(excerpt: Excerpt) -> str:
    """Return the title, and exactly the excerpt's lines."""
    title = [_heading(1, [Span(excerpt.title)])] if excerpt.title else []
    blocks = [*title, *_Writer(excerpt).blocks()]
    return _CONTROL.sub("\ufffd", "\n\n".join(blocks) + "\n") if blocks else ""


class _Writer:
    def __init__(self, excerpt: Excerpt) -> None:
        self._excerpt = excerpt
        body = LexborHTMLParser(f"<!doctype html><body>{excerpt.markup}").body
        assert body
        self._layout = lay_out(body)
        self._reader = SpanReader(body, self._layout, excerpt.base, set(excerpt.images))
        self._holders: dict[Box | None, tuple[Box, ...]] = {None: ()}
        self._children: dict[Box | None, list[Box]] = defaultdict(list)
        for box in self._layout.boxes:
            self._note(box)

    def blocks(self) -> list[str]:
        return self._blocks(list(self._parts()), 0)

    def _note(self, box: Box) -> None:
        outer = self._holders[box.parent]
        has_room = len(outer) < _MAX_DEPTH or box.tag in _LEAVES
        self._holders[box] = outer
        if box.tag in _HOLDERS and has_room and not (outer and outer[-1].tag in _LEAVES):
            self._holders[box] = (*outer, box)
            self._children[outer[-1] if outer else None].append(box)

    def _parts(self) -> Iterator[_Part]:
        lines = self._layout.lines
        spans = [self._reader.spans(line) for line in lines]
        images = [p for p in reversed(self._layout.images) if p.node.mem_id in self._reader.images]
        placed = {span.image for line in (*spans, self._reader.images.values()) for span in line}
        for url in self._excerpt.images:
            if url not in placed:  # it stood beside the headline
                yield _Part((), None, [Span(image=url)])

        def images_up_to(number: int) -> Iterator[_Part]:
            while images and images[-1].line <= number:
                image = images.pop()
                holders = tuple(box for box in self._holders[image.box] if box.tag not in _LEAVES)
                yield _Part(holders, None, [self._reader.images[image.node.mem_id]])

        for number, text in _find_lines(self._excerpt, self._layout):
            if number is None:
                yield _Part((), None, [Span(tidy(text))])
            else:
                yield from images_up_to(number)
                box = lines[number].box
                yield _Part(self._holders[box], box, spans[number])
        yield from images_up_to(len(lines))

    def _blocks(self, parts: Sequence[_Part], depth: int) -> list[str]:
        blocks: list[str] = []
        last_list = None  # the number of the block that is the last list with the usual markers
        for holder, group in _by_holder(parts, depth):
            if holder is None:
                blocks += _paragraphs(group)
            elif holder.tag in HEADINGS:
                blocks.append(_heading(HEADINGS[holder.tag], _joined(group)))
            elif holder.tag == "pre":
                blocks.append(_code(group, holder.node))
            elif holder.tag == "blockquote":
                blocks.append(_indent("\n\n".join(self._blocks(group, depth + 1)), "> ", "> "))
            elif holder.tag in _LISTS:
                # Two lists in a row would be read as one, if they had the same markers.
                is_second = last_list == len(blocks) - 1
                last_list = None if is_second else len(blocks)
                blocks.append(self._list(holder, group, depth + 1, is_second))
            elif holder.tag == "table" and self._is_data(group, depth + 1):
                blocks += self._table(group, depth + 1)
            else:
                blocks += self._blocks(group, depth + 1)
        return blocks

    def _list(self, box: Box, parts: Sequence[_Part], depth: int, is_second: bool) -> str:
        numbers = {}
        number = number_in(box, "start", 1)
        for child in self._children[box]:
            if child.tag == "li":
                numbers[child] = number_in(child, "value", number)
                number = numbers[child] + 1
        items: list[tuple[int, list[str]]] = []
        for holder, group in _by_holder(parts, depth):
            blocks = self._blocks(group, depth)
            if holder in numbers or not items:
                items.append((numbers.get(holder, 1) if holder else 1, blocks))
            else:  # such as a list right inside a list
                items[-1][1].extend(blocks)
        bullet, dot = ("*", ")") if is_second else ("-", ".")
        written = []
        for number, (text, *others) in items:
            marker = f"{number}{dot} " if box.tag == "ol" else f"{bullet} "
            breaks = ("\n" if _OPENS_LIST.match(block) else "\n\n" for block in others)
            rest = "".join(gap + block for gap, block in zip(breaks, others, strict=True))
            written.append(_indent(text + rest, marker, " " * len(marker)))
        return "\n".join(written)

    def _is_data(self, parts: Sequence[_Part], depth: int) -> bool:
        """Return whether a table has columns, and nothing that a cell cannot hold in Markdown."""
        rows = {part.holders[depth] for part in parts if len(part.holders) > depth + 1}
        cells = [cell for row in rows for cell in self._children[row]]
        inner = {box.tag for part in parts for box in part.holders[depth:]}
        return (
            len(cells) > len(rows)
            and all(cell.end - cell.start <= _MAX_CELL_LINES for cell in cells)
            and inner.isdisjoint({"pre", "table", "h1", "h2"})
        )

    def _table(self, parts: Sequence[_Part], depth: int) -> list[str]:
        captions = [part for part in parts if len(part.holders) <= depth + 1]
        in_cells = [part for part in parts if len(part.holders) > depth + 1]
        texts = {cell: write_line(_joined(own)) for cell, own in _by_holder(in_cells, depth + 1)}
        rows = [self._children[row] for row, _ in _by_holder(in_cells, depth)]
        return [*_paragraphs(captions), write_table(rows, texts)]


def _find_lines(excerpt: Excerpt, layout: Layout) -> Iterator[tuple[int | None, str]]:
    """Yield each line with its number in the layout, which another release may count otherwise."""
    numbers = defaultdict(list)
    for number, line in enumerate(layout.lines):
        numbers[line.text].append(number)
    last = -1
    shift = 0
    for stored, text in excerpt.lines:
        expected = stored + shift
        if not (last < expected < len(layout.lines) and layout.lines[expected].text == text):
            later = [(abs(number - expected), number) for number in numbers[text] if number > last]
            if not later:
                yield None, text
                continue
            shift = min(later)[1] - stored
        last = stored + shift
        yield last, text


def _by_holder(parts: Sequence[_Part], depth: int) -> Iterator[tuple[Box | None, list[_Part]]]:
    for holders, group in groupby(parts, lambda part: part.holders[depth : depth + 1]):
        yield (holders[0] if holders else None), list(group)


def _paragraphs(parts: Sequence[_Part]) -> Iterator[str]:
    for box, group in groupby(parts, lambda part: part.box):
        lines = [write_line(part.spans) for part in group]
        yield from ["  \n".join(lines)] if box else lines


def _joined(parts: Sequence[_Part]) -> list[Span]:
    spans: list[Span] = []
    for first, *others in (part.spans for part in parts):
        spans += [first if first.image else first._replace(text=f" {first.text}"), *others]
    # Code has line breaks, which would end a heading or a row.
    return [span._replace(text=re.sub(r"\s+", " ", span.text)) for span in spans]


def _heading(level: int, spans: Sequence[Span]) -> str:
    text = write_line([span._replace(styles=span.styles - {"bold"}) for span in spans])
    return "#" * level + " " + re.sub(r" (?=#+$)", r" \\", text)


def _code(parts: Sequence[_Part], node: LexborNode | None) -> str:
    lines = ("".join(span.text for span in part.spans if not span.image) for part in parts)
    code = "\n".join("\n".join(lines).splitlines())
    fence = backticks_around(code, 3)
    return f"{fence}{_language(node) if node else ''}\n{code}\n{fence}"


def _language(pre: LexborNode) -> str:
    """Return the language that a highlighter names on the <code>, the <pre> or their wrappers."""
    wrapper = pre.parent
    for node in filter(None, (pre.css_first("code"), pre, wrapper, wrapper and wrapper.parent)):
        stated = node.attributes.get("data-lang") or node.attributes.get("data-language")
        named = _LANGUAGE.search(f"lang-{stated}" if stated else node.attributes.get("class") or "")
        if named:
            return "" if named[1] in _NO_LANGUAGE else named[1]
    return ""


def _indent(text: str, first: str, others: str) -> str:
    head, *lines = text.split("\n")
    return "\n".join([first + head, *(others + ln if ln else others.rstrip() for ln in lines)])
