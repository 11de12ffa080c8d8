"""What makes two spellings the same name. Nothing here measures similarity."""

import unicodedata
from functools import lru_cache
from hashlib import blake2b

PERSON = "person"
MAX_LENGTH = 200

_MEANINGFUL = "&+#"  # C++ is not C#
_APOSTROPHES = "'’‘`ʼ"


def printable_line(text: str) -> str:
    """Return text on one line, without invisible characters."""
    text = " ".join(text.split())
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


@lru_cache(maxsize=16384)
def normalise(name: str) -> str:
    """Return a name without case, punctuation and ™. Accents stay: Renée is not Renee."""
    letters = unicodedata.normalize("NFKC", printable_line(name).replace("™", "")).casefold()
    return " ".join("".join(map(_plain, letters)).split())


@lru_cache(maxsize=16384)
def entity_id(kind: str, name: str) -> str:
    """Return an id that is the same in every job and store, whatever is merged later."""
    return blake2b(f"{kind}\n{normalise(name)}".encode(), digest_size=8).hexdigest()


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if character in _APOSTROPHES:
        return ""
    if character in _MEANINGFUL:
        return f" {character} "
    return character if unicodedata.category(character)[0] in "LMN" else " "
