"""Writes files into a folder without touching the user's own."""

import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from kyas.errors import InputError


class Folder:
    """Knows its own text files by their first line. It names the file, so a copy is not one."""

    def __init__(self, root: Path, owner: str) -> None:
        self.root = root
        self._owner = owner

    def holds(self, name: str) -> bool:
        path = self.root / name
        label = self._label(name)
        with self._errors():
            if path.is_symlink() or not path.is_file():
                return False
            with path.open("rb") as file:
                return file.read(len(label)) == label

    def check_free(self, name: str) -> None:
        path = self.root / name
        if os.path.lexists(path) and not self.holds(name):
            raise InputError(f"{path}: not a file of {self._owner}; move it, or use another folder")

    def write(self, name: str, text: str) -> None:
        self.check_free(name)
        self.put(name, self._label(name) + b"\n" + text.encode(errors="replace") + b"\n")

    def put(self, name: str, data: bytes) -> None:
        """Write a file atomically. A file that would not change keeps its date."""
        path = self.root / name
        partial = path.with_name(f".{path.name}.{os.getpid()}")
        with self._errors():
            if path.is_file() and path.read_bytes() == data:
                return
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                partial.write_bytes(data)
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)

    def remove(self, name: str) -> None:
        if self.holds(name):
            self.delete(name)

    def delete(self, name: str) -> None:
        with self._errors():
            (self.root / name).unlink(missing_ok=True)

    def sweep(self, subfolder: str, keep: Collection[str]) -> None:
        for path in list((self.root / subfolder).glob("*.html")):
            name = f"{subfolder}/{path.name}"
            if name not in keep:
                self.remove(name)

    def _label(self, name: str) -> bytes:
        text = f"KYAS writes {name} for {self._owner}. Changes to it will be lost."
        comment = f"<!-- {text} -->" if name.endswith(".html") else f"/* {text} */"
        return comment.encode(errors="replace")

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(f"{error.filename or self.root}: {error.strerror}") from None
