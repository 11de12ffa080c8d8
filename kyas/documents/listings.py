"""Recognises sitemaps and feeds by their bytes, and reads them."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from html import unescape
from itertools import islice
from typing import TypeVar
from urllib.parse import urljoin

from lxml import etree

from kyas.documents.dates import parse_timestamp
from kyas.documents.decoding import decode
from kyas.documents.layout import tidy
from kyas.documents.limits import MAX_ENTRY_MARKS, MAX_LISTED, MAX_LISTING_BYTES
from kyas.utils.urls import normalise

T = TypeVar("T")

GZIP_MAGIC = b"\x1f\x8b"

_CHUNK = 1 << 14
_ROOT = re.compile(
    r"(?:[^<]+|<\?.*?>|<!--.*?-->|<!DOCTYPE(?:[^\[>]*\[.*?\]\s*>|[^>]*>)|</?(?:br|b)\b[^>]*>)*+"
    r"<((?:[\w-]+:)?)(urlset|sitemapindex|rss|RDF|feed)(?=[\s>/])([^>]*)",
    re.DOTALL,
)
_ENTRY_TAGS = {"rss": "item", "RDF": "item", "feed": "entry"}
_LITERAL = r"<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)"
_BARE_AMPERSAND = re.compile(
    rf"({_LITERAL})|&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)", re.DOTALL
)
_XML_BASE = "{http://www.w3.org/XML/1998/namespace}base"
_STATED_BASE = re.compile(r"xml:base\s*=\s*[\"']([^\"']*)")
_DATE_TAGS = ("lastmod", "updated", "modified", "pubdate", "date", "published", "issued")
_LINE = re.compile(r"\S[^\r\n]*")
_URL_LINE = re.compile(r"https?://\S+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class ListingEntry:
    url: str
    modified: float | None = None  # seconds since the epoch
    title: str = ""


@dataclass(slots=True)
class Listing:
    pages: list[ListingEntry] = field(default_factory=list)
    listings: list[ListingEntry] = field(default_factory=list)  # further sitemaps
    problems: Counter[str] = field(default_factory=Counter)


def read_listing(url: str, body: bytes, max_size: int = MAX_LISTING_BYTES) -> Listing | None:
    """Read the first `max_size` unpacked bytes. Return None for no sitemap or feed."""
    listing = Listing()
    whole = True
    if body.startswith(GZIP_MAGIC):
        body, whole = gunzip(body, max_size)
    whole = whole and len(body) <= max_size
    if not whole:
        listing.problems["truncated_listing"] = 1
    text = decode(body[:max_size], "", listing.problems)
    del body  # unpacked, it may be as large as the text
    if root := _ROOT.match(text):
        _read_xml(listing, url, text, root)
    elif not _read_lines(listing, text if whole else text.rpartition("\n")[0]):
        return None
    return listing


def gunzip(data: bytes, limit: int) -> tuple[bytes, bool]:
    """Return up to `limit` unpacked bytes, and whether that was all and undamaged."""
    unpacked = bytearray()
    stream = zlib.decompressobj(31)
    with suppress(zlib.error):
        for start in range(0, len(data), _CHUNK):
            chunk = data[start : start + _CHUNK]
            while chunk:
                if stream.eof:
                    stream = zlib.decompressobj(31)
                unpacked += stream.decompress(chunk, limit + 1 - len(unpacked))
                if len(unpacked) > limit:
                    del unpacked[limit:]  # a slice would be one more copy
                    return bytes(unpacked), False
                chunk = stream.unused_data.lstrip(b"\0\r\n")
    return bytes(unpacked), stream.eof


def _within_limit(entries: Iterator[T], problems: Counter[str]) -> Iterator[T]:
    yield from islice(entries, MAX_LISTED)
    if next(entries, None) is not None:
        problems["truncated_listing"] = 1


def _read_lines(listing: Listing, text: str) -> bool:
    found = _within_limit(_LINE.finditer(text), listing.problems)
    lines = [line[0].rstrip() for line in found if line[0][0] != "#"]
    urls = list(filter(None, map(normalise, filter(_URL_LINE.fullmatch, lines))))
    listing.pages += map(ListingEntry, urls)
    listing.problems.update(["malformed_entry"] * (len(lines) - len(urls)))
    return bool(urls) and 2 * len(urls) >= len(lines)


def _read_xml(listing: Listing, url: str, text: str, root: re.Match[str]) -> None:
    prefix, kind, attributes = root.groups()
    if stated := _STATED_BASE.search(attributes):
        url = normalise(stated[1], url) or url
    is_feed = kind in _ENTRY_TAGS
    names = _ENTRY_TAGS[kind] if is_feed else "url|sitemap"
    parser = etree.XMLParser(recover=True, resolve_entities=False, no_network=True)
    entries = _entries(text, root.end(), rf"(?:{prefix})?({names})", listing.problems)
    for name, markup in _within_limit(entries, listing.problems):
        if markup.count("<") + markup.count("&") > MAX_ENTRY_MARKS:
            listing.problems["oversized_entry"] += 1
            continue
        try:
            listed = _read_entry(_parse_entry(markup, parser), url, is_feed)
        except (etree.LxmlError, ValueError):
            listed = None
        if listed is None:
            listing.problems["malformed_entry"] += 1
        elif name == "sitemap" or kind == "sitemapindex":
            listing.listings.append(listed)
        else:
            listing.pages.append(listed)


def _entries(text: str, start: int, tag: str, problems: Counter[str]) -> Iterator[tuple[str, str]]:
    """Yield each entry's name and markup, cut out so that a fault cannot reach the next."""
    opened: re.Match[str] | None = None
    tags = re.compile(rf"{_LITERAL}|<(/?){tag}(?=[\s>])[^<>]*>", re.DOTALL)
    for match in tags.finditer(text, start):
        if match[2]:
            if opened:
                yield opened[2], text[opened.start() : match.end() if match[1] else match.start()]
            opened = None if match[1] else match
    if opened:
        problems["malformed_entry"] += 1


def _parse_entry(markup: str, parser: etree.XMLParser) -> etree._Element | None:
    if "&" in markup:
        markup = _BARE_AMPERSAND.sub(lambda match: match[1] or "&amp;", markup)
    return etree.fromstring(markup, parser)


def _read_entry(entry: etree._Element | None, base: str, is_feed: bool) -> ListingEntry | None:
    if entry is None:
        return None
    values: dict[str, str] = {}
    for child in entry.iterchildren("*"):
        name = re.split("[}:]", str(child.tag))[-1].lower()
        value = "".join(child.itertext()).strip()
        href = child.get("href") if name == "link" else None
        if href:
            alternate = child.get("rel", "alternate").lower() == "alternate"
            value = urljoin(child.get(_XML_BASE, ""), href) if alternate else ""
        elif name in ("guid", "id"):
            is_link = _URL_LINE.match(value) and child.get("isPermaLink") != "false"
            name = "guid"
            value = value if is_link else ""
        if value:
            values.setdefault(name, value)
    target = values.get("link") or values.get("guid") if is_feed else values.get("loc", entry.text)
    if not target:
        return None
    url = normalise(target, normalise(entry.get(_XML_BASE, ""), base) or base)
    if not url:
        return None
    times = (parse_timestamp(values[tag]) for tag in _DATE_TAGS if tag in values)
    modified = next(filter(None, times), None)
    return ListingEntry(url, modified, tidy(unescape(values.get("title", ""))))
