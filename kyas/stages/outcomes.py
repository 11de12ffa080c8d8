"""Stores what came of a URL, and withdraws what it no longer gives."""

from __future__ import annotations

from typing import Any

from sqlalchemy import Connection

from kyas.store import candidates, pages, urls
from kyas.store.urls import Outcome


def settle(db: Connection, job: str, url: str, outcome: Outcome, **columns: Any) -> None:
    urls.record(db, job, url, outcome, **columns)
    if outcome.retires:
        withdraw(db, job, url)


def withdraw(db: Connection, job: str, url: str) -> None:
    pages.supersede(db, job, url)
    candidates.retire(db, job, url)
