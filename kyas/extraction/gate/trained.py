"""A gate whose model was trained beforehand and ships with the job."""

from __future__ import annotations

import io
import math
import zipfile
import zlib
from collections.abc import Sequence
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from kyas.errors import InputError
from kyas.extraction.gate.signals import FeatureReader, Features

if TYPE_CHECKING:
    from kyas.documents import Document
    from kyas.jobs import Job

# Words tell sources apart more readily than topics, so they get less say than the signals.
_WORD_SCALE = 0.35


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
        """The features as a sparse vector."""
        words = sorted(self._words[word] for word in features.words if word in self._words)
        signals = {self._signals[n]: v for n, v in features.signals.items() if n in self._signals}
        values = [_WORD_SCALE / math.sqrt(len(words) + 10)] * len(words)
        return [*words, *signals, len(self._weights) - 1], [*values, *signals.values(), 1.0]

    def probability(self, features: Features) -> float:
        rows, values = self.row(features)
        lowest = float((np.array(values) @ self._weights[rows]).min())
        return (1 + math.tanh(lowest / 2)) / 2

    def dump(self) -> bytes:
        file = io.BytesIO()
        words, signals = np.array(list(self._words)), np.array(list(self._signals))
        np.savez_compressed(file, words=words, signals=signals, weights=self._weights)
        return file.getvalue()

    @classmethod
    def load(cls, file: Traversable) -> GateModel:
        try:
            arrays = np.load(io.BytesIO(file.read_bytes()), allow_pickle=False)
            return cls(arrays["words"].tolist(), arrays["signals"].tolist(), arrays["weights"])
        except (OSError, ValueError, LookupError, EOFError, zipfile.BadZipFile, zlib.error):
            raise InputError(f"{file}: not a gate model") from None


class TrainedGate:
    def __init__(self, job: Job) -> None:
        if job.topic is None or job.topic.model is None:
            raise InputError(f"{job.name}: the job names no topic.model")
        self._model = GateModel.load(job.topic.model)
        self._reader = FeatureReader(job)

    def relevance(self, document: Document) -> float:
        """From 0 to 1; a page is on topic from 0.5 up."""
        text = document.text or document.visible_text  # a hand-made page may have no main content
        if not text:
            return 0.0
        features = self._reader.read(document.title, text, document.language)
        return self._model.probability(features)
