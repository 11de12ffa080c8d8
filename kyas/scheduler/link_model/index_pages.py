"""Judges index pages, which say little themselves, by their links and by what those lead to."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np

from kyas.documents import Document, Link
from kyas.extraction.gate.gate import THRESHOLD
from kyas.extraction.gate.terms import Floats

_MOSTLY_LINKS = 0.5
_TEASERS = 4  # linked headings
_TEASER_LINKS = 0.1  # an article with linked headings has less link text than this
_MOST_ENTRIES = 200
_SLOTS = 1 << 15  # a page takes the slot of an earlier one, so memory does not grow
_USUAL = 0.35  # the relevance that speaks neither for nor against a page's other links
_SMOOTHING = 3.0  # verdicts before half of the difference is believed


def entries_of(document: Document) -> list[Link]:
    """Return the first links of a category, tag or archive page, and none for any other page."""
    share = document.link_share
    if share < _TEASER_LINKS or (share < _MOSTLY_LINKS and _teasers(document) < _TEASERS):
        return []
    return [link for link in document.links if link.in_main][:_MOST_ENTRIES]


def digest_of(document: Document) -> Document:
    """Return an index page's title and link texts, as a document that the gate can judge."""
    text = "\n\n".join([document.title, *(link.anchor for link in entries_of(document))])
    headers = {"content-type": "text/plain; charset=utf-8"}
    return Document(document.url, text.encode(errors="replace"), headers)


def _teasers(document: Document) -> int:
    return sum(block.kind == "heading" and block.link_share > 0.9 for block in document.blocks)


class Hubs:
    """Remembers how relevant each page's links have proved."""

    def __init__(self) -> None:
        self.array = np.zeros((_SLOTS, 4))  # a page's hash, verdicts, their sum and the best

    def learn(self, page: str, relevance: float) -> None:
        """Record the verdict on a page that `page` led to."""
        key = _key(page)
        _, count, total, best = self._rows([key])[0]
        self.array[key % _SLOTS] = key, count + 1, total + relevance, max(best, relevance)

    def lift(self, pages: Sequence[str]) -> Floats:
        """Return how much more relevant than usual the links of each page have proved."""
        keys = {page: _key(page) for page in set(pages)}
        _, count, total, _ = self._rows([keys[page] for page in pages]).T
        return np.asarray((total - _USUAL * count) / (count + _SMOOTHING))

    def led_to_relevant(self, page: str) -> bool:
        return bool(self._rows([_key(page)])[0, 3] >= THRESHOLD)

    def _rows(self, keys: Sequence[int]) -> Floats:
        wanted = np.array(keys)
        rows = self.array[wanted % _SLOTS]
        return np.asarray(rows * (rows[:, :1] == wanted[:, None]))


def _key(page: str) -> int:
    return crc32(page.encode(errors="replace"))
