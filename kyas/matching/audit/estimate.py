"""Estimates the share of wrong entries from a sample that favours doubtful ones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_Z = 1.959964  # for 95%


@dataclass(frozen=True)
class ErrorRate:
    labelled: int
    wrong: int
    rate: float
    low: float
    high: float
    effective_size: float  # of a plain random sample that would say as much


def error_rate(labels: Sequence[tuple[bool, float]]) -> ErrorRate | None:
    """Estimate the rate from pairs of whether an entry is wrong and its chance of being drawn.

    The interval is Wilson's, at Kish's effective sample size."""
    if not labels:
        return None
    total = sum(1 / chance for _, chance in labels)
    rate = sum(1 / chance for wrong, chance in labels if wrong) / total
    size = total**2 / sum(1 / chance**2 for _, chance in labels)
    wrong = sum(wrong for wrong, _ in labels)
    return ErrorRate(len(labels), wrong, rate, *wilson(rate, size), size)


def wilson(rate: float, size: float) -> tuple[float, float]:
    spread = _Z**2 / size
    centre = (rate + spread / 2) / (1 + spread)
    half = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return max(centre - half, 0.0), min(centre + half, 1.0)
