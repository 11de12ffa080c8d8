"""Reads the long values that points hold only references to."""

from __future__ import annotations

import json
import re
import zlib
from typing import Any

from sqlalchemy import Connection

from kyas.errors import InputError
from kyas.publishing.db import event_notes

_REFERENCE = re.compile(r"body:[0-9a-f]{32}")


def resolve(db: Connection, reference: str) -> Any:
    packed = event_notes.body(db, reference) if _REFERENCE.fullmatch(reference) else None
    if packed is None:
        raise InputError(f"{reference!r}: no stored point has this among its `references`")
    return json.loads(zlib.decompress(packed))
