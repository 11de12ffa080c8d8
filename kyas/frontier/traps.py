"""URLs without end that lead to nothing new: calendars, facets, paths that repeat."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from kyas.documents import Document

PATIENCE = 100  # barren pages in a row before a family is given up
PROBES = 50  # further pages, each with parameters that the family has not shown before
MAX_SEGMENTS = 24
MAX_PARAMETERS = 16
MAX_REMEMBERED = 200_000

_DIGITS = re.compile(r"\d+")
_TOKEN = re.compile(r"(?:^|&)([^=&]+)=(?=[^&]*\d)(?=[^&]*[a-zA-Z])[a-zA-Z0-9]{16,}(?:&|$)")
_SENTENCE = 40
_SUBSTANCE = 100


def looks_endless(url: str) -> bool:
    """What a relative link or a filter that adds to itself makes of a URL."""
    if url.count("/") < 5 and url.count("&") < 3:
        return False
    parts = urlsplit(url)
    segments = [segment for segment in parts.path.split("/") if segment]
    pairs = parts.query.split("&")
    if len(segments) > MAX_SEGMENTS or len(pairs) > MAX_PARAMETERS:
        return True
    repeats = Counter(name for name in segments if not name.isdigit())
    return max(*repeats.values(), *Counter(pairs).values(), 0) > 3


def family_of(url: str) -> str:
    """Equal for URLs that one page template most likely makes."""
    parts = urlsplit(url)
    if token := _TOKEN.search(parts.query):
        return f"{parts.netloc}?{token[1]}"
    segments = parts.path.split("/")[1:]
    if parts.query:
        return f"{parts.netloc}/{_DIGITS.sub('0', '/'.join(segments))}?"
    numbered = next((n for n, name in enumerate(segments) if _DIGITS.search(name)), None)
    stem = segments[:2] if numbered is None else segments[: min(numbered + 1, 3)]
    return f"{parts.netloc}/{_DIGITS.sub('0', '/'.join(stem))}"


@dataclass(slots=True)
class _Family:
    barren: int = 0
    shown: set[str] = field(default_factory=set)


class Traps:
    """Gives up a family of URLs that link to each other once its pages stop yielding. A page
    yields when it has prose not seen before, numbers aside, or leads to a page that has content."""

    def __init__(self) -> None:
        self._families: dict[str, _Family] = {}
        self._prose: set[int] = set()

    def blocks(self, url: str, parent: str | None) -> bool:
        if parent is None or (family := self._families.get(name := family_of(url))) is None:
            return False
        if family.barren < PATIENCE or family_of(parent) != name:
            return False
        return family.barren >= PATIENCE + PROBES or _parameters(url) in family.shown

    def observe(self, url: str, parent: str | None, document: Document | None) -> bool:
        """Take in a URL fetched for the first time, with its page unless that was an error or a
        duplicate. True if a family that was given up is worth following after all."""
        if len(self._prose) + len(self._families) > MAX_REMEMBERED:
            self._prose.clear()
            self._families = {k: f for k, f in self._families.items() if f.barren >= PATIENCE / 2}
        prose = [b.text for b in document.blocks if b.link_share < 0.5] if document else []
        unseen = {hash(_DIGITS.sub("", text[:300])) for text in prose if len(text) >= _SENTENCE}
        unseen -= self._prose
        self._prose |= unseen

        name, source = family_of(url), family_of(parent) if parent else None
        yielding = [name] if unseen else []
        if source and source != name and (unseen or sum(map(len, prose)) >= _SUBSTANCE):
            yielding.append(source)
        if not unseen:
            family = self._families.setdefault(name, _Family())
            family.barren += 1
            if family.barren <= PATIENCE + PROBES:
                family.shown.add(_parameters(url))
        forgiven = [self._families.pop(key, _Family()) for key in yielding]
        return any(family.barren >= PATIENCE for family in forgiven)


def _parameters(url: str) -> str:
    return "&".join(sorted({pair.partition("=")[0] for pair in url.partition("?")[2].split("&")}))
