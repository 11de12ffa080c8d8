"""Errors that are reported as one line, without a traceback."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """A wrong file, setting or argument. The message is one line that names place and cause."""


class NotFoundError(InputError):
    """Nothing that is stored has this id or name."""


class BusyError(InputError):
    """What was asked for must wait until other work has ended."""


class StoreError(Exception):
    """The database or the blob folder is out of reach, or full."""


class SendingError(Exception):
    """The library that entries are sent to refuses us, or is out of reach."""


class PausedError(Exception):
    """A stage cannot go on for now. Its records keep waiting, with this as their reason."""


class RetryError(Exception):
    """A stage failed on a record that is to be tried again, and so was not set aside."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about a misspelt word; empty when nothing known is close to it."""
    close = get_close_matches(word, list(known), n=1, cutoff=0.7)
    return f"; did you mean {close[0]!r}?" if close else ""


def describe(error: BaseException) -> str:
    """One short line about an error, fit to be stored as a reason."""
    message = " ".join(str(error).replace("\0", "").split())[:300]
    return f"{type(error).__name__}: {message}" if message else type(error).__name__


class NothingStoredError(Exception):
    """An empty home is a fresh start, so this is no failure."""
