"""Reads the URLs of web archives, such as the Wayback Machine."""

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
    """Return the original URL that a web archive's URL contains."""
    start = _capture_start(url)
    match = _CAPTURED.search(url, start) if start else None
    if not match:
        return None
    if match[3]:
        return normalise(unquote(match[3]))
    scheme = "https" if (match[1] or "").startswith("https") else "http"
    original = normalise(f"{scheme}://{match[2]}")
    return original if original and "." in host_of(original) else None


def live_links(url: str, links: Sequence[Link]) -> Sequence[Link]:
    """Point an archived page's links back to the live web.

    Links to the archive's own pages and to other captures of the same page are dropped.
    """
    if not _capture_start(url):
        return links
    own = archived_original(url)
    found = {}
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
    return bool(_capture_start(url))


def raw_capture_url(url: str) -> str:
    """Add `id_` to a Wayback URL, to get a PDF itself and not a frame around it."""
    return _WAYBACK_TIME.sub(r"\g<0>id_", url, 1)


def _capture_start(url: str) -> int:
    """Return where the path of a capture begins, or 0 if the URL is no archive's."""
    match = _ARCHIVE.match(url, url.find("//") + 2)
    return match.end() - 1 if match else 0
