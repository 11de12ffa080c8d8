"""The types of request fields, bounded so that any database can store their values."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Generic, TypeVar

from fastapi import Form, Query
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

T = TypeVar("T")

PAGE_SIZE = 50


def _storable(text: str) -> str:
    if "\0" in text or text.encode(errors="replace").decode() != text:
        raise ValueError("holds a NUL or invalid character")
    return text


def _pair(text: str) -> str:
    if "=" not in text:
        raise ValueError("should be NAME=VALUE")
    return text


Text = Annotated[str, Field(max_length=4000), AfterValidator(_storable)]
Number = Annotated[int, Field(ge=0, lt=2**31)]
Cursor = Annotated[int, Field(ge=0, lt=2**63)]
Offset = Annotated[int, Field(ge=0, le=10**9)]
Limit = Annotated[int, Field(ge=1, le=500)]
Texts = Annotated[tuple[Text, ...], Query(max_length=50)]
Pairs = Annotated[
    tuple[Annotated[Text, AfterValidator(_pair)], ...],
    Query(max_length=50, description="NAME=VALUE"),
]
FormText = Annotated[Text, Form()]
FormFlag = Annotated[bool, Form()]
OrBlank = BeforeValidator(lambda value: None if value == "" else value)  # as a form sends it


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class CursorPage(BaseModel, Generic[T]):
    items: list[T]
    next: int | str | None = Field(description="`cursor` for the next page; null after the last")


def paged(rows: Sequence[Any], limit: int, item: Callable[[Any], T]) -> CursorPage[T]:
    """Return one page, given up to `limit` + 1 rows that each have an `id`."""
    following = rows[limit - 1].id if len(rows) > limit else None
    return CursorPage(items=[item(row) for row in rows[:limit]], next=following)
