"""What a model has learnt, as bytes."""

import hashlib
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from importlib.resources.abc import Traversable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kyas.errors import InputError
from kyas.jobs.topic import Topic

Arrays = Sequence[NDArray[np.floating[Any]]]

_VERSION = 1  # goes up whenever terms are numbered or features are computed differently


def fingerprint(topic: Topic | None) -> bytes:
    """Return a hash of what a topic says and its files hold, ignoring order and case."""
    if topic is None:
        return b""
    files = (topic.example_files, topic.counter_examples, [topic.model] if topic.model else [])
    parts = (
        _folded(topic.description).split(),
        sorted(set(map(_folded, topic.keywords))),
        sorted(set(topic.example_urls)),
        [sorted(digest for source in sources for digest in _digests(source)) for sources in files],
    )
    return hashlib.sha256(ascii(parts).encode()).digest()


def pack(topic: bytes, arrays: Arrays) -> bytes:
    """Return the arrays, stamped with the fingerprint of the topic that they were learnt for."""
    data = b"".join(array.tobytes() for array in arrays)
    return _stamp(topic, arrays) + zlib.compress(data, 1)


def unpack(state: bytes, topic: bytes, arrays: Arrays) -> None:
    """Fill the arrays in place. State that is damaged, or not made for them, is ignored."""
    stamp = _stamp(topic, arrays)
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


def _stamp(topic: bytes, arrays: Arrays) -> bytes:
    layout = [(array.dtype.str, array.shape) for array in arrays]
    return hashlib.sha256(ascii((_VERSION, topic, layout)).encode()).digest()


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold())


def _digests(source: Traversable) -> Iterator[bytes]:
    try:
        if source.is_dir():
            for entry in source.iterdir():
                if not entry.name.startswith("."):
                    yield from _digests(entry)
        elif source.is_file():
            digest = hashlib.sha256()
            with source.open("rb") as file:
                while chunk := file.read(1 << 20):
                    digest.update(chunk)
            yield digest.digest()
    except OSError as error:
        raise InputError(f"{source}: {error.strerror}") from None
