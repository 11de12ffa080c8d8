"""The URLs of web archives, such as the Wayback Machine."""

from __future__ import annotations

import re
from collections.abc import Sequence
from urllib.parse import unquote

from kyas.documents import Link
from kyas.utils.urls import host_of, normalise, site_of

_ARCHIVE = re.compile(
    r"(?:web\.|wayback\.|www\.)?(?:archive\.(?:org/web|today|is|ph|md|li|fo|vn)|archive-it\.org"
    r"|webcitation\.org|ghostarchive\.org|perma\.cc|arquivo\.pt/wayback)/"
)
_CAPTURED = re.compile(r"/\d{4}[\d.*-]*(?:[a-z]{2}_)?/(?!\d+/)(https?:/+)?(.+)|[?&]url=([^&]+)")
_WAYBACK_TIME = re.compile(r"(?<=archive\.org/web/)\d+(?=/)")
_WAYBACK_FRAME = re.compile(r"archive\.org/web/\d+if_/")


def archived_original(url: str) -> str | None:
    """The URL that a web archive's URL spells out."""
    if not (archive := _archive(url)) or not (match := _CAPTURED.search(url, archive)):
        return None
    if match[3]:
        return normalise(unquote(match[3]))
    scheme = "https" if (match[1] or "").startswith("https") else "http"
    original = normalise(f"{scheme}://{match[2]}")
    return original if original and "." in host_of(original) else None


def out_of_archive(url: str, links: Sequence[Link]) -> Sequence[Link]:
    """A page's links. An archive points those of a copy to itself, and they are led back to the
    live web; its own pages and the other captures of the same page are left out."""
    if not _archive(url):
        return links
    own, found = archived_original(url), {}
    for link in links:
        original = archived_original(link.url)
        if original is None:
            if site_of(link.url) != site_of(url):
                found[link.url] = link
        elif original != own:
            found[original] = link._replace(url=original)
        elif _WAYBACK_FRAME.search(link.url):  # the file itself, if the page only frames it
            found[link.url] = link
    return [*found.values()]


def is_archived(url: str) -> bool:
    return bool(_archive(url))


def unframed(url: str) -> str:
    """The Wayback Machine puts a PDF into a frame, unless `id_` asks for the file itself."""
    return _WAYBACK_TIME.sub(r"\g<0>id_", url, 1)


def _archive(url: str) -> int:
    """Where the path of a capture begins; 0 if the URL is no web archive's."""
    match = _ARCHIVE.match(url, url.find("//") + 2)
    return match.end() - 1 if match else 0
