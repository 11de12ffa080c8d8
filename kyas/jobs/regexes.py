"""A job's regular expressions: refused at load when wrong, and run so that none can hang."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

import regex
from pydantic import AfterValidator

from kyas.jobs.schema import OneOrMore

TIMEOUT = 0.5  # seconds, for one pattern on one text


class SlowRegexError(Exception):
    def __init__(self, pattern: str) -> None:
        super().__init__(f"the regex {pattern[:60]!r} was stopped after {TIMEOUT} s")


def find_all(pattern: str, text: str) -> list[regex.Match[str]]:
    try:
        return list(_compiled(pattern).finditer(text, timeout=TIMEOUT))
    except TimeoutError:
        raise SlowRegexError(pattern) from None


def matches_any(patterns: Iterable[str], text: str) -> bool:
    return any(find_all(pattern, text) for pattern in patterns)


@lru_cache(maxsize=1024)
def _compiled(pattern: str) -> regex.Pattern[str]:
    try:
        return regex.compile(pattern, regex.MULTILINE)
    except (regex.error, RecursionError) as error:
        raise ValueError(f"not a regular expression: {error}") from None


def _checked(pattern: str) -> str:
    _compiled(pattern)
    return pattern


Regexes = Annotated[list[Annotated[str, AfterValidator(_checked)]], OneOrMore]
