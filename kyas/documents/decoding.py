"""What kind of thing a body is, and its text."""

from __future__ import annotations

import re
from collections import Counter
from contextlib import suppress
from typing import Literal

from w3lib.encoding import read_bom, resolve_encoding

Media = Literal["html", "text", "xml", "pdf", "other"]

_SAMPLE = 2048
_HTML_START = re.compile(r"<(?:!doctype\s+html|html|head|body)\b", re.IGNORECASE)
_HTML_TAG = re.compile(
    r"<(?:meta|title|script|div|p|h[1-6]|a|br|table|ul|article|main)\b", re.IGNORECASE
)
_FEED_ROOT = re.compile(r"<(?:urlset|sitemapindex|rss|feed|rdf:RDF)[\s>]")
_PROLOGUE = re.compile(r"(?:\s+|<\?.*?>|<!--.*?-->)*+", re.DOTALL)
_CONTROL = re.compile(r"[\x01-\x08\x0b\x0e-\x1a\x1c-\x1f]")
_CHARSET = re.compile(r"charset\s*=\s*[\"']?\s*([\w:.-]+)", re.IGNORECASE)
_DECLARATION = re.compile(
    rb"<!--.*?(?:-->|\Z)|<script\b.*?(?:</script|\Z)"
    rb"|<(?:meta\b[^<>]*?charset|\?xml\b[^<>]*?encoding)\s*=\s*[\"']?\s*([\w:.-]+)",
    re.IGNORECASE | re.DOTALL,
)
_RUN_OF_HIGH_BYTES = re.compile(rb"[\x80-\xff]{3}")
_USUAL_ON_THE_WEB = ("cp1252", "cp1251", "cp1250", "gb18030", "cp932", "euc_jp", "cp949", "big5")
_MARKUP = re.compile(rb"<[^<>]*>")


def sniff(body: bytes, content_type: str) -> Media:
    """The bytes decide where they are clear, since servers mislabel; else the header does."""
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
    """The text by BOM, header, declaration, UTF-8, detection: the first that the bytes bear out."""
    encoding, bom = read_bom(body)
    if encoding and bom:
        return body[len(bom) :].decode(encoding, "replace")
    if wide := _wide_encoding(body):
        return body.decode(wide, "replace")
    if body.isascii() and b"\x1b$" not in body:
        return body.decode("ascii")
    declared = _declared_encodings(body, content_type)
    # Other encodings all but never give valid UTF-8, so it outranks a declaration.
    if not body.isascii() and (text := _decoded(body, "utf-8")) is not None:
        if "\ufffd" in text or declared[:1] not in ([], ["utf-8"]):
            problems["charset"] += 1
        return text
    for rank, name in enumerate(declared):
        if (text := _decoded(body, name)) is not None:
            if rank:
                problems["charset"] += 1
            return text
    if declared:
        problems["charset"] += 1
    return body.decode(_detect(body), "replace")


def _wide_encoding(body: bytes) -> str | None:
    """UTF-16 or UTF-32 without a BOM, known by the zero bytes of the opening markup."""
    if b"\0" in body[:4]:
        for name in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
            start = body[:16].decode(name, "replace")
            if start.isascii() and "\0" not in start:
                return name
    return None


def _declared_encodings(body: bytes, content_type: str) -> list[str]:
    labels = _CHARSET.findall(content_type)
    if in_markup := next((m[1] for m in _DECLARATION.finditer(body) if m[1]), None):
        labels.append(in_markup.decode())
    names = filter(None, map(resolve_encoding, labels))
    return [name for name in names if not name.startswith(("utf-16", "utf-32"))]


def _decoded(body: bytes, encoding: str) -> str | None:
    """The text, unless the bytes contradict the encoding. A few stray bytes do not."""
    with suppress(LookupError, ValueError):
        text = body.decode(encoding, "replace")
        if "\ufffd" not in text:
            return text
        faults = text.count("\ufffd") - body.count("\ufffd".encode())
        sound = len(text) - len(text.encode("ascii", "ignore")) - faults
        if sound >= faults * (2 if encoding == "utf-8" else 50):
            return text
    return None


def _detect(body: bytes) -> str:
    # Lone accents and quotation marks are too little to go on, and nearly always Western.
    if not body.isascii() and not _RUN_OF_HIGH_BYTES.search(body):
        return "cp1252"
    from charset_normalizer import from_bytes

    matches = from_bytes(_MARKUP.sub(b" ", body), preemptive_behaviour=False)
    if (best := matches.best()) is None:
        return "cp1252"
    as_good = {
        name
        for match in matches
        if match.chaos <= best.chaos and match.coherence >= best.coherence - 0.1
        for name in match.could_be_from_charset
    }
    return next((name for name in _USUAL_ON_THE_WEB if name in as_good), best.encoding)
