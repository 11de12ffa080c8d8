"""Keeps a small sample of a text, by which it can be compared after the text is gone."""

import re
import struct
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from typing import Self
from zlib import crc32

SIZE = 64
PHRASE_WORDS = 4
MAX_CHARACTERS = 20_000
ALIKE = 0.5
COPIED = 0.75

_ALL = 2**32
_ADDRESS = re.compile(r"(?:https?:)?/[\w./%?=&#~+-]+", re.ASCII)
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"  # Thai, Japanese and Chinese
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+")


@dataclass(frozen=True)
class Sketch:
    """The lowest hashes of a text's phrases, in order. Above `limit`, they are unknown."""

    hashes: tuple[int, ...]
    limit: int = _ALL

    @classmethod
    def of(cls, text: str) -> Self:
        # Notices differ in their times and reference numbers, and in the address that they echo.
        found = _WORD.findall(_ADDRESS.sub(" ", text[:MAX_CHARACTERS].lower()))
        words = list(filter(str.isalpha, found))
        starts = range(max(1, len(words) - PHRASE_WORDS + 1))
        phrases = (" ".join(words[start : start + PHRASE_WORDS]) for start in starts)
        return cls._of_lowest(sorted({crc32(phrase.encode()) for phrase in phrases})[:SIZE])

    @classmethod
    def from_bytes(cls, data: bytes | None) -> Self | None:
        return cls._of_lowest(list(struct.unpack(f">{len(data) // 4}I", data))) if data else None

    @classmethod
    def _of_lowest(cls, hashes: list[int]) -> Self:
        return cls(tuple(hashes), hashes[-1] if len(hashes) == SIZE else _ALL)

    def __bytes__(self) -> bytes:
        return struct.pack(f">{len(self.hashes)}I", *self.hashes)

    @property
    def is_short(self) -> bool:
        return self.limit == _ALL

    def without(self, hashes: Container[int]) -> Self:
        return replace(self, hashes=tuple(each for each in self.hashes if each not in hashes))

    def share_in(self, other: Self) -> float:
        """Estimate the share of this text that the other one has too."""
        comparable = [each for each in self.hashes if each <= other.limit]
        return len(set(comparable).intersection(other.hashes)) / (len(comparable) or 1)

    def is_like(self, other: Self) -> bool:
        if self.hashes == other.hashes:
            return True
        return self.share_in(other) >= ALIKE and other.share_in(self) >= ALIKE

    def is_copy(self, other: Self) -> bool:
        """Return whether one text is the other, with a few lines more or less."""
        return self.is_like(other) and max(self.share_in(other), other.share_in(self)) >= COPIED


class SketchIndex:
    """Finds a sketch that resembles another, without comparing all of them."""

    _PROBES = 8

    def __init__(self, sketches: Iterable[Sketch] = ()) -> None:
        self._by_hash: dict[int, Sketch] = {}
        for sketch in sketches:
            self.add(sketch)

    def add(self, sketch: Sketch) -> None:
        for each in self._probes(sketch):
            self._by_hash.setdefault(each, sketch)

    def candidates(self, sketch: Sketch) -> list[Sketch]:
        """Return the added sketches that share one of the lowest hashes with this one."""
        return [self._by_hash[each] for each in self._probes(sketch) if each in self._by_hash]

    def find_like(self, sketch: Sketch) -> Sketch | None:
        return next(filter(sketch.is_like, self.candidates(sketch)), None)

    def _probes(self, sketch: Sketch) -> tuple[int, ...]:
        return sketch.hashes[: self._PROBES] or (_ALL,)
