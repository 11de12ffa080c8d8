"""Computes the points that the `parts.plot` macro draws."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class PlotPoint:
    time: float
    value: float
    x: float  # both in percent, from the top left
    y: float


@dataclass(frozen=True)
class Plot:
    points: list[PlotPoint]
    low: float
    high: float


def plot(series: Sequence[tuple[float, float]], span: tuple[float, float] | None = None) -> Plot:
    """Scale a non-empty series, given in time order. `span` fixes the range of the values."""
    low, high = span or (min(value for _, value in series), max(value for _, value in series))
    first, last = series[0][0], series[-1][0]
    points = [
        PlotPoint(time, value, _share(time, first, last), 100 - _share(value, low, high))
        for time, value in series
    ]
    return Plot(points, low, high)


def _share(value: float, low: float, high: float) -> float:
    return round(100 * (value - low) / (high - low), 2) if high > low else 50
