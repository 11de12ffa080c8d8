"""The NATS subject of a series."""

from __future__ import annotations

import unicodedata
from hashlib import blake2b

from kyas.extraction.entities.names import normalise

ROOT = "events"
UNKNOWN = "_"  # in place of an entity that the page does not name
MAX_TOKEN = 120


def subject_of(job: str, measurement: str, *of: str | None) -> str:
    """`of` is the name of the entity, if the measurement has one."""
    entity = [token(normalise(name).replace(" ", "_")) if name else UNKNOWN for name in of]
    return ".".join([ROOT, token(job), token(measurement), *entity])


def token(text: str) -> str:
    """Different texts give different tokens, none with a dot, a space or a wildcard."""
    spelt = "".join(map(_spelt, text)) or UNKNOWN
    if len(spelt) <= MAX_TOKEN:
        return spelt
    return f"{spelt[: MAX_TOKEN - 17]}~{blake2b(spelt.encode(), digest_size=8).hexdigest()}"


def _spelt(character: str) -> str:
    if character in "-_" or unicodedata.category(character)[0] in "LMN":
        return character
    return "".join(f"%{byte:02X}" for byte in character.encode(errors="surrogatepass"))
