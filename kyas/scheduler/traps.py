"""Detects crawler traps, such as calendars, facets, paths that repeat and session ids.

A rule that needs only the URL goes into `looks_endless`. One that learns from the fetched pages
goes into `Traps.observe` and `Traps.blocks`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from urllib.parse import SplitResult, urlsplit

from kyas.documents import Document
from kyas.utils.urls import host_of

PATIENCE = 100  # barren pages (with nothing new) in a row before a family is given up
PROBES = 50  # further pages, each with parameters that the family has not shown before
SECTION_PATIENCE = 150
SECTION_PROBES = 25  # further pages, each of a family that is not known to be barren
PROOFS = 3  # different pages that came again under another token
MAX_SEGMENTS = 24
MAX_PARAMETERS = 16
MAX_REMEMBERED = 200_000

_DIGITS = re.compile(r"\d+")
_TOKEN = re.compile(r"(?:^|&)([^=&]+)=(?=[^&]*\d)(?=[^&]*[a-zA-Z])[a-zA-Z0-9]{16,}(?:&|$)")
_SESSION_TOKEN = re.compile(
    r"(?<=[?&])(?P<name>[^=&]+)=(?=[^&]*\d)[^&]{8,}&?"
    r"|(?<=[/=(])(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){4}|(?=[a-zA-Z]*\d))[a-zA-Z0-9]{8,}(?=[/;)?]|$)"
)
_WORD = re.compile(r"\b[^\W\d]+\b")
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_SENTENCE = 40
_SUBSTANCE = 100


def looks_endless(url: str) -> bool:
    """Return whether a URL is too deep, or repeats a segment or a parameter too often."""
    if url.count("/") < 5 and url.count("&") < 3:
        return False
    parts = _split(url)
    segments = [segment for segment in parts.path.split("/") if segment]
    pairs = parts.query.split("&")
    if len(segments) > MAX_SEGMENTS or len(pairs) > MAX_PARAMETERS:
        return True
    repeats = Counter(name for name in segments if not name.isdigit())
    return max(*repeats.values(), *Counter(pairs).values(), 0) > 3


def family_of(url: str) -> str:
    """Return a key that is equal for URLs that one page template most likely makes."""
    parts = _split(url)
    if token := _TOKEN.search(parts.query):
        return f"{parts.netloc}?{token[1]}"
    segments = parts.path.split("/")[1:]
    if parts.query:
        return f"{parts.netloc}/{_DIGITS.sub('0', '/'.join(segments))}?"
    numbered = next((n for n, name in enumerate(segments) if _DIGITS.search(name)), None)
    stem = segments[:2] if numbered is None else segments[: min(numbered + 1, 3)]
    return f"{parts.netloc}/{_DIGITS.sub('0', '/'.join(stem))}"


def section_of(url: str) -> str:
    """Return the host and the first directory, or the script that takes the query."""
    parts = _split(url)
    first, slash, _ = parts.path[1:].partition("/")
    return f"{parts.netloc}/{_DIGITS.sub('0', first) if slash or parts.query else ''}"


def _split(url: str) -> SplitResult:
    """Split a URL, with an application's route as more of its path."""
    address, _, route = url.partition("#")
    return urlsplit(f"{address.rstrip('/')}/{route.lstrip('!/')}" if route else url)


@dataclass(slots=True)
class _Family:
    barren: int = 0
    shown: set[str] = field(default_factory=set)


class Traps:
    """Gives up a family of URLs that link to each other, once its pages stop yielding.

    A page yields if it has new prose, numbers aside, or leads to a page with content. A trap of
    several families, such as months that lead to days, is given up with its section. That is a
    coarser cut, so one new word keeps a section open.
    """

    def __init__(self) -> None:
        self._families: dict[str, _Family] = {}
        self._sections: Counter[str] = Counter()  # barren pages in a row
        self._seen: set[int] = set()  # prose and words
        self._session_ids = SessionIds()

    def blocks(self, url: str, parent: str | None) -> bool:
        if parent is None:
            return False
        if self._session_ids.repeats(url):
            return True
        name = family_of(url)
        section = section_of(url)
        family = self._families.get(name)
        excess = self._sections[section] - SECTION_PATIENCE
        source = family_of(parent) if family or excess >= 0 else None
        if excess >= (0 if family else SECTION_PROBES):
            return section_of(parent) == section or source in self._families
        if family is None or family.barren < PATIENCE or source != name:
            return False
        return family.barren >= PATIENCE + PROBES or _parameters(url) in family.shown

    def observe(
        self, url: str, parent: str | None, document: Document | None, original: str | None = None
    ) -> bool:
        """Learn from a first fetch, and return whether blocked URLs deserve another try.

        `document` is None for an error, and for a copy of `original`.
        """
        if len(self._seen) + len(self._families) > MAX_REMEMBERED:
            self._seen.clear()
            self._sections = Counter(dict(self._sections.most_common(1000)))
            self._families = {k: f for k, f in self._families.items() if f.barren >= PATIENCE / 2}
        prose = [b.text for b in document.blocks if b.link_share < 0.5] if document else []
        novel = self._add_unseen(_DIGITS.sub("", t[:300]) for t in prose if len(t) >= _SENTENCE)
        name = family_of(url)
        source = family_of(parent) if parent else None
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
        forgotten = [self._families.pop(key, _Family()) for key in yielding]
        reopened = [family.barren >= PATIENCE for family in forgotten]
        if document or original:
            self._session_ids.observe(url, original, novel=novel)
            fruitful = rewards or self._has_new_words(document)
            reopened.append(self._observe_section(url, parent, fruitful=fruitful))
        return any(reopened)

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
        return self._add_unseen(_WORD.findall(text))

    def _add_unseen(self, texts: Iterable[str]) -> bool:
        known = len(self._seen)
        self._seen.update(map(hash, texts))
        return len(self._seen) > known


def _parameters(url: str) -> str:
    return "&".join(sorted({pair.partition("=")[0] for pair in url.partition("?")[2].split("&")}))


class SessionIds:
    """Learns which tokens in URLs are session ids, from the copies that they lead to.

    A token may as well be an article's id, so a kind that has told two pages apart never counts.
    """

    def __init__(self) -> None:
        self._met: set[int] = set()
        self._copied: defaultdict[str, set[str]] = defaultdict(set)
        self._content_ids: set[str] = set()

    def repeats(self, url: str) -> bool:
        """Return whether the URL was fetched before, under another session id."""
        return any(
            len(self._copied.get(kind, ())) >= PROOFS
            and kind not in self._content_ids
            and hash(bare) in self._met
            for kind, bare in _without_each_token(url)
        )

    def observe(self, url: str, original: str | None, *, novel: bool) -> None:
        """Learn from a page, which is a copy of `original` or may have `novel` prose."""
        if len(self._met) > MAX_REMEMBERED:
            self._met.clear()
        originals = {original, *(bare for _, bare in _without_each_token(original or ""))}
        for kind, bare in _without_each_token(url):
            if bare in originals and len(self._copied[kind]) < PROOFS:
                self._copied[kind].add(bare)
            elif novel and hash(bare) in self._met:
                self._content_ids.add(kind)
            self._met.add(hash(bare))


def _without_each_token(url: str) -> Iterator[tuple[str, str]]:
    """Yield each token's kind, which is its host and parameter, with the URL without it."""
    for token in _SESSION_TOKEN.finditer(url, url.find("/", 8)):
        bare = url[: token.start()] + url[token.end() :]
        yield f"{host_of(url)} {token['name']}", bare.rstrip("?&")
