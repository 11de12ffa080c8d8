"""Names the NATS subject of a series."""

import unicodedata
from hashlib import blake2b

from kyas.extraction.entities.names import normalise

ROOT = "events"
UNKNOWN = "_"  # in place of an entity that the page does not name
MAX_TOKEN = 120


def subject_of(job: str, measurement: str, *of: str | None) -> str:
    """Return the subject. `of` is the name of the entity, if the measurement has one."""
    entity = [token(normalise(name).replace(" ", "_")) if name else UNKNOWN for name in of]
    return ".".join([ROOT, token(job), token(measurement), *entity])


def token(text: str) -> str:
    """Escape text as a token without dots, spaces or wildcards. Different texts stay different."""
    escaped = "".join(map(_escaped, text)) or UNKNOWN
    if len(escaped) <= MAX_TOKEN:
        return escaped
    return f"{escaped[: MAX_TOKEN - 17]}~{blake2b(escaped.encode(), digest_size=8).hexdigest()}"


def _escaped(character: str) -> str:
    if character in "-_" or unicodedata.category(character)[0] in "LMN":
        return character
    return "".join(f"%{byte:02X}" for byte in character.encode(errors="surrogatepass"))
