"""robots.txt, as RFC 9309 reads it."""

from __future__ import annotations

import codecs

MAX_BYTES = 512 * 1024
CACHE_SECONDS = 24 * 3600.0
MAX_REDIRECTS = 5


def is_unreachable(status: int) -> bool:
    """Whether the rules are unknown, so that nothing may be fetched. Any other failure means that
    there are none. A 429 asks us to wait, which is no leave to go on."""
    return status >= 500 or status == 429


def rules_text(body: bytes) -> str:
    """The lines that count: whole ones within the size limit, without a byte order mark."""
    wide = body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = body[:MAX_BYTES].decode("utf-16" if wide else "utf-8-sig", errors="replace")
    return text if len(body) <= MAX_BYTES else text.rpartition("\n")[0]
