"""Makes the folders and files of a store, which only their owner may read."""

from contextlib import suppress
from pathlib import Path

from kyas.errors import InputError, StoreError

GITIGNORE = ".gitignore"


def make_folder(folder: Path) -> Path:
    """Make a private folder that Git ignores, and return it. One that exists is left as it is."""
    try:
        folder.mkdir(mode=0o700, parents=True)
    except FileExistsError:
        if not folder.is_dir():
            raise
        return folder
    try:
        (folder / GITIGNORE).write_text("*\n")
    except OSError:  # a full disk; the next attempt must find the folder new
        (folder / GITIGNORE).unlink(missing_ok=True)
        with suppress(OSError):
            folder.rmdir()
        raise
    return folder


def make_named_folder(folder: Path, setting: str) -> Path:
    """Make the folder that a setting names, and return its absolute path."""
    try:
        return make_folder(folder.expanduser().resolve())
    except OSError as error:
        cause = "not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(f"{setting}: {folder}: {cause}") from None


def folder_in_home(home: Path, name: str) -> Path:
    """Make one of the home's folders. It is private even in a home that others may read."""
    folder = make_named_folder(home, "KYAS_HOME") / name
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise StoreError(f"{folder}: {error.strerror}") from None
    return folder


def make_file(file: Path) -> None:
    """Make a private, empty file, unless it exists."""
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
