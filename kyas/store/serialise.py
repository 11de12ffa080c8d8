"""Converts items to and from the JSON that is stored and exported."""

from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

T = TypeVar("T")


def to_json(item: object) -> dict[str, Any]:
    """Return an item's fields without `waits_for`, which has its own column."""
    kind: type = type(item)
    data: dict[str, Any] = _adapter(kind).dump_python(item, mode="json", exclude={"waits_for"})
    return data


def from_json(kind: type[T], data: dict[str, Any]) -> T:
    item: T = _adapter(cast(type, kind)).validate_python(data)
    return item


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
