"""Finds the media type of a body, and decodes it to text."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress
from typing import Literal

from w3lib.encoding import (
    html_body_declared_encoding,
    html_encoding,
    http_content_type_encoding,
    read_bom,
    to_unicode,
)

Media = Literal["html", "text", "xml", "pdf", "other"]

_SAMPLE = 2048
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
    """Decode by the BOM, else as UTF-8 if it fits, else by the declared or detected encoding.

    w3lib's `html_to_unicode` believes a wrong label, and has deprecated its detector argument.
    """
    encoding, bom = read_bom(body)
    if encoding and bom:
        return to_unicode(body[len(bom) :], encoding)
    declared = http_content_type_encoding(content_type) or html_body_declared_encoding(body)
    if _is_utf8(body):
        encoding = "utf-8"
    elif declared and not declared.startswith("utf"):
        encoding = declared
    else:
        encoding = _detect(body) or declared or "cp1252"
    text = to_unicode(body, encoding)
    if "\ufffd" in text or (declared not in (None, encoding) and not body.isascii()):
        problems["charset"] += 1
    return text


def _is_utf8(body: bytes) -> bool:
    """Return whether the body is UTF-8, but for a few stray bytes."""
    if b"\0" in body[:4] or b"\x1b$" in body:  # UTF-16 and ISO-2022 would pass for it
        return False
    with suppress(UnicodeDecodeError):
        body.decode()
        return True
    text = body.decode(errors="ignore")
    stray_bytes = len(body) - len(text.encode())
    return len(text) - len(text.encode("ascii", "ignore")) >= 2 * stray_bytes


def _detect(body: bytes) -> str | None:
    import chardet

    # ISO 8859-15 is rare, and would turn the ½ of Windows-1252 into œ.
    guess = chardet.detect(body, prefer_superset=True, exclude_encodings=["iso8859-15"])
    is_likely = guess["confidence"] >= 0.1 or guess["encoding"] == "Windows-1252"
    return guess["encoding"] if is_likely else html_encoding(None, body)  # a browser's guess
