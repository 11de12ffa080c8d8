"""What a model has learnt, as bytes."""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kyas.jobs.job import Job

Arrays = Sequence[NDArray[np.floating[Any]]]

_VERSION = 1  # goes up whenever terms are numbered or features are computed differently


def pack(job: Job, arrays: Arrays) -> bytes:
    data = b"".join(array.tobytes() for array in arrays)
    return _stamp(job, arrays) + zlib.compress(data, 1)


def unpack(state: bytes, job: Job, arrays: Arrays) -> None:
    """Fill the arrays in place. State that is damaged, or not made for them, is ignored."""
    stamp = _stamp(job, arrays)
    if not state.startswith(stamp):
        return
    try:
        data = zlib.decompress(state[len(stamp) :])
    except zlib.error:
        return
    if len(data) != sum(array.nbytes for array in arrays):
        return
    start = 0
    for array in arrays:
        array[...] = np.frombuffer(data, array.dtype, array.size, start).reshape(array.shape)
        start += array.nbytes


def _stamp(job: Job, arrays: Arrays) -> bytes:
    keywords = sorted({word.casefold() for word in job.topic.keywords}) if job.topic else []
    layout = [(array.dtype.str, array.shape) for array in arrays]
    return hashlib.sha256(ascii((_VERSION, keywords, layout)).encode()).digest()
