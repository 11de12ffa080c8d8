"""Reads the text files of a job. Their encoding is never guessed."""

from importlib.resources.abc import Traversable
from pathlib import Path

from w3lib.encoding import read_bom

from kyas.errors import InputError


def read_text(file: Traversable, max_mib: int = 256) -> str:
    """Return the text of a UTF-8 or UTF-16 file, with `\\n` for every kind of line end."""
    limit = max_mib << 20
    try:
        size = file.stat().st_size if isinstance(file, Path) else 0  # 0 for a pipe too
        with file.open("rb") as stream:
            data = stream.read(limit + 1) if size <= limit else b""
    except OSError as error:
        raise InputError(f"{file}: {error.strerror or 'cannot be read'}") from None
    if max(size, len(data)) > limit:
        raise InputError(f"{file}: larger than {max_mib} MiB")
    encoding, _ = read_bom(data)
    try:
        text = data.decode(encoding or "utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{file}:{line}: not UTF-8 text; save the file as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
