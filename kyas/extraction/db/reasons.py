"""Stores what the stages have to say about a URL, which `kyas export pages` shows."""

from sqlalchemy import Connection

from kyas.documents.limits import PARTLY_READ
from kyas.store import urls


def put(db: Connection, job: str, url: str, reason: str | None) -> None:
    """Replace a URL's reason, except for what says that this version was read only in part."""
    _store(db, job, url, [part for part in _parts(db, job, url) if _is_limit(part)], reason)


def add(db: Connection, job: str, url: str, reason: str) -> None:
    _store(db, job, url, _parts(db, job, url), reason)


def _is_limit(part: str) -> bool:
    return part in PARTLY_READ.values()


def _parts(db: Connection, job: str, url: str) -> list[str]:
    row = urls.find(db, job, [url]).get(url)
    return row.reason.split("; ") if row and row.reason else []


def _store(db: Connection, job: str, url: str, kept: list[str], reason: str | None) -> None:
    new = [part for part in (reason or "").split("; ") if part and part not in kept]
    urls.amend(db, job, [{"url": url, "reason": "; ".join([*kept, *new]) or None}])
