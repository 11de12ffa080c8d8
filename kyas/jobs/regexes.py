"""Runs a job's regular expressions so that none can hang a crawl."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

import regex

TIMEOUT = 0.5  # seconds, for one pattern on one text
URL_TIMEOUT = 0.1

_HUGE_COUNT = regex.compile(r"(?<!\\)\{[1-9]\d{5}")  # compiling writes out each repeat


class SlowRegexError(Exception):
    def __init__(self, pattern: str) -> None:
        super().__init__(f"the regex {pattern[:60]!r} was stopped after {TIMEOUT} s")


def find_all(pattern: str, text: str) -> list[regex.Match[str]]:
    try:
        return list(compile_regex(pattern).finditer(text, timeout=TIMEOUT, concurrent=_long(text)))
    except TimeoutError:
        raise SlowRegexError(pattern) from None


def matches_any(patterns: Iterable[str], text: str) -> bool:
    return any(find_all(pattern, text) for pattern in patterns)


def matches_url(patterns: Iterable[str], url: str) -> bool:
    """Return whether any pattern matches a URL. One that times out does not match."""
    for pattern in patterns:
        with suppress(TimeoutError):
            if compile_regex(pattern).search(url, timeout=URL_TIMEOUT, concurrent=False):
                return True
    return False


def _long(text: str) -> bool:
    """Return whether a text is long enough to be worth releasing the GIL for."""
    return len(text) > 2000


@lru_cache(maxsize=1024)
def compile_regex(pattern: str) -> regex.Pattern[str]:
    if _HUGE_COUNT.search(pattern):
        raise ValueError("a repeat count should be under 100,000")
    try:
        return regex.compile(pattern, regex.MULTILINE)
    except (regex.error, RecursionError) as error:
        raise ValueError(f"not a regular expression: {error}") from None
