"""Computes BM25 as Lucene does, so that the embedded target and OpenSearch explain it alike."""

import math

K1 = 1.2
B = 0.75


def idf(holders: int, records: int) -> float:
    return math.log(1 + (max(records - holders, 0) + 0.5) / (holders + 0.5))


def tf(freq: float, length: float, average_length: float) -> float:
    return freq / (freq + damping(length, average_length))


def damping(length: float, average_length: float) -> float:
    return K1 * (1 - B + B * length / average_length)
