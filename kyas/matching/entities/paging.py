"""Cuts long results into pages."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from kyas.errors import InputError

T = TypeVar("T")

LIMIT = 50
_MAX = 10**9


@dataclass(frozen=True)
class Paged(Generic[T]):
    items: list[T]
    total: int
    offset: int


def check(offset: int, limit: int) -> None:
    for name, number in (("offset", offset), ("limit", limit)):
        if not 0 <= number <= _MAX:
            raise InputError(f"the {name} should be from 0 to {_MAX:,}, not {number}")


def page_of(items: list[T], offset: int, limit: int) -> Paged[T]:
    check(offset, limit)
    return Paged(items[offset : offset + limit], len(items), offset)
