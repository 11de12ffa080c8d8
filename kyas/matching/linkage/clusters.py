"""From the odds of pairs to clusters."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from heapq import heapify, heappop, heappush
from statistics import fmean

_SAMPLE = 12  # members by which a large cluster is judged


def cluster(
    pairs: Iterable[tuple[int, int]], log_odds: Callable[[int, int], float]
) -> list[list[int]]:
    """Average linkage: the likeliest clusters join first, and only while their members agree on
    the whole. So a record that resembles two strangers does not chain them together."""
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
        mean = fmean([odds_of(*sorted((x, y))) for x in left[:_SAMPLE] for y in right[:_SAMPLE]])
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
