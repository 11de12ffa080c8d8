"""Stores bodies, documents, images and traces in a folder or in S3."""

from __future__ import annotations

import re
import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from obstore.exceptions import BaseError, GenericError
from obstore.store import LocalStore, S3Store

from kyas.errors import InputError, StoreError
from kyas.store.outages import Outages, Patience

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

T = TypeVar("T")

DATABASES = "databases/"  # holds a folder for each database that uses a place

_ZSTD_OPTIONS: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 1,
    zstd.CompressionParameter.checksum_flag: True,
}
# obstore tells these apart in its messages alone.
_OUTAGE = re.compile(
    r"HTTP error: [^\n]*|status code: (?:5(?!07)\d\d|429)[^:\n]*|request or resp.*"
)
_REFUSAL = re.compile(r"<Code>(.*?)</Code>\s*<Message>(.*?)</Message>")


class Blobs:
    """Compressed values by key. A key is a relative path made by us, never crawled text."""

    def __init__(
        self, place: Path | str, patience: Patience | None = None, folders: Sequence[str] = ("",)
    ) -> None:
        """Open `place`, which is a folder or `s3://bucket/prefix`.

        Values are read from any of its `folders`, but written and deleted only in the first."""
        self._own = folders[0]
        self._folders = folders
        self.place = str(place)
        self.remote = "://" in self.place
        self.outages = Outages(self.place, _outage, patience if self.remote else None)
        self._folder = None if self.remote else Path(place).expanduser()
        self._store = _bucket(self.place) if self.remote else _folder(Path(place))

    @property
    def missing(self) -> str:
        """Return the message for a record whose body cannot be read."""
        setting = "KYAS_BLOBS_URL" if self.remote else "KYAS_HOME"
        return f"its body is not in {self.place}, or is damaged; is {setting} as in the crawl?"

    def put(self, key: str, value: bytes) -> None:
        self._put(key, zstd.compress(value, options=_ZSTD_OPTIONS))

    def get(self, key: str) -> bytes:
        """Return a value. Raise FileNotFoundError if it is missing or damaged."""
        try:
            return zstd.decompress(self._get(key))
        except zstd.ZstdError:
            raise FileNotFoundError(key) from None

    def delete(self, key: str) -> None:
        with suppress(FileNotFoundError):
            if self._folder:
                self._call((self._folder / self._own / key).unlink)
            else:
                self._call(lambda: self._store.delete(self._own + key))

    def copy(self, key: str, target: Blobs) -> None:
        target._put(key, self._get(key))

    def listing(self, prefix: str = "") -> Iterator[tuple[str, float]]:
        """Yield each key of our own under a prefix, with the time at which it was written."""
        return self._list(self._own, prefix)

    def readable_keys(self) -> Iterator[str]:
        """Yield every key that `get` can find, some perhaps twice."""
        return (key for folder in self._folders for key, _ in self._list(folder, ""))

    def _list(self, folder: str, prefix: str) -> Iterator[tuple[str, float]]:
        batches = iter(self._store.list(folder + prefix or None, chunk_size=1000))
        while batch := self._checked(lambda: next(batches, None)):
            for found in batch:
                key = found["path"].removeprefix(folder)
                if not key.startswith(DATABASES):
                    yield key, found["last_modified"].timestamp()

    def _put(self, key: str, packed: bytes) -> None:
        if folder := self._folder:  # obstore's threads would cost more than the write
            self._call(lambda: _write(folder / self._own / key, packed))
        else:
            self._call(lambda: self._store.put(self._own + key, packed, use_multipart=False))

    def _get(self, key: str) -> bytes:
        for folder in self._folders[:-1]:
            with suppress(FileNotFoundError):
                return self._read(folder + key)
        return self._read(self._folders[-1] + key)

    def _read(self, path: str) -> bytes:
        return self._call(lambda: bytes(self._store.get(path).bytes()))

    def _call(self, request: Callable[[], T]) -> T:
        return self._checked(lambda: self.outages.retry_until_up(request))

    def _checked(self, request: Callable[[], T]) -> T:
        try:
            return request()
        except (BaseError, OSError) as error:
            if isinstance(error, FileNotFoundError) and "NoSuchBucket" not in str(error):
                raise
            raise StoreError(f"{self.place}: {_outage(error) or _refusal(error)}") from error


class Overlay(Blobs):
    """A folder that also gives the values `below` it, which it never changes or deletes."""

    def __init__(self, place: Path | str, below: Blobs) -> None:
        super().__init__(place)
        self._below = below

    def get(self, key: str) -> bytes:
        try:
            return super().get(key)
        except FileNotFoundError:
            return self._below.get(key)


def _folder(folder: Path) -> Any:
    try:
        folder.expanduser().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from None
    return LocalStore(folder.expanduser())


def _write(file: Path, data: bytes) -> None:
    """Write a file atomically. obstore does not list a name that ends in # and digits."""
    partial = Path(f"{file}#{secrets.randbits(60)}")
    try:
        try:
            partial.write_bytes(data)
        except FileNotFoundError:
            _make_folders(file.parent)
            partial.write_bytes(data)
        partial.replace(file)
    except OSError:
        partial.unlink(missing_ok=True)
        raise


def _make_folders(folder: Path) -> None:
    """Make a folder and its missing parents, all for their owner alone."""
    if not folder.parent.exists():
        _make_folders(folder.parent)
    folder.mkdir(mode=0o700, exist_ok=True)


def _bucket(address: str) -> Any:
    """Open a bucket with the endpoint, region and keys in the usual `AWS_*` variables."""
    url = urlsplit(address)
    if url.scheme != "s3" or not re.fullmatch(r"[\w.-]+", url.netloc) or url.query:
        raise InputError("KYAS_BLOBS_URL: should be a folder, or s3://bucket/prefix with no keys")
    retries: Any = {"max_retries": 1, "retry_timeout": timedelta(seconds=5)}
    try:
        return S3Store(
            url.netloc,
            prefix=url.path.strip("/") or None,
            retry_config=retries,
            client_options={"allow_http": True},  # only an endpoint that says http:// uses it
        )
    except (BaseError, ValueError) as error:
        raise InputError(f"KYAS_BLOBS_URL: {_refusal(error)}") from None


def _outage(error: Exception) -> str | None:
    found = _OUTAGE.search(str(error)) if isinstance(error, GenericError) else None
    return found[0] if found else None


def _refusal(error: Exception) -> str:
    found = _REFUSAL.search(str(error))
    return f"{found[2]} ({found[1]})" if found else str(error).partition("\n")[0]


def trace_key(trace_id: str) -> str:
    """Return the key of a decision's trace, which is JSON."""
    return f"traces/{trace_id[:2]}/{trace_id}"
