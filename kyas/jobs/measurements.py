"""What a shape must hold to for its records to be points of a series."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from kyas.errors import suggestion
from kyas.jobs.schema import InvalidAtError

if TYPE_CHECKING:
    from kyas.jobs.properties import Property
    from kyas.jobs.shapes import Shape


def measurement_keys(shape: Shape) -> dict[str, Any]:
    """Those that are set, for the fingerprint."""
    return shape.model_dump(include={"time", "observation", "of"}, exclude_defaults=True)


def check_measurement(shape: Shape) -> None:
    _check_time(shape)
    _check_of(shape)
    untimed = "events need the shape's `time`, or `observation: true`"
    if shape.of and not shape.gives_events:
        raise InvalidAtError(untimed, "of")
    for name, prop in shape.properties.items():
        if not prop.tag:
            continue
        if name == shape.time:
            raise InvalidAtError(
                "the `time` of an event cannot be a tag", "properties", name, "tag"
            )
        if many := _why_not_one_value(prop):
            raise InvalidAtError(f"a tag is one value, and {many}", "properties", name, "tag")
        if not shape.gives_events:
            raise InvalidAtError(untimed, "properties", name, "tag")


def _check_time(shape: Shape) -> None:
    if shape.time is None:
        return
    if (prop := shape.properties.get(shape.time)) is None:
        hint = suggestion(shape.time, shape.properties)
        hint = hint or "; for the time of the fetch, say `observation: true`"
        raise InvalidAtError(f"no such property{hint}", "time")
    if prop.type not in {"date", "datetime"}:
        message = f"should name a date or a datetime, and {shape.time!r} is of type {prop.type}"
        raise InvalidAtError(message, "time")


def _check_of(shape: Shape) -> None:
    if shape.of is None or shape.of in shape.relations:
        return
    if (prop := shape.properties.get(shape.of)) is None:
        hint = suggestion(shape.of, [*shape.properties, *shape.relations])
        raise InvalidAtError(f"no such property or relation{hint}", "of")
    if prop.type != "entity":
        message = f"should name one entity, and {shape.of!r} is of type {prop.type}"
        raise InvalidAtError(message, "of")


def _why_not_one_value(prop: Property) -> str | None:
    if prop.is_list:
        return "a list has several"
    if prop.fields:
        return "an object has several"
    if prop.type == "money":
        return "money is an amount and a currency"
    return "a page's text is free text" if prop.document == "text" else None
