"""URLs without end that lead to nothing new: calendars, facets, paths that repeat."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from kyas.documents import Document
from kyas.scheduler.session_ids import Tokens

PATIENCE = 100  # barren pages in a row before a family is given up
PROBES = 50  # further pages, each with parameters that the family has not shown before
SECTION_PATIENCE = 150
SECTION_PROBES = 25  # further pages, each of a family that is not known to be barren
MAX_SEGMENTS = 24
MAX_PARAMETERS = 16
MAX_REMEMBERED = 200_000

_DIGITS = re.compile(r"\d+")
_TOKEN = re.compile(r"(?:^|&)([^=&]+)=(?=[^&]*\d)(?=[^&]*[a-zA-Z])[a-zA-Z0-9]{16,}(?:&|$)")
_WORD = re.compile(r"\b[^\W\d]+\b")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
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


def section_of(url: str) -> str:
    """The host and the first directory, or the script that takes the query."""
    parts = urlsplit(url)
    first, slash, _ = parts.path[1:].partition("/")
    return f"{parts.netloc}/{_DIGITS.sub('0', first) if slash or parts.query else ''}"


@dataclass(slots=True)
class _Family:
    barren: int = 0
    shown: set[str] = field(default_factory=set)


class Traps:
    """Gives up a family of URLs that link to each other once its pages stop yielding. A page
    yields when it has prose not seen before, numbers aside, or leads to a page that has content.

    A trap of several families, such as months that lead to days, is given up with its section.
    That is a coarser cut, so one new word is enough to keep a section open."""

    def __init__(self) -> None:
        self._families: dict[str, _Family] = {}
        self._sections: Counter[str] = Counter()  # barren pages in a row
        self._seen: set[int] = set()  # prose and words
        self._tokens = Tokens()

    def blocks(self, url: str, parent: str | None) -> bool:
        if parent is None:
            return False
        if self._tokens.repeats(url):
            return True
        family = self._families.get(name := family_of(url))
        excess = self._sections[section := section_of(url)] - SECTION_PATIENCE
        source = family_of(parent) if family or excess >= 0 else None
        if excess >= (0 if family else SECTION_PROBES):
            return section_of(parent) == section or source in self._families
        if family is None or family.barren < PATIENCE or source != name:
            return False
        return family.barren >= PATIENCE + PROBES or _parameters(url) in family.shown

    def observe(
        self, url: str, parent: str | None, document: Document | None, original: str | None = None
    ) -> bool:
        """Take in a URL fetched for the first time, with its page unless that was an error or a
        copy of `original`. True if what was given up is worth following after all."""
        if len(self._seen) + len(self._families) > MAX_REMEMBERED:
            self._seen.clear()
            self._sections = Counter(dict(self._sections.most_common(1000)))
            self._families = {k: f for k, f in self._families.items() if f.barren >= PATIENCE / 2}
        prose = [b.text for b in document.blocks if b.link_share < 0.5] if document else []
        novel = self._is_news(_DIGITS.sub("", t[:300]) for t in prose if len(t) >= _SENTENCE)
        name, source = family_of(url), family_of(parent) if parent else None
        # The empty days of a calendar have a page's worth of text too.
        has_content = sum(map(len, prose)) >= _SUBSTANCE and not _YEAR.search(url)
        rewards = novel or (has_content and source != name)

        yielding = [name] if novel else []
        if source and rewards:
            yielding.append(source)
        if not novel:
            family = self._families.setdefault(name, _Family())
            family.barren += 1
            if family.barren <= PATIENCE + PROBES:
                family.shown.add(_parameters(url))
        forgiven = [self._families.pop(key, _Family()).barren >= PATIENCE for key in yielding]
        if document or original:
            self._tokens.observe(url, original, novel=novel)
            fruitful = rewards or self._has_new_words(document)
            forgiven.append(self._observe_section(url, parent, fruitful=fruitful))
        return any(forgiven)

    def _observe_section(self, url: str, parent: str | None, *, fruitful: bool) -> bool:
        if not fruitful:
            source = self._families.get(family_of(parent)) if parent else None
            blamed = [url, parent] if parent and source and source.barren > 1 else [url]
            self._sections.update({section_of(page) for page in blamed})
            return False
        barren = [self._sections.pop(section_of(page), 0) for page in (url, parent or url)]
        return max(barren) >= SECTION_PATIENCE

    def _has_new_words(self, document: Document | None) -> bool:
        text = f"{document.title} {document.text}" if document else ""
        return self._is_news(_WORD.findall(text))

    def _is_news(self, texts: Iterable[str]) -> bool:
        known = len(self._seen)
        self._seen.update(map(hash, texts))
        return len(self._seen) > known


def _parameters(url: str) -> str:
    return "&".join(sorted({pair.partition("=")[0] for pair in url.partition("?")[2].split("&")}))
