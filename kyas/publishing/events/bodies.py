"""Long values stay in the store, and a point holds a reference to each."""

from __future__ import annotations

import json
import re
import zlib
from hashlib import blake2b
from typing import Any

from sqlalchemy import Connection

from kyas.errors import InputError
from kyas.publishing.db import event_notes

_REFERENCE = re.compile(r"body:[0-9a-f]{32}")


def pack(value: Any) -> tuple[str, bytes]:
    """The reference comes from the content, so it still holds once the page has changed."""
    data = json.dumps(value, ensure_ascii=False).encode(errors="replace")
    return f"body:{blake2b(data, digest_size=16).hexdigest()}", zlib.compress(data, 1)


def resolve(db: Connection, reference: str) -> Any:
    packed = event_notes.body(db, reference) if _REFERENCE.fullmatch(reference) else None
    if packed is None:
        raise InputError(f"{reference!r}: no stored point has this among its `references`")
    return json.loads(zlib.decompress(packed))
