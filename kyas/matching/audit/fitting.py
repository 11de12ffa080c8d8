"""Refits a linear model from few labels, and tests it on held-out ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer

from kyas.matching.audit.sampling import stable_random

Weights = Mapping[str, float]

HELD_OUT = 0.3
MIN_LABELS = 3  # labels of each answer, on each side


@dataclass(frozen=True)
class LabelledExample:
    group: str  # the examples of one group are all held out, or none is
    values: Mapping[str, float]
    answer: bool
    offset: float = 0.0

    def is_missed_by(self, weights: Weights) -> bool:
        score = sum(weights.get(name, 0) * value for name, value in self.values.items())
        return (self.offset + score > 0) != self.answer


@dataclass(frozen=True)
class HeldOutScore:
    """The errors are on the held-out labels, and None if there were too few labels to fit."""

    labels: int
    held_out: int
    errors_before: int | None = None
    errors_after: int | None = None
    adopted: bool = False

    def __str__(self) -> str:
        if self.errors_after is None:
            needed = (
                f"{MIN_LABELS} of each answer to learn from, and {MIN_LABELS} more to keep aside"
            )
            return f"unchanged; {self.labels:,} labels, and it needs {needed}"
        errors = f"{self.errors_before:,} errors before and {self.errors_after:,} after"
        tested = f"on the {self.held_out:,} of {self.labels:,} labels kept aside"
        return f"{'adopted' if self.adopted else 'unchanged'}; {errors}, {tested}"


def refit(
    examples: Sequence[LabelledExample],
    start: Weights,
    current: Weights,
    *,
    spread: float,
    costly: bool,
) -> tuple[HeldOutScore, Weights]:
    """Fit from `start`, and adopt the result if it makes fewer held-out errors than `current`.

    It must not miss more examples whose answer is `costly`. A group never changes sides, so no
    earlier fit has seen what is held out."""
    held_out = [example for example in examples if stable_random(example.group) < HELD_OUT]
    training = [example for example in examples if stable_random(example.group) >= HELD_OUT]
    counts = (
        sum(e.answer == yes for e in side) for side in (held_out, training) for yes in (False, True)
    )
    if min(counts) < MIN_LABELS:
        return HeldOutScore(len(examples), len(held_out)), current
    fitted = _fit(training, start, spread)
    before, after = ([e.answer for e in held_out if e.is_missed_by(w)] for w in (current, fitted))
    better = len(after) < len(before) and after.count(costly) <= before.count(costly)
    trial = HeldOutScore(len(examples), len(held_out), len(before), len(after), better)
    return trial, fitted if better else current


def _fit(examples: Sequence[LabelledExample], start: Weights, spread: float) -> Weights:
    """Fit a logistic regression with a normal prior around `start`, which scikit-learn lacks."""
    vectorizer = DictVectorizer()  # a weight without examples stays as it was
    matrix = vectorizer.fit_transform(example.values for example in examples)
    prior = np.array([start.get(name, 0.0) for name in vectorizer.feature_names_])
    offsets = np.array([example.offset for example in examples])
    answers = np.array([example.answer for example in examples], dtype=float)

    def cost(weights: Any) -> tuple[float, Any]:
        odds = offsets + matrix @ weights
        moved = (weights - prior) / spread
        loss = np.logaddexp(0, odds).sum() - answers @ odds + moved @ moved / 2
        return loss, matrix.T @ (expit(odds) - answers) + moved / spread

    found = minimize(cost, prior, jac=True, method="L-BFGS-B").x.round(3).tolist()
    return {**start, **dict(zip(vectorizer.feature_names_, found, strict=True))}
