"""robots.txt, as RFC 9309 reads it."""

from __future__ import annotations

import codecs
import re

MAX_BYTES = 512 * 1024
CACHE_SECONDS = 24 * 3600.0
MAX_REDIRECTS = 5

_OPENING = 1500  # characters
_TOKEN = re.compile(r"[\w-]+")
_AGENT_LINE = re.compile(
    r"(^|\r)[ \t]*user-agent[ \t]*:[ \t]*([\w-]+)[^\r\n]*", re.IGNORECASE | re.MULTILINE
)


def is_unreachable(status: int) -> bool:
    """Whether the rules are unknown, so that nothing may be fetched. Any other failure means that
    there are none. A 429 asks us to wait, which is no leave to go on."""
    return status >= 500 or status == 429


def rules_text(body: bytes, agent: str) -> str:
    """The lines that count for `agent`: whole ones within the size limit, after a byte order mark
    or the remains of one."""
    wide = body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = body[:MAX_BYTES].decode("utf-16" if wide else "utf-8-sig", errors="replace")
    if len(body) > MAX_BYTES:
        text = text.rpartition("\n")[0]
    return _with_whole_tokens(text.lstrip("\ufffd"), agent)


def opening(text: str) -> str:
    """The first rules without their comments, short enough to be kept with every page."""
    lines = (line.partition("#")[0].strip() for line in text[: 8 * _OPENING].splitlines())
    return "\n".join(filter(None, lines)).replace("\0", "")[:_OPENING]


def _with_whole_tokens(text: str, agent: str) -> str:
    """Protego would take a group for `ky` as ours, and not one for `kyas/1.0`."""
    ours = _TOKEN.findall(agent.lower())
    return _AGENT_LINE.sub(
        lambda line: f"{line[1]}User-agent: {line[2] if line[2].lower() in ours else '(other)'}",
        text,
    )
