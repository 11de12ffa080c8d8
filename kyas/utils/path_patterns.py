"""Path patterns, which put the pages of one part of a site together.

`/blog/*` stands for `/blog` and all below it, in any language. `{date}` stands for a run of
segments that spell a date, and `{id}` for a number or a code. `/*` takes what is left.
"""

import re
from collections.abc import Container, Sequence

ANY = "/*"
DATE, ID = "{date}", "{id}"

# Left out: codes that more often name a section, such as `go`, `my`, `so` and `to`.
_LANGUAGES = (
    "am|ar|at|au|az|be|bg|bn|br|bs|ca|ch|cn|cs|cy|cz|da|de|dk|el|en|es|et|eu|fa|fi|fil|fr|ga|gl|gu|he|hi"
    "|hr|hu|hy|id|is|it|ja|jp|jv|ka|kk|km|kn|ko|kr|lt|lv|mk|mn|mr|ms|nb|ne|nl|nn|no|pl|pt|ro|ru|se"
    "|si|sk|sl|sq|sr|su|sv|sw|ta|te|th|tl|tr|tw|ua|uk|ur|us|uz|vi|zh"
)
_LANGUAGE = re.compile(
    rf"(?:{_LANGUAGES})(?:[-_](?:han[st]|latn|cyrl))?(?:[-_](?:[a-z]{{2}}|419))?"
)
_PATH = re.compile(r"(?:[a-zA-Z]+://[^/?#]*)?([^?#]*)")
_YEAR = re.compile(r"(?:19|20)\d\d(?:-?[01]\d(?:-?[0-3]\d)?)?")
_MONTH_OR_DAY = re.compile(r"[0-3]?\d|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec")
_ID = re.compile(r"\d+|(?=.*\d)[0-9a-f]{8,}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_INDEX_FILE = re.compile(r"(?:index|default)\.(?:html?|php|aspx?)")


def segments_of(url: str) -> list[str]:
    """Return the path's segments in lower case, with no language, and dates and ids masked."""
    path = _PATH.match(url)
    assert path  # every part is optional
    parts = [part for part in path[1].lower().split("/") if part]
    parts = [part for part in parts if not _INDEX_FILE.fullmatch(part)]
    if parts and _LANGUAGE.fullmatch(parts[0]):
        # A country and then a language, as in /ch/fr/.
        del parts[: 2 if parts[1:] and _LANGUAGE.fullmatch(parts[1]) else 1]
    segments: list[str] = []
    for part in parts:
        if segments[-1:] == [DATE] and _MONTH_OR_DAY.fullmatch(part):
            continue
        if _YEAR.fullmatch(part):
            segments.append(DATE)
        else:
            segments.append(ID if _ID.fullmatch(part) else part)
    return segments


def pattern_from(segments: Sequence[str]) -> str:
    return "/".join(["", *segments, "*"])


def pattern_of(url: str) -> str:
    """Return the pattern of the URL's top folder, or else `ANY`."""
    segments = segments_of(url)
    return pattern_from(segments[:1]) if segments[1:] else ANY


def narrowest(url: str, patterns: Container[str]) -> str | None:
    segments = segments_of(url)
    fitting = (pattern_from(segments[:length]) for length in range(len(segments), -1, -1))
    return next((pattern for pattern in fitting if pattern in patterns), None)
