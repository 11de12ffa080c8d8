"""Keeps a small sample of a text, by which it can be compared after the text is gone."""

import re
import struct
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self
from zlib import crc32

SIZE = 64
PHRASE_WORDS = 4
MAX_CHARACTERS = 20_000
ALIKE = 0.6

# Words with digits are left out, because notices differ in their times and reference numbers.
_WORD = re.compile(r"\b[^\W\d]+\b")


@dataclass(frozen=True)
class Sketch:
    """The lowest hashes of a text's phrases, in order."""

    hashes: tuple[int, ...]

    @classmethod
    def of(cls, text: str) -> Self:
        words = _WORD.findall(text[:MAX_CHARACTERS].lower())
        starts = range(max(1, len(words) - PHRASE_WORDS + 1))
        phrases = (" ".join(words[start : start + PHRASE_WORDS]) for start in starts)
        return cls(tuple(sorted({crc32(phrase.encode()) for phrase in phrases})[:SIZE]))

    @classmethod
    def from_bytes(cls, data: bytes | None) -> Self | None:
        return cls(struct.unpack(f">{len(data) // 4}I", data)) if data else None

    def __bytes__(self) -> bytes:
        return struct.pack(f">{len(self.hashes)}I", *self.hashes)

    @property
    def is_short(self) -> bool:
        return len(self.hashes) < SIZE

    def share_in(self, other: Self) -> float:
        """Estimate the share of this text that the other one has too."""
        # Above its last hash, a full sketch says nothing of what its text has.
        comparable = [each for each in self.hashes if other.is_short or each <= other.hashes[-1]]
        return len(set(comparable).intersection(other.hashes)) / (len(comparable) or 1)

    def is_like(self, other: Self) -> bool:
        return self.share_in(other) >= ALIKE and other.share_in(self) >= ALIKE


class SketchIndex:
    """Finds a sketch that resembles another, without comparing all of them."""

    _PROBES = 8

    def __init__(self, sketches: Iterable[Sketch] = ()) -> None:
        self._by_hash: dict[int, Sketch] = {}
        for sketch in sketches:
            self.add(sketch)

    def add(self, sketch: Sketch) -> None:
        for each in sketch.hashes[: self._PROBES]:
            self._by_hash.setdefault(each, sketch)

    def candidates(self, sketch: Sketch) -> list[Sketch]:
        """Return the added sketches that share one of the lowest hashes with this one."""
        lowest = sketch.hashes[: self._PROBES]
        return [self._by_hash[each] for each in lowest if each in self._by_hash]

    def find_like(self, sketch: Sketch) -> Sketch | None:
        return next(filter(sketch.is_like, self.candidates(sketch)), None)
