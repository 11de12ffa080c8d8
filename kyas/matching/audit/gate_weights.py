"""Corrects the job's gate with word weights that were learnt from labels."""

from __future__ import annotations

import json
import math
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from kyas.documents import Document
from kyas.extraction.gate.trained import sigmoid
from kyas.utils.words import plain_words

_OPENING = 1500  # characters
_MAX_RELEVANCE = 0.99


@dataclass(frozen=True)
class GateFeatures:
    relevance: float  # as the job's own gate says
    words: list[str]  # of the title and the opening, in no order that could be read

    @classmethod
    def of(cls, document: Document, relevance: float) -> GateFeatures:
        title = (f"title:{word}" for word in plain_words(document.title[:200]))
        return cls(relevance, sorted({*title, *plain_words(document.text[:_OPENING])}))

    @classmethod
    def load(cls, data: bytes) -> GateFeatures:
        return cls(*json.loads(zlib.decompress(data)))

    def dump(self) -> bytes:
        return zlib.compress(json.dumps([self.relevance, self.words]).encode())

    @property
    def log_odds(self) -> float:
        bounded = min(max(self.relevance, 1 - _MAX_RELEVANCE), _MAX_RELEVANCE)
        return math.log(bounded / (1 - bounded))

    @property
    def values(self) -> dict[str, float]:
        return dict.fromkeys(self.words, 1 / math.sqrt(len(self.words) + 1))


@dataclass(frozen=True)
class GateWeights:
    weights: Mapping[str, float] = field(default_factory=dict)

    def relevance(self, features: GateFeatures) -> float:
        """Return the corrected score. It never rises, since only passed pages have labels."""
        shift = sum(self.weights.get(word, 0) * value for word, value in features.values.items())
        if shift >= 0:
            return features.relevance
        return sigmoid(features.log_odds + shift)
