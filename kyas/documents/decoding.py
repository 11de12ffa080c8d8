"""Finds the media type of a body, and decodes it to text."""

import re
from collections import Counter
from typing import Literal

from w3lib.encoding import html_to_unicode, read_bom

Media = Literal["html", "text", "xml", "pdf", "other"]

_SAMPLE = 2048
# On text with few accents, the detector would often prefer one of these to Windows-1252.
_RARE_LATIN = (
    *("iso8859-3", "iso8859-15", "mac-iceland", "mac-latin2", "mac-roman", "mac-turkish"),
    *(f"cp{page}" for page in (437, 737, 775, 850, 852, 857, 858, 860, 861, 863, 865)),
)
_HTML_START = re.compile(r"<(?:!doctype\s+html|html|head|body)\b", re.IGNORECASE)
_HTML_TAG = re.compile(r"(?i)<(?:meta|title|script|div|p|h[1-6]|a|br|table|ul|article|main)\b")
_FEED_ROOT = re.compile(r"<(?:urlset|sitemapindex|rss|feed|rdf:RDF)[\s>]")
_PROLOGUE = re.compile(r"(?:\s+|<\?.*?>|<!--.*?-->)*+", re.DOTALL)
_CONTROL = re.compile(r"[\x01-\x08\x0b\x0e-\x1a\x1c-\x1f]")


def sniff(body: bytes, content_type: str) -> Media:
    """Return the media type. Servers mislabel, so the header counts only for unclear bytes."""
    declared = content_type.partition(";")[0].strip().lower()
    encoding, bom = read_bom(body)
    start = body[len(bom or b"") : _SAMPLE].decode(encoding or "latin-1", "replace")
    start = start.replace("\0", "").lstrip()
    if start.startswith("%PDF-"):
        return "pdf"
    root = _PROLOGUE.sub("", start, count=1)
    if _HTML_START.match(root):
        return "html"
    if _FEED_ROOT.match(root):
        return "xml"
    if len(_CONTROL.findall(start)) > 2 + len(start) // 25:
        return "other"
    return _declared_media(declared, start)


def _declared_media(declared: str, start: str) -> Media:
    if "html" in declared:
        return "html"
    if declared == "text/plain":
        return "text"
    if declared.endswith("xml") and not declared.startswith("image/"):
        return "xml"
    if declared not in ("", "application/octet-stream"):
        return "other"
    if start.startswith("<?xml"):
        return "xml"
    return "html" if _HTML_TAG.search(start) else "text"


def decode(body: bytes, content_type: str, problems: Counter[str]) -> str:
    """Decode a body by its BOM, its header, its own declaration or the detector, in that order."""
    _, text = html_to_unicode(content_type, body, auto_detect_fun=detect_encoding)
    if "\ufffd" in text:
        problems["charset"] += 1
    return text


def detect_encoding(body: bytes) -> str | None:
    """Return chardet's guess from the whole body."""
    import chardet

    guess = chardet.detect(
        body,
        max_bytes=len(body) + 1,
        prefer_superset=True,
        compat_names=False,
        exclude_encodings=("utf-7", *_RARE_LATIN),
    )
    return guess["encoding"]
