"""Fits one judge with scikit-learn, and turns it into plain arrays."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression

from kyas.extraction.subjects.judges import (
    LEXICAL,
    WORD_SCORE,
    FeatureRow,
    Floats,
    Judge,
    Trees,
    WordWeights,
    to_matrix,
)

Chosen = NDArray[np.intp]  # numbers of examples

_FOLDS = 4
_MIN_SITES = 2  # a word that only one site uses describes that site alone
_MIN_WEIGHT = 0.02


@dataclass(frozen=True)
class Size:
    """How large a judge may grow."""

    trees: int = 120
    depth: int = 4
    leaf: int = 25  # the fewest examples in one
    c: float = 1.0  # of the word model: scikit-learn's C
    monotonic: bool = False  # more of any number never lowers the answer


class Dataset:
    """The examples of one question, from which judges are fitted."""

    def __init__(
        self, rows: Sequence[FeatureRow], answers: Sequence[bool], sites: Sequence[str]
    ) -> None:
        self._rows = rows
        self.answers = np.array(answers, dtype=bool)
        self.sites = np.array(sites)
        # A large site gives more examples, and not much more knowledge.
        sizes = Counter(sites)
        weights = np.array([sizes[site] ** -0.35 for site in sites])
        self._weights = weights / weights.mean() if len(rows) else weights
        self._columns = sorted({name for row in rows for name in row.numbers})
        self._numbers = to_matrix(rows, {name: n for n, name in enumerate(self._columns)})[:, :-1]

    def fit(self, chosen: Chosen, size: Size, *, with_words: bool) -> Judge:
        """Fit a judge on some of the examples, among which both answers must occur."""
        usable = [n for n, name in enumerate(self._columns) if with_words or LEXICAL not in name]
        columns = [self._columns[number] for number in usable]
        matrix = self._numbers[chosen][:, usable]
        weights = WordWeights()
        monotonic = [int(size.monotonic)] * len(columns)
        if with_words and self._vocabulary:
            weights = self._word_weights(self._fit_words(chosen, size))
            matrix = np.column_stack([matrix, self._unseen_scores(chosen, size)])
            columns.append(WORD_SCORE)
            monotonic.append(1)
        model = HistGradientBoostingClassifier(
            max_iter=size.trees,
            max_depth=size.depth,
            min_samples_leaf=size.leaf,
            learning_rate=9 / size.trees,
            l2_regularization=3.0,
            max_features=0.3,
            max_bins=63,
            monotonic_cst=monotonic,
            early_stopping=False,
            random_state=0,
        )
        model.fit(matrix, self.answers[chosen], self._weights[chosen])
        trees = _trees_of(model, size.depth)
        sample = matrix[:200]
        if not np.allclose(trees.log_odds(sample), model.decision_function(sample)):
            raise RuntimeError("this version of scikit-learn stores its trees in another way")
        return Judge(columns, weights, trees)

    def _unseen_scores(self, chosen: Chosen, size: Size) -> Floats:
        """Score each example's words without its site, or the trees would trust words too much."""
        folds = np.array([crc32(f"words {site}".encode()) % _FOLDS for site in self.sites[chosen]])
        scores = np.zeros(len(chosen))
        for fold in range(_FOLDS):
            weights = self._fit_words(chosen[folds != fold], size)
            scores[folds == fold] = self._words[chosen[folds == fold]] @ weights
        return scores

    def _fit_words(self, chosen: Chosen, size: Size) -> Floats:
        if len(set(self.answers[chosen])) < 2:
            return np.zeros(len(self._vocabulary))
        model = LogisticRegression(C=size.c, solver="liblinear", random_state=0)
        model.fit(self._words[chosen], self.answers[chosen], self._weights[chosen])
        weights: Floats = model.coef_[0]
        return np.where(abs(weights) < _MIN_WEIGHT, 0, weights)

    def _word_weights(self, weights: Floats) -> WordWeights:
        found = WordWeights()
        for (option, word), weight in zip(self._vocabulary, weights.tolist(), strict=True):
            if weight:
                found.by_option.setdefault(option, {})[word] = weight
        return found

    @cached_property
    def _vocabulary(self) -> dict[tuple[str, str], int]:
        pairs = zip(self._rows, self.sites, strict=True)
        uses = Counter(word for word, _ in {(w, site) for row, site in pairs for w in row.words})
        words = sorted(word for word, count in uses.items() if count >= _MIN_SITES)
        options = sorted({row.option for row in self._rows})
        keys = ((option, word) for option in options for word in words)
        return {key: number for number, key in enumerate(keys)}

    @cached_property
    def _words(self) -> csr_matrix:
        vocabulary = self._vocabulary
        starts, columns, values = [0], [], []
        for row in self._rows:
            for word, value in row.words.items():
                if (row.option, word) in vocabulary:
                    columns.append(vocabulary[row.option, word])
                    values.append(value)
            starts.append(len(columns))
        return csr_matrix((values, columns, starts), shape=(len(self._rows), len(vocabulary)))


def _trees_of(model: HistGradientBoostingClassifier, depth: int) -> Trees:
    """Return the model's trees. They are private to scikit-learn, so `fit` checks the result."""
    tables = [predictor.nodes for [predictor] in model._predictors]
    roots = np.cumsum([0, *map(len, tables[:-1])])
    nodes = np.concatenate(tables)
    offsets = np.repeat(roots, list(map(len, tables)))
    is_leaf, own = nodes["is_leaf"].astype(bool), np.arange(len(nodes))
    children = [np.where(is_leaf, own, nodes[side] + offsets) for side in ("left", "right")]
    values = np.where(is_leaf, nodes["value"] + model._baseline_prediction.item() / len(roots), 0)
    return Trees(
        roots.astype(np.int32),
        nodes["feature_idx"].astype(np.int32),
        nodes["num_threshold"].astype(np.float64),
        np.column_stack(children).astype(np.int32),
        values,
        depth,
    )
