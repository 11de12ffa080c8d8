"""Passes counts and timings to listeners, which exist only if metrics are served."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Protocol


class Listener(Protocol):
    def count(self, job: str, stat: str) -> None: ...

    def time(self, job: str, stage: str, seconds: float) -> None: ...


listeners: list[Listener] = []
_UNTIMED = nullcontext()


def count(job: str, stat: str) -> None:
    for listener in listeners:
        listener.count(job, stat)


def counting(job: str, own: Callable[[str], None]) -> Callable[[str], None]:
    """Wrap a counter of stats so that the listeners get each count too."""

    def both(stat: str) -> None:
        own(stat)
        count(job, stat)

    return both


def timing(job: str, stage: str) -> AbstractContextManager[None]:
    return _timed(job, stage) if listeners else _UNTIMED


@contextmanager
def _timed(job: str, stage: str) -> Iterator[None]:
    started = time.perf_counter()
    try:
        yield
    finally:
        for listener in listeners:
            listener.time(job, stage, time.perf_counter() - started)
