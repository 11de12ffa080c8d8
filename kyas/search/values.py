"""Reads a document's fields as text to search, as facet values, and as numbers to sort by."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

from kyas.documents.dates import parse_timestamp
from kyas.search.layout import Criterion, IndexLayout

SIGNAL_WEIGHT = 0.1

_LONGEST_FACET = 200
_MAIN_KEYS = ("name", "text", "ratingValue", "amount", "price", "value")


def text_at(document: Mapping[str, Any], path: str) -> str:
    return "\n".join(map(_as_text, _leaves(document, path)))


def facet_values(document: Mapping[str, Any], path: str) -> list[str]:
    texts = (_as_text(value)[:_LONGEST_FACET] for value in _leaves(document, path))
    return list(dict.fromkeys(filter(None, texts)))


def number_at(document: Mapping[str, Any], criterion: Criterion) -> float | None:
    """Return a number to rank by: a date's seconds since 1970, or 1_0010_0002 for 1.10.2."""
    value = next(_leaves(document, criterion.field), None)
    if value is None:
        return None
    try:
        if criterion.kind == "date":
            seconds = parse_timestamp(str(value))
            return None if seconds is None else int(seconds)
        if criterion.kind == "version":
            return _version(str(value))
        number = value if type(value) in {int, float} else float(value)
        return number if math.isfinite(number) else None
    except (ValueError, OverflowError):
        return None


def sort_key(document: Mapping[str, Any], layout: IndexLayout) -> list[float | None]:
    """Return the numbers to sort by. The least comes first, and None last."""
    numbers = ((number_at(document, each), each.descending) for each in layout.ranking)
    return [-number if number and descending else number for number, descending in numbers]


def signal_scores(document: Mapping[str, Any], layout: IndexLayout) -> dict[str, float]:
    """Return what ranked amounts add to a score, since BM25 scores seldom leave a tie to break."""
    amounts = {
        each.field: number_at(document, each) or 0
        for each in layout.ranking
        if each.kind == "number" and each.descending
    }
    return {name: SIGNAL_WEIGHT * math.log1p(n) for name, n in amounts.items() if n > 0}


def _leaves(value: Any, path: str) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from _leaves(item, path)
    elif isinstance(value, Mapping):
        if path:
            key, _, rest = (path, "", "") if path in value else path.partition(".")
            yield from _leaves(value.get(key), rest)
        else:
            main = next((value[key] for key in _MAIN_KEYS if value.get(key) is not None), None)
            yield from _leaves(list(value.values()) if main is None else main, "")
    elif value is not None:
        yield value


def _as_text(value: Any) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _version(text: str) -> int | None:
    match = re.search(r"(\d{1,7})(?:[.-](\d{1,4}))?(?:[.-](\d{1,4}))?", text)
    if not match:
        return None
    major, minor, patch = (int(part or 0) for part in match.groups())
    return major * 10**8 + minor * 10**4 + patch
