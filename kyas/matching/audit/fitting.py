"""Refitting a linear model from few labels, and testing it on labels kept aside."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer

from kyas.matching.audit.sampling import lot

Weights = Mapping[str, float]

KEPT_ASIDE = 0.3
FEWEST = 3  # labels of each answer, on each side


@dataclass(frozen=True)
class LabelledExample:
    group: str  # the examples of one group are all kept aside, or none is
    values: Mapping[str, float]
    answer: bool
    offset: float = 0.0

    def is_missed_by(self, weights: Weights) -> bool:
        score = sum(weights.get(name, 0) * value for name, value in self.values.items())
        return (self.offset + score > 0) != self.answer


@dataclass(frozen=True)
class HeldOutScore:
    """The errors are on the labels kept aside, and None if there were too few labels to fit."""

    labels: int
    kept_aside: int
    errors_before: int | None = None
    errors_after: int | None = None
    adopted: bool = False

    def __str__(self) -> str:
        if self.errors_after is None:
            needed = f"{FEWEST} of each answer to learn from, and {FEWEST} more to keep aside"
            return f"unchanged; {self.labels:,} labels, and it needs {needed}"
        errors = f"{self.errors_before:,} errors before and {self.errors_after:,} after"
        tested = f"on the {self.kept_aside:,} of {self.labels:,} labels kept aside"
        return f"{'adopted' if self.adopted else 'unchanged'}; {errors}, {tested}"


def refit(
    examples: Sequence[LabelledExample],
    start: Weights,
    current: Weights,
    *,
    spread: float,
    costly: bool,
) -> tuple[HeldOutScore, Weights]:
    """Weights fitted from `start` are better than `current` if they make fewer errors, and no
    more on the examples whose answer is `costly` to miss. A group stays on its side for good, so
    no earlier fit has seen what is kept aside."""
    aside = [example for example in examples if lot(example.group) < KEPT_ASIDE]
    taught = [example for example in examples if lot(example.group) >= KEPT_ASIDE]
    counts = (
        sum(e.answer == yes for e in side) for side in (aside, taught) for yes in (False, True)
    )
    if min(counts) < FEWEST:
        return HeldOutScore(len(examples), len(aside)), current
    fitted = _fit(taught, start, spread)
    before, after = ([e.answer for e in aside if e.is_missed_by(w)] for w in (current, fitted))
    better = len(after) < len(before) and after.count(costly) <= before.count(costly)
    trial = HeldOutScore(len(examples), len(aside), len(before), len(after), better)
    return trial, fitted if better else current


def _fit(examples: Sequence[LabelledExample], start: Weights, spread: float) -> Weights:
    """Logistic regression with a normal prior around `start`, which scikit-learn cannot give:
    a weight that the labels say nothing about stays as it was."""
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(example.values for example in examples)
    prior = np.array([start.get(name, 0.0) for name in vectorizer.feature_names_])
    offsets = np.array([example.offset for example in examples])
    answers = np.array([example.answer for example in examples], dtype=float)

    def cost(weights: Any) -> tuple[float, Any]:
        odds, moved = offsets + matrix @ weights, (weights - prior) / spread
        loss = np.logaddexp(0, odds).sum() - answers @ odds + moved @ moved / 2
        return loss, matrix.T @ (expit(odds) - answers) + moved / spread

    found = minimize(cost, prior, jac=True, method="L-BFGS-B").x.round(3).tolist()
    return {**start, **dict(zip(vectorizer.feature_names_, found, strict=True))}
