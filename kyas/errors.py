"""Errors that are reported as one line, without a traceback."""

import errno
from collections.abc import Collection, Iterable
from difflib import get_close_matches

_DISK_FAULTS = {errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOSPC, errno.EDQUOT, errno.EFBIG}


class InputError(Exception):
    """A wrong file, setting or argument. The message is one line that names place and cause."""


class NotFoundError(InputError):
    """No stored record has this id or name."""


class BusyError(InputError):
    """The request must wait until other work has ended."""


class StoreError(Exception):
    """The database or the blob folder is unreachable or full."""


class SendingError(Exception):
    """The library that receives entries is unreachable or refuses access."""


class PausedError(Exception):
    """A stage cannot continue for now. Its records keep waiting, with this as their reason."""


class RetryError(Exception):
    """A stage failed on a record, which will be tried again."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return "; did you mean ...?" for a misspelt word, or "" if no known word is close."""
    close = get_close_matches(word, list(known), n=1, cutoff=0.7)
    return f"; did you mean {close[0]!r}?" if close else ""


def suggestion_or_choices(word: str, known: Collection[str]) -> str:
    """Return the `suggestion` for a word or, if there is none, a list of the known words."""
    return suggestion(word, known) or f"; there are {', '.join(known)}"


def describe(error: BaseException) -> str:
    """Return one short line about an error, safe to store as a reason."""
    message = " ".join(str(error).replace("\0", "").split())[:300]
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


def disk_fault(error: BaseException) -> str | None:
    """Return one line about an error if it means a forbidden file or a full disk."""
    if not (isinstance(error, OSError) and error.errno in _DISK_FAULTS):
        return None
    return f"{error.filename}: {error.strerror}" if error.filename else error.strerror


class NothingStoredError(Exception):
    """Nothing has been stored yet. Commands report this as a notice, not as a failure."""
