"""Stores what came of a URL, and withdraws what it no longer gives."""

from typing import Any

from sqlalchemy import Connection

from kyas.extraction.db import candidates, pages, pdfs, rejects
from kyas.items import Page, Stage
from kyas.store import backlog, urls
from kyas.store.urls import Outcome


def record_outcome(db: Connection, job: str, url: str, outcome: Outcome, **columns: Any) -> None:
    urls.record(db, job, url, outcome, **columns)
    if outcome.retires:
        withdraw(db, job, url)


def store_for_stage(
    db: Connection, job: str, page: Page, stage: Stage, *, replaces: bool, is_held: bool = False
) -> None:
    """Store a page or a PDF to wait for a stage, or for `kyas reextract` if it `is_held`."""
    # What an earlier version of the same kind gave stands until the new one has been read.
    if stage is Stage.SPLIT:
        _withdraw_page(db, job, page.url)
        pdfs.add(db, job, page)
    else:
        if replaces:
            _withdraw_pdf(db, job, page.url)
        pages.add(db, job, page, stage)
    if is_held:
        backlog.set_aside(db, stage, pages.key_of(job, page), backlog.FOR_REEXTRACT)


def withdraw(db: Connection, job: str, url: str) -> None:
    _withdraw_page(db, job, url)
    _withdraw_pdf(db, job, url)


def _withdraw_page(db: Connection, job: str, url: str) -> None:
    pages.supersede(db, job, url)
    candidates.retire(db, job, url)
    rejects.clear(db, job, url)


def _withdraw_pdf(db: Connection, job: str, url: str) -> None:
    pdfs.supersede(db, job, url)
    for unit in pdfs.remove_units(db, job, url):
        _withdraw_page(db, job, unit)
