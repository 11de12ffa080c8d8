"""robots.txt, as RFC 9309 reads it."""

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
    """Return whether the rules are unknown, which forbids all. Other failures mean no rules."""
    return status >= 500 or status == 429  # being asked to wait is no permission


def is_lasting(status: int, body: bytes) -> bool:
    """Return whether an answer may be kept for later runs. A bot check or a notice may not."""
    is_html = body.lstrip(codecs.BOM_UTF8 + b" \t\r\n").startswith(b"<")
    return status in {404, 410} or (200 <= status < 300 and not is_html)


def rules_text(body: bytes, agent: str) -> str:
    """Decode the whole lines within the size limit for `agent`, without a byte order mark."""
    wide = body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = body[:MAX_BYTES].decode("utf-16" if wide else "utf-8-sig", errors="replace")
    if len(body) > MAX_BYTES:
        text = text.rpartition("\n")[0]
    return _with_whole_tokens(text.lstrip("\ufffd"), agent)


def first_rules(text: str) -> str:
    """Return the first rules without comments, short enough to store with every page."""
    lines = (line.partition("#")[0].strip() for line in text[: 8 * _OPENING].splitlines())
    return "\n".join(filter(None, lines)).replace("\0", "")[:_OPENING]


def _with_whole_tokens(text: str, agent: str) -> str:
    """Rewrite agent lines, or Protego would take `ky` for our group and not `kyas/1.0`."""
    ours = _TOKEN.findall(agent.lower())
    return _AGENT_LINE.sub(
        lambda line: f"{line[1]}User-agent: {line[2] if line[2].lower() in ours else '(other)'}",
        text,
    )
