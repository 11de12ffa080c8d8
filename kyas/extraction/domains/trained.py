"""The text layer: a linear model over a page's words and the clues of the rules."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources.abc import Traversable
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from kyas.errors import InputError
from kyas.extraction.domains.features import Bags
from kyas.extraction.domains.layers import Clue
from kyas.extraction.npz import DAMAGED, dump_arrays, load_arrays

Odds = dict[str | None, float]
Weights = NDArray[np.float32]

_SHORT_BAG = 5  # keeps a bag of one or two words from speaking as loudly as a full one
_TOP_WORDS = 3
# A text is like those of the training if it has this many known words, which are this share of
# its words, and some of the commonest of English.
_FAMILIAR_WORDS, _FAMILIAR_SHARE, _FAMILIAR_ENGLISH = 60, 0.6, 4
_ENGLISH = frozenset({"the", "and", "of", "to", "for", "with", "that", "this", "you", "are", "is"})
_SHORT_WORD = 4  # letters: too short to explain a vote


class TextModel:
    """A linear model. `weights` has a row for each word of each bag, and a column a domain.

    `trust` has what a layer's clue adds to its domain. It is the same for every domain, so a rule
    counts although no training page met it.
    """

    def __init__(
        self,
        domains: Sequence[str | None],
        vocabulary: Mapping[str, Sequence[str]],
        weights: Weights,
        trust: Mapping[str, float],
    ) -> None:
        self.domains = list(domains)
        self.weights = weights
        self.trust = dict(trust)
        self.rows: dict[str, dict[str, int]] = {}
        self._ranked: dict[str | None, list[str]] = {}
        size = 1  # the first row is the bias
        for bag, words in vocabulary.items():
            self.rows[bag] = dict(zip(words, range(size, size + len(words)), strict=True))
            size += len(words)
        if weights.shape != (size, len(domains)):
            raise ValueError("the weights do not fit the words")

    def encode(self, bags: Bags) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """Return a sparse vector: the rows of the bias and the known words, and their values."""
        found, sizes, values = [0], [1], [1.0]
        for bag, rows in self.rows.items():
            known = list(filter(None, map(rows.get, bags.get(bag, ()))))
            found += known
            sizes.append(len(known))
            values.append(1 / math.sqrt(len(known) + _SHORT_BAG))
        return np.array(found, np.intp), np.repeat(values, sizes)

    def odds(self, bags: Bags, clues: Iterable[Clue], allowed: Iterable[str | None]) -> Odds:
        """Return the probability of each domain that the model knows, among those allowed."""
        rows, values = self.encode(bags)
        scores = values @ self.weights.take(rows, axis=0)
        known = dict(zip(self.domains, scores.tolist(), strict=True))
        logits = {domain: known[domain] for domain in allowed if domain in known}
        for clue in clues:
            if clue.domain in logits:
                logits[clue.domain] += self.trust.get(kind_of(clue), 0.0)
        top = max(logits.values(), default=0.0)
        total = sum(math.exp(logit - top) for logit in logits.values())
        return {domain: math.exp(logit - top) / total for domain, logit in logits.items()}

    def is_familiar(self, bags: Bags) -> bool:
        """Return whether the text is like the training pages. On others the odds are too high."""
        words = set(filter(str.isalpha, chain(bags["text"], bags["aside"])))
        known = len(words & self.rows.get("text", {}).keys())
        enough = max(_FAMILIAR_WORDS, _FAMILIAR_SHARE * len(words))
        return known >= enough and len(words & _ENGLISH) >= _FAMILIAR_ENGLISH

    def top_words(self, bags: Bags, domain: str | None) -> list[str]:
        """Return the words of the text that count most for a domain."""
        if domain not in self._ranked:
            weights = self.weights[:, self.domains.index(domain)].tolist()
            rows = self.rows.get("text", {})
            words = [w for w in rows if len(w) > _SHORT_WORD and w.isalpha()]
            words = [word for word in words if weights[rows[word]] > 0]
            self._ranked[domain] = sorted(words, key=lambda word: -weights[rows[word]])
        return list(islice(filter(bags["text"].__contains__, self._ranked[domain]), _TOP_WORDS))

    def dump(self) -> bytes:
        return dump_arrays(
            domains=[domain or "" for domain in self.domains],
            bags=list(self.rows),
            words=np.frombuffer("\0".join(map("\n".join, self.rows.values())).encode(), np.uint8),
            weights=self.weights.astype(np.float16),
            clues=list(self.trust),
            trust=list(self.trust.values()),
        )

    @classmethod
    def load(cls, file: Traversable) -> TextModel:
        try:
            arrays = load_arrays(file.read_bytes())
            bags = arrays["words"].tobytes().decode().split("\0")
            words: list[list[str]] = [bag.split("\n") if bag else [] for bag in bags]
            return cls(
                [domain or None for domain in arrays["domains"].tolist()],
                dict(zip(arrays["bags"].tolist(), words, strict=True)),
                arrays["weights"].astype(np.float32),
                dict(zip(arrays["clues"].tolist(), arrays["trust"].tolist(), strict=True)),
            )
        except DAMAGED:
            raise InputError(f"{file}: not a detection model") from None


def kind_of(clue: Clue) -> str:
    """Return a clue's key in `trust`. The rules of one layer differ in how sure they are."""
    return "group" if clue.layer == "group" else f"{clue.layer} {clue.confidence}"
