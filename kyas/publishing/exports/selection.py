"""Selects the rows and the fields to export."""

import json
import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

from kyas.errors import InputError, suggestion
from kyas.publishing.exports import Row

_CONDITION = re.compile(r"\s*([^=!<>~]+?)\s*(==?|!=|<=?|>=?|!?~)\s*(.*?)\s*", re.DOTALL)
_NUMBER = re.compile(r"[-+]?\d*\.?\d+")
_OPTIONAL = {"private"}  # a store without private records has this field in no row
_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "~": operator.contains,
}


@dataclass(frozen=True)
class Condition:
    """Tests a field. It holds for a list if any item passes or, when negated, if none does."""

    field: str
    sign: str
    wanted: str
    negated: bool = False

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _CONDITION.fullmatch(text)
        if not match:
            raise InputError(f"--where {text!r}: should be FIELD=VALUE, or have != < <= > >= ~ !~")
        field, sign, wanted = match.groups()
        plain = sign.removeprefix("!").replace("==", "=")
        return cls(field, plain, wanted.casefold(), sign.startswith("!"))

    def holds(self, row: Row) -> bool:
        values = list(_leaves(value_at(row, self.field))) or [None]
        return any(map(self._fits, values)) != self.negated

    def _fits(self, value: Any) -> bool:
        test = _TESTS[self.sign]
        if value is None:
            return self.sign == "=" and self.wanted in {"", "null"}
        if type(value) in {int, float} and self.sign != "~":
            if not _NUMBER.fullmatch(self.wanted):
                return False
            return test(value, float(self.wanted))
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        return test(text.casefold(), self.wanted)


def select(
    rows: Iterable[Row], where: Sequence[Condition], fields: Sequence[str], limit: int | None = None
) -> Iterator[Row]:
    """Yield the matching rows. Rows differ, so a misspelt field is reported only after the last."""
    unseen = {*fields, *(condition.field for condition in where)} - _OPTIONAL
    seen: set[str] = set()
    taken = 0
    for row in rows:
        if taken == limit and not unseen:
            return
        if unseen:
            seen.update(_paths(row))
            unseen -= seen
        if taken != limit and all(condition.holds(row) for condition in where):
            taken += 1
            yield {name: value_at(row, name) for name in fields} if fields else row
    if seen and unseen:
        name = min(unseen)
        known = ", ".join(sorted(path for path in seen if "." not in path))
        raise InputError(f"no row has a field {name!r}{suggestion(name, seen) or f' ({known})'}")


def value_at(value: Any, path: str) -> Any:
    """Return the value at a dotted path. `citations.site` gives a list of sites."""
    if isinstance(value, list):
        return [value_at(item, path) for item in value]
    if not isinstance(value, dict):
        return None
    if path in value or "." not in path:
        return value.get(path)
    first, rest = path.split(".", 1)
    return value_at(value.get(first), rest)


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from _leaves(item)
    else:
        yield value


def _paths(value: Any) -> Iterator[str]:
    for item in _leaves(value):
        for name, inner in item.items() if isinstance(item, dict) else ():
            yield name
            yield from (f"{name}.{path}" for path in _paths(inner))
