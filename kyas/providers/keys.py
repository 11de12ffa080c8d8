"""API keys, read only from the environment and kept out of all output."""

import os
import re

from kyas.errors import InputError

PIECE_LENGTH = 8  # so many characters in a row give a key away
SECRET_LENGTH = 16  # a shorter key may be a placeholder and an ordinary word, such as "ollama"
MASK = "[key]"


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
