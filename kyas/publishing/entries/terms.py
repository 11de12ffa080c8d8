"""List items that name something and say what it means, such as a cloth's motifs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from kyas.jobs.regexes import compile_regex

DASH = " — "


class DefinedTerm(NamedTuple):
    name: str
    meaning: str = ""

    def __str__(self) -> str:
        return f"{self.name}{DASH}{self.meaning}" if self.meaning else self.name


def read_term(item: str, patterns: Sequence[str]) -> DefinedTerm:
    """Split an item by the first pattern that fits all of it. Any other item is only a name."""
    matches = (compile_regex(pattern).fullmatch(item) for pattern in patterns)
    parts = next((match.groupdict() for match in matches if match), {})
    name = parts.get("name") or item
    return DefinedTerm(name[:1].upper() + name[1:], parts.get("meaning") or "")
