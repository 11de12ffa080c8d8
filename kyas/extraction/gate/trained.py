"""A gate whose model was trained beforehand and ships with the job."""

from __future__ import annotations

import math
from collections.abc import Sequence
from importlib.resources.abc import Traversable

import numpy as np
from numpy.typing import NDArray

from kyas.documents import Document
from kyas.errors import InputError
from kyas.extraction.gate.signals import FeatureReader, Features
from kyas.extraction.npz import DAMAGED, dump_arrays, load_arrays
from kyas.jobs import Job

# Words separate sources more readily than topics, so they weigh less than the signals.
_WORD_SCALE = 0.35


def sigmoid(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


class GateModel:
    """Logistic regressions that must all say yes: "is it heritage?" and "is it ours?".

    `weights` has a column for each, and a row for each word, then each signal, then the bias.
    """

    def __init__(
        self, words: Sequence[str], signals: Sequence[str], weights: NDArray[np.float32]
    ) -> None:
        if weights.ndim != 2 or len(weights) != len(words) + len(signals) + 1:
            raise ValueError("the weights do not fit the features")
        self._words = {word: row for row, word in enumerate(words)}
        self._signals = {name: row for row, name in enumerate(signals, len(words))}
        self._weights = weights

    def row(self, features: Features) -> tuple[list[int], list[float]]:
        """Return the features as a sparse vector."""
        words = sorted(self._words[word] for word in features.words if word in self._words)
        signals = {self._signals[n]: v for n, v in features.signals.items() if n in self._signals}
        values = [_WORD_SCALE / math.sqrt(len(words) + 10)] * len(words)
        return [*words, *signals, len(self._weights) - 1], [*values, *signals.values(), 1.0]

    def probability(self, features: Features) -> float:
        rows, values = self.row(features)
        return sigmoid(float((np.array(values) @ self._weights[rows]).min()))

    def dump(self) -> bytes:
        words, signals = np.array(list(self._words)), np.array(list(self._signals))
        return dump_arrays(words=words, signals=signals, weights=self._weights)

    @classmethod
    def load(cls, file: Traversable) -> GateModel:
        try:
            arrays = load_arrays(file.read_bytes())
            return cls(arrays["words"].tolist(), arrays["signals"].tolist(), arrays["weights"])
        except DAMAGED:
            raise InputError(f"{file}: not a gate model") from None


class TrainedGate:
    def __init__(self, job: Job) -> None:
        if job.topic is None or job.topic.model is None:
            raise InputError(f"{job.name}: the job names no topic.model")
        self._model = GateModel.load(job.topic.model)
        self._reader = FeatureReader(job)

    def relevance(self, document: Document) -> float:
        """Return a score from 0 to 1; a page is on topic from 0.5 up."""
        text = document.text or document.visible_text  # a hand-made page may have no main content
        if not text:
            return 0.0
        features = self._reader.read(document.title, text, document.language)
        return self._model.probability(features)
