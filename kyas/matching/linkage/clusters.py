"""From the odds of pairs to clusters."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from functools import cache
from heapq import heapify, heappop, heappush
from statistics import fmean

_CONFLICT = -3.0  # log-odds at which two records are clearly two things
_MANY = 0.25  # of the pairs; fewer conflicts may come from one mistyped listing
_SAMPLE = 12  # members by which a large cluster is judged


def cluster(
    pairs: Iterable[tuple[int, int]], log_odds: Callable[[int, int], float], placed: Container[int]
) -> list[list[int]]:
    """The likeliest clusters join first, and only while their members agree on the whole, so a
    record that resembles two strangers does not chain them. Where both clusters have members that
    are `placed` at an address, those alone are asked: one without may fit any branch."""
    queue = [(-odds, a, b) for a, b in pairs if (odds := log_odds(a, b)) > 0]
    known = {(a, b): -odds for odds, a, b in queue}

    @cache
    def odds_of(a: int, b: int) -> float:
        return known.get((a, b)) or log_odds(a, b)

    members = {number: [number] for pair in known for number in pair}
    heapify(queue)
    while queue:
        _, a, b = heappop(queue)
        left, right = members[a], members[b]
        if left is right:
            continue
        rows, columns = left[:_SAMPLE], right[:_SAMPLE]
        if all(exact := [[n for n in side if n in placed] for side in (rows, columns)]):
            rows, columns = exact
        mean = _agreement([[odds_of(*sorted((x, y))) for y in columns] for x in rows])
        if mean <= 0:
            continue
        if queue and (-mean, a, b) > queue[0]:  # the clusters grew, and others are likelier now
            heappush(queue, (-mean, a, b))
            continue
        if len(left) < len(right):
            left, right = right, left
        left += right
        members.update(dict.fromkeys(right, left))
    return [sorted(group) for n, group in members.items() if len(group) > 1 and group[0] == n]


def _agreement(odds: list[list[float]]) -> float:
    """Between two clusters, from the odds of each member against each of the other's. A member
    needs only one good partner, as listings vary; but if many pairs conflict, all count."""
    pairs = [value for row in odds for value in row]
    if sum(value <= _CONFLICT for value in pairs) >= _MANY * len(pairs):
        return fmean(pairs)
    return fmean([*map(max, odds), *map(max, zip(*odds, strict=True))])
