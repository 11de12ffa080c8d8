"""Event time as whole milliseconds since the epoch."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def milliseconds(moment: datetime) -> int:
    """A time without a zone is taken as UTC, so that every machine agrees on it."""
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - _EPOCH) // _MILLISECOND


def iso(time: int) -> str:
    moment = _EPOCH + time * _MILLISECOND
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
