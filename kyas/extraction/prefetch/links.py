"""Sends each link between the processes once, as most of a page's were on the last page too."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from kyas.documents import Link

REMEMBERED = 5000


class PackedLinks(NamedTuple):
    known: int  # how many of the links sent before still count
    new: list[tuple[Any, ...]]  # plain tuples are pickled several times faster than named ones
    numbers: list[int]


class LinkPacker:
    def __init__(self) -> None:
        self._numbers: dict[Link, int] = {}

    def pack(self, links: Sequence[Link]) -> PackedLinks:
        numbers = self._numbers
        if len(numbers) > REMEMBERED:
            numbers.clear()
        known = len(numbers)
        found = [numbers.setdefault(link, len(numbers)) for link in links]
        return PackedLinks(known, [*map(tuple, islice(numbers, known, None))], found)


class LinkUnpacker:
    """It must be given all that its packer made, in order."""

    def __init__(self) -> None:
        self._links: list[Link] = []

    def unpack(self, packed: PackedLinks) -> list[Link]:
        self._links[packed.known :] = map(Link._make, packed.new)
        return list(map(self._links.__getitem__, packed.numbers))
