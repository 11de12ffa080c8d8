"""Values worked out from another value of the record: a year from a date, a band from a price."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from kyas.extraction.fields import patterns
from kyas.extraction.fields.values import RawValue
from kyas.items import Evidence
from kyas.jobs.properties import Property

_DURATION = re.compile(r"PT(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?")


def readings(
    name: str, prop: Property, values: Mapping[str, Any], evidence: Mapping[str, Evidence]
) -> Iterator[RawValue]:
    """The quote is that of the value it comes from."""
    path = prop.derived_from or ""
    if (source := _value_at(values, path)) is None or path not in evidence:
        return
    quote = evidence[path].quote
    if prop.bands:
        size = _size(source)
        reached = [band for band, start in prop.bands.items() if start <= size]
        if reached:
            yield RawValue([max(reached, key=prop.bands.__getitem__)], quote)
    elif prop.regexes:
        found = patterns.readings(name, prop, str(source))
        yield from (RawValue(reading.texts, quote, machine_made=True) for reading in found)
    else:
        yield RawValue([str(source)], quote, machine_made=True)


def _value_at(value: Any, path: str) -> Any:
    """Of a list, the first item."""
    for step in path.split("."):
        value = (value or {}).get(step)
        value = value[0] if isinstance(value, list) else value
    return value


def _size(value: Any) -> float:
    """A duration counts in minutes."""
    if isinstance(value, str) and (duration := _DURATION.fullmatch(value)):
        hours, minutes, seconds = (int(part or 0) for part in duration.groups())
        return 60 * hours + minutes + seconds / 60
    return float(value["amount"] if isinstance(value, dict) else value)
