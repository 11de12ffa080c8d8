"""Keeps secrets out of what the checks say."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from urllib.parse import unquote

from kyas.config import Config
from kyas.utils.formatting import printable

MASK = "***"
_SECRET_NAME = re.compile(r"KEY|SECRET|TOKEN$|PASSWORD")
_IN_ADDRESS = re.compile(r"(?<=://)[^\s/]*(?=@)|(?<=password=)[^\s&]+", re.IGNORECASE)
_SHORTEST_SECRET = 6  # a shorter one would mask parts of ordinary words


def secrets_of(config: Config) -> list[str]:
    found = {value.strip() for name, value in os.environ.items() if _SECRET_NAME.search(name)}
    for login in _IN_ADDRESS.findall(" ".join(map(str, dict(config).values()))):
        if ":" in login:
            found |= {password := login.partition(":")[2], unquote(password)}
    return sorted((s for s in found if len(s) >= _SHORTEST_SECRET), key=len, reverse=True)


def hide(text: str, secrets: Sequence[str]) -> str:
    text = _IN_ADDRESS.sub(lambda found: _without_password(found[0]), text)
    for secret in secrets:
        text = text.replace(secret, MASK)
    return printable(text)


def _without_password(login: str) -> str:
    """A login of one word may be a token."""
    user, colon, _ = login.partition(":")
    return f"{user}:{MASK}" if colon else MASK
