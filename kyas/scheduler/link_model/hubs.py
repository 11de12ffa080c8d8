"""What came of the links of each page. An index page is worth what it leads to."""

from __future__ import annotations

from collections.abc import Sequence
from zlib import crc32

import numpy as np

from kyas.extraction.gate.gate import THRESHOLD
from kyas.extraction.gate.terms import Floats

_SLOTS = 1 << 15  # a page takes the slot of an earlier one, so memory does not grow
_USUAL = 0.35  # the relevance that speaks neither for nor against a page's other links
_DOUBT = 3.0  # verdicts before half of the difference is believed


class Hubs:
    def __init__(self) -> None:
        self.array = np.zeros((_SLOTS, 4))  # a page's hash, verdicts, their sum and the best

    def learn(self, page: str, relevance: float) -> None:
        """Take in the verdict on a page that `page` led to."""
        key = _key(page)
        _, count, total, best = self._rows([key])[0]
        self.array[key % _SLOTS] = key, count + 1, total + relevance, max(best, relevance)

    def lift(self, pages: Sequence[str]) -> Floats:
        """For each page, how much more relevant than usual its links have proved."""
        keys = {page: _key(page) for page in set(pages)}
        _, count, total, _ = self._rows([keys[page] for page in pages]).T
        return np.asarray((total - _USUAL * count) / (count + _DOUBT))

    def has_paid(self, page: str) -> bool:
        """Whether the page has led to one that was kept."""
        return bool(self._rows([_key(page)])[0, 3] >= THRESHOLD)

    def _rows(self, keys: Sequence[int]) -> Floats:
        wanted = np.array(keys)
        rows = self.array[wanted % _SLOTS]
        return np.asarray(rows * (rows[:, :1] == wanted[:, None]))


def _key(page: str) -> int:
    return crc32(page.encode(errors="replace"))
