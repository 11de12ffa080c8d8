"""Session ids under names that no list has, known by the copies that they lead to."""

from __future__ import annotations

import re
from collections import defaultdict

from kyas.utils.urls import host_of

PROOFS = 3  # different pages that came again under another token
MAX_REMEMBERED = 200_000

_TOKEN = re.compile(
    r"(?<=[?&])(?P<name>[^=&]+)=(?=[^&]*\d)[^&]{8,}&?"
    r"|(?<=[/=(])(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){4}|(?=[a-zA-Z]*\d))[a-zA-Z0-9]{8,}(?=[/;)?]|$)"
)


class Tokens:
    """A token may as well be an article's id. Once one has told two pages apart, its kind is
    never taken for a session's."""

    def __init__(self) -> None:
        self._met: set[int] = set()
        self._copied: defaultdict[str, set[str]] = defaultdict(set)
        self._telling: set[str] = set()

    def repeats(self, url: str) -> bool:
        """Whether the URL is one that was fetched, under another session id."""
        return any(
            len(self._copied.get(kind, ())) >= PROOFS
            and kind not in self._telling
            and hash(bare) in self._met
            for kind, bare in _without_each_token(url)
        )

    def observe(self, url: str, original: str | None, *, novel: bool) -> None:
        """Take in a page, which is a copy of `original` or may have `novel` prose."""
        if len(self._met) > MAX_REMEMBERED:
            self._met.clear()
        originals = {original, *(bare for _, bare in _without_each_token(original or ""))}
        for kind, bare in _without_each_token(url):
            if bare in originals and len(self._copied[kind]) < PROOFS:
                self._copied[kind].add(bare)
            elif novel and hash(bare) in self._met:
                self._telling.add(kind)
            self._met.add(hash(bare))


def _without_each_token(url: str) -> list[tuple[str, str]]:
    """A token's kind, which is its host and parameter, and the URL without it."""
    return [
        (
            f"{host_of(url)} {token['name']}",
            (url[: token.start()] + url[token.end() :]).rstrip("?&"),
        )
        for token in _TOKEN.finditer(url, url.find("/", 8))
    ]
