"""What a site calls itself."""

from __future__ import annotations

import re
from functools import lru_cache

from kyas.documents.headline import SEPARATOR, key_of

_PARTS = re.compile(rf"{SEPARATOR.pattern}|: ")
_SECTION = re.compile(
    r"(?: (?:blog|community|docs|documentation|forums?|help cent(?:er|re)|support))+$",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def own_name(site: str, declared: str | None, titled: str | None) -> str | None:
    """Without its tagline. What a title has besides the headline is as often a section, such as
    "Health", so that counts only if the domain bears it out."""
    label = key_of(site.partition(".")[0])
    parts = [part.strip(" -–—®™") for part in _PARTS.split(declared or titled or "")]
    for part in parts:
        if key_of(bare := _SECTION.sub("", part)) in (label, key_of(site)):
            return bare
    borne_out = (p for p in parts if label and key_of(p).removeprefix("the").startswith(label))
    return next(borne_out, parts[0] if declared else None)
