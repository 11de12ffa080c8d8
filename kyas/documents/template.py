"""Learns what a site's pages repeat, and takes it out of a page's content.

A page is reduced to its *marks*: a number for each block and each part of its title. A template is
the set of marks that most pages of a sample have.
"""

import re
import struct
from collections import Counter
from collections.abc import Collection, Container, Iterable, Sequence
from itertools import groupby
from zlib import crc32

from kyas.documents.blocks import Block
from kyas.documents.headline import TITLE_SEPARATOR

SAMPLE_SIZE = 32
MIN_PAGES = 4
MIN_SHARE = 0.6
MAX_MARKS = 400  # of one page; a template stands at its start and its end

Marks = frozenset[int]

_SENTENCE = 60  # characters
_MAX_PRICE_LINE = 120
_PRICE = re.compile(r"[$€£¥₹]|\b(?:Rp|[A-Z]{3})\.? ?\d|\d ?[A-Z]{3}\b")
# A mark's two lowest bits say what it stands for.
_IS_SENTENCE = 1
_IS_DECISIVE = 2  # it leaves the page if it is repeated, whatever stands around it


def mark_of(text: str, *, is_decisive: bool = False) -> int:
    mark = crc32(text.encode(errors="replace")) & ~(_IS_SENTENCE | _IS_DECISIVE)
    if len(text) >= _SENTENCE:
        mark |= _IS_SENTENCE
    return mark | _IS_DECISIVE if is_decisive else mark


def marks_of(title: str, blocks: Sequence[Block], lines: Iterable[str]) -> Marks:
    """Return a page's marks. Of all its `lines`, those count that could be taken for its price."""
    half = MAX_MARKS // 2
    ends = blocks if len(blocks) <= MAX_MARKS else [*blocks[:half], *blocks[-half:]]
    priced = [line for line in lines if len(line) <= _MAX_PRICE_LINE and _PRICE.search(line)]
    parts = map(_title_mark, TITLE_SEPARATOR.split(title))
    return frozenset([*map(_block_mark, ends), *parts, *map(mark_of, priced[:half])])


def decisive(marks: Marks) -> Marks:
    return frozenset(mark for mark in marks if mark & _IS_DECISIVE)


def shares(sample: Collection[Marks]) -> dict[int, float]:
    """Return the share of the sample that has each repeated mark, if the sample is large enough.

    A page counts only if it has a sentence of its own, or the variants of one product would make
    its description a template.
    """
    seen = Counter(mark for marks in sample for mark in marks)
    distinct = [m for m in sample if any(each & _IS_SENTENCE and seen[each] == 1 for each in m)]
    counts = Counter(mark for marks in distinct for mark in marks)
    return {mark: count / len(distinct) for mark, count in counts.items() if count >= MIN_PAGES}


def pack(marks: Marks) -> bytes:
    return struct.pack(f">{len(marks)}I", *sorted(marks))


def unpack(data: bytes) -> Marks:
    return frozenset(struct.unpack(f">{len(data) // 4}I", data))


def own_blocks(blocks: Sequence[Block], template: Marks) -> list[int]:
    """Return the indices of the blocks that are the page's own.

    A repeated block stays if the page's own text needs it: the heading "Ingredients", a table's
    first row, a pinch of salt, or code.
    """
    is_kept = [_block_mark(block) not in template or block.kind == "code" for block in blocks]
    for _, group in groupby(range(len(blocks)), key=lambda index: blocks[index].kind):
        indices = list(group)
        if blocks[indices[0]].kind in {"item", "row"} and any(is_kept[i] for i in indices):
            is_kept[indices[0] : indices[-1] + 1] = [True] * len(indices)
    for index in reversed(range(len(blocks) - 1)):
        if is_kept[index + 1] and _introduces(blocks[index], blocks[index + 1]):
            is_kept[index] = True
    kept = [index for index, keep in enumerate(is_kept) if keep]
    # The page that is about the site may have nothing else.
    return kept or list(range(len(blocks)))


class RepeatedTitles(Container[str]):
    """The parts of titles that a template has."""

    def __init__(self, template: Marks) -> None:
        self._template = template

    def __contains__(self, part: object) -> bool:
        return isinstance(part, str) and _title_mark(part) in self._template


def _title_mark(part: str) -> int:
    return mark_of(f"title {part}"[: _SENTENCE - 1], is_decisive=True)


def _block_mark(block: Block) -> int:
    return mark_of(block.text, is_decisive=block.kind == "paragraph" and not _is_label(block))


def _is_label(block: Block) -> bool:
    is_short = len(block.text) < _SENTENCE
    return block.kind == "heading" or (is_short and block.bold) or block.text.endswith(":")


def _introduces(block: Block, following: Block) -> bool:
    starts_anew = block.kind == following.kind == "heading" and following.level <= block.level
    return _is_label(block) and not starts_anew
