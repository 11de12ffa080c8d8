"""API keys, read only from the environment and kept out of all output."""

import os
import re
from collections.abc import Collection
from urllib.parse import urlsplit

from kyas.errors import InputError
from kyas.utils.addresses import is_public, literal_address

PIECE_LENGTH = 8  # so many characters in a row give a key away
SECRET_LENGTH = 16  # a shorter key may be a placeholder and an ordinary word, such as "ollama"
MASK = "[key]"
# Names that the public DNS never has: reserved ones, and those that private networks have taken.
_PRIVATE_NAME = re.compile(
    r"[\w-]+|.*\.(test|example|invalid|local|localdomain|internal|home\.arpa|home|corp|lan|svc)",
    re.ASCII,
)


class Key:
    def __init__(self, variable: str, *, grouped: bool = False) -> None:
        """Read a key. A `grouped` one is shown to its owner with spaces that are no part of it."""
        self.variable = variable
        self._value = os.environ.get(variable, "").strip()
        if grouped:
            self._value = self._value.replace(" ", "")
        if not re.fullmatch(r"[!-~]*", self._value):
            raise InputError(f"{variable}: a key holds neither spaces nor letters outside ASCII")

    def __bool__(self) -> bool:
        return bool(self._value)

    def reveal(self) -> str:
        return self._value

    def check_url(self, url: str, plain_hosts: Collection[str]) -> None:
        """Raise if the key would cross a public network unencrypted, judging by the URL alone."""
        try:
            parts = urlsplit(url.strip())
        except ValueError:
            return  # nothing can be sent there
        host = (parts.hostname or "").removesuffix(".")
        if not (self and host) or parts.scheme != "http" or _is_private(host):
            return
        if host not in {name.lower() for name in plain_hosts}:
            raise InputError(
                f"{self.variable} would go to {host} unencrypted; use https, or add that host to "
                "KYAS_PLAIN_HTTP_HOSTS if it is on your own network"
            )

    def hide_in_reply(self, text: str) -> str:
        if len(self._value) < SECRET_LENGTH:
            return text
        return text.replace(self._value, MASK).replace(self._value.replace("/", r"\/"), MASK)

    def hide_in_error(self, text: str) -> str:
        """Mask each word that holds a piece of the key: servers echo it cut short or escaped."""
        if not self:
            return text
        starts = range(max(len(self._value) - PIECE_LENGTH, 0) + 1)
        pieces = [self._value[start : start + PIECE_LENGTH] for start in starts]
        words = (MASK if any(piece in word for piece in pieces) else word for word in text.split())
        return " ".join(words)


def _is_private(host: str) -> bool:
    if address := literal_address(host):
        return not is_public(address)
    return _PRIVATE_NAME.fullmatch(host) is not None
