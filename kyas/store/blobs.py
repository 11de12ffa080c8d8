"""Bodies and traces: values too large for a row."""

from __future__ import annotations

import zlib
from contextlib import suppress
from pathlib import Path

from obstore.exceptions import BaseError
from obstore.store import LocalStore

from kyas.errors import StoreError, describe


class Blobs:
    """Compressed values by key. A key is a relative path made by us, never crawled text."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._store = LocalStore(folder, mkdir=True)

    def put(self, key: str, value: bytes) -> None:
        try:
            self._store.put(key, zlib.compress(value, 1), use_multipart=False)
        except (BaseError, OSError) as error:
            raise StoreError(f"{self._folder}: {describe(error)}") from error

    def get(self, key: str) -> bytes:
        """Raises FileNotFoundError for a key that is not there."""
        return zlib.decompress(self._store.get(key).bytes())

    def delete(self, key: str) -> None:
        with suppress(FileNotFoundError):
            self._store.delete(key)
