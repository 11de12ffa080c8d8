"""Scores a pair of records by its named features, with a logistic model. Both matchers use it."""

from collections.abc import Iterable, Mapping
from typing import Any

Features = Iterable[tuple[str, float]]


class Scorer:
    def __init__(self, defaults: Mapping[Any, float], overrides: Mapping[Any, float]) -> None:
        self.weights = {name: overrides.get(name, weight) for name, weight in defaults.items()}

    def log_odds(self, features: Features) -> float:
        weights = self.weights
        return weights["bias"] + sum(weights[name] * value for name, value in features)


def explain(features: Features, wording: Mapping[str, str]) -> list[str]:
    """Return a phrase for each feature: its template in `wording`, or else its name."""
    return [wording.get(name, name.replace("_", " ")).format(value) for name, value in features]
