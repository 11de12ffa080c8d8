"""Recognises Wikipedia's text: on its own hosts, on mirrors, and pasted into other pages."""

import re
from collections.abc import Iterable

from kyas.documents import Document
from kyas.documents.web_archives import archived_original
from kyas.jobs.seeding import Wikipedia
from kyas.jobs.vocabulary import alphanumeric_key
from kyas.utils.urls import host_of

MIRRORS = (
    "alchetron.com",
    "dbpedia.org",
    "wiki2.org",
    "wikibrief.org",
    "wikimili.com",
    "wikiwand.com",
    "wikizero.com",
)
ATTRIBUTIONS = (
    "From Wikipedia, the free encyclopedia",
    "This article uses material from the Wikipedia article",
    "This article is issued from Wikipedia",
    "This page is based on the Wikipedia article",
    "This page uses content from Wikipedia",
)
SOURCE_WORDS = ("source", "sources")

_CLOSING_BLOCKS = 3  # further up, "Source: Wikipedia" credits a picture
_TRACE = re.compile(r"wikip[eé]dia|mw-parser-output", re.IGNORECASE)
_NAME = re.compile(r"wikip[eé]dia", re.IGNORECASE)
# Links that come along when an article is copied, and that nobody would write.
_LEFTOVERS = (
    '[href*="wikipedia.org/"][href*="redlink=1"], '
    '[href*="wikipedia.org/"][href*="action=edit"][href*="section="], '
    '.Z3988[title*="wikipedia.org%3A"], '
    '.printfooter [href*="wikipedia.org/"]'
)
_FOOTNOTES = 'a[href*="wikipedia.org/"][href*="#cite_note"]'


def is_wikipedia(url: str) -> bool:
    return _is_within(url, ["wikipedia.org"])


class Mirrors:
    def __init__(self, settings: Wikipedia) -> None:
        self._unwanted = settings.references_only
        self._hosts = ["wikipedia.org", *MIRRORS, *settings.mirrors]
        self._attributions = tuple(map(alphanumeric_key, (*ATTRIBUTIONS, *settings.attributions)))
        words = "|".join(map(re.escape, (*SOURCE_WORDS, *settings.source_words)))
        self._source_line = re.compile(
            rf"\W*(?:{words})\W+(?:https?://)?(?:[\w-]+\.)*{_NAME.pattern}\S*(?: \S+){{0,4}}",
            re.IGNORECASE,
        )

    def objection(self, document: Document) -> str | None:
        """Return why the job may keep nothing of a page; None if it may."""
        sign = self._sign_in(document) if self._unwanted else None
        return f"Wikipedia's text, by its {sign}" if sign else None

    def _sign_in(self, document: Document) -> str | None:
        # A mere link to Wikipedia, or a mention of it, is no sign.
        if self._serves(document.url):
            return "host"
        if not _TRACE.search(document.html):
            return None
        if _has_markup(document):
            return "markup"
        return "attribution" if self._has_credit(document) else None

    def _serves(self, url: str) -> bool:
        translated = host_of(url).endswith("-wikipedia-org.translate.goog")
        return translated or _is_within(archived_original(url) or url, self._hosts)

    def _has_credit(self, document: Document) -> bool:
        lines = (line for line in document.visible_text.split("\n") if _NAME.search(line))
        if any(alphanumeric_key(line).startswith(self._attributions) for line in lines):
            return True
        closing = document.blocks[-_CLOSING_BLOCKS:]
        return any(self._source_line.fullmatch(block.text) for block in closing)


def _has_markup(document: Document) -> bool:
    tree = document.tree
    if is_wikipedia(document.canonical or "") or tree.css_first(_LEFTOVERS):
        return True
    if any(re.fullmatch(r"\[\w+\]", link.text(strip=True)) for link in tree.css(_FOOTNOTES)):
        return True
    tagline = tree.css_first("#siteSub")
    if tagline and _NAME.search(tagline.text()):
        return True
    # Other wikis have the parser's markup too, but they run MediaWiki themselves.
    own_wiki = "MediaWiki" in document.meta.get("generator", "") or "load.php" in document.html
    return not own_wiki and bool(tree.css_first('.mw-parser-output [id^="cite_note"]'))


def _is_within(url: str, domains: Iterable[str]) -> bool:
    return f".{host_of(url)}".endswith(tuple(f".{domain}" for domain in domains))
