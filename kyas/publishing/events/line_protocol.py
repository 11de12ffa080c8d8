"""Formats points as InfluxDB's line protocol, in nanoseconds."""

import json
import re
from typing import Any

from kyas.publishing.events.points import Point

# The protocol has no escape for a line break, and a terminal would obey the others.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# Nor for a backslash in a name where it would escape what follows; U+29F5 looks the same.
_ESCAPING = re.compile(r'\\(?=[\\,= "]|$)')


def line_of(point: Point) -> str:
    fields = {"source_url": point.source_url} | point.fields
    fields |= {f"{name}_ref": reference for name, reference in point.references.items()}
    head = [_name(point.measurement.lstrip("#"), ", ")]  # `#` would start a comment
    head += (f"{_key(name)}={_name(text)}" for name, text in sorted(point.tags.items()))
    values = (f"{_key(name)}={_value(value)}" for name, value in sorted(fields.items()))
    return f"{','.join(head)} {','.join(values)} {point.time_ns}"


def _key(name: str) -> str:
    return "time_" if name == "time" else _name(name)  # InfluxDB keeps that one for itself


def _name(text: str, special: str = ",= ") -> str:
    text = _ESCAPING.sub("\u29f5", _CONTROL.sub(" ", text))
    return re.sub(f"[{special}]", r"\\\g<0>", text) or "_"


def _value(value: Any) -> str:
    if isinstance(value, bool | int | float):
        return json.dumps(value)  # without an `i`: 12 and 12.5 must be of one type
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return '"{}"'.format(re.sub(r'["\\]', r"\\\g<0>", _CONTROL.sub(" ", text)))
