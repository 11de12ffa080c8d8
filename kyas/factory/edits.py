"""Keeps a person's changes to a generated site config, as a JSON merge patch (RFC 7386)."""

from collections.abc import Mapping
from typing import Any

_DEPTH = 4  # `groups`, a pattern, `selectors`, a property; a selector is changed as a whole


def edits_of(
    generated: Mapping[str, Any], edited: Mapping[str, Any], depth: int = _DEPTH
) -> dict[str, Any]:
    """Return the keys that differ. One that was removed has the value None."""
    edits: dict[str, Any] = dict.fromkeys(key for key in generated if key not in edited)
    for key, value in edited.items():
        before = generated.get(key)
        if value != before:
            is_nested = depth > 1 and isinstance(value, dict) and isinstance(before, dict)
            edits[key] = edits_of(generated[key], value, depth - 1) if is_nested else value
    return edits


def with_edits(
    generated: Mapping[str, Any], edits: Mapping[str, Any], depth: int = _DEPTH
) -> dict[str, Any]:
    result = dict(generated)
    for key, value in edits.items():
        if value is None:
            result.pop(key, None)
        elif depth > 1 and isinstance(value, dict):
            result[key] = with_edits(result.get(key) or {}, value, depth - 1)
        else:
            result[key] = value
    return result
