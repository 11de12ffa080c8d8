"""Changes a local feed file so that a kill at any moment leaves it whole, or mendable."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

_HEAD_BYTES = 2000


def size_of(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Yield a file that takes the place of `path` once it is complete."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("wb") as file:
            if path.exists():
                shutil.copymode(path, partial)
            yield file
            _sync(file)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def describe_append(path: Path, content: IO[bytes]) -> dict[str, Any]:
    """Return what `undo_append` needs to know, to be stored before the append begins."""
    length = content.seek(0, os.SEEK_END)
    content.seek(0)
    head = content.read(_HEAD_BYTES)
    return {"path": str(path), "start": size_of(path), "length": length, "head": head.hex()}


def append(path: Path, content: IO[bytes]) -> None:
    content.seek(0)
    with path.open("ab") as file:
        shutil.copyfileobj(content, file)
        _sync(file)


def undo_append(path: str, start: int, length: int, head: str) -> None:
    """Cut off what an unfinished append wrote, unless someone else has written since."""
    if not start < size_of(Path(path)) <= start + length:
        return
    with Path(path).open("r+b") as file:
        file.seek(start)
        if bytes.fromhex(head).startswith(file.read(_HEAD_BYTES)):
            file.truncate(start)


def _sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())
