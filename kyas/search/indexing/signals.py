"""Imports numbers that no page prints, such as its views, for the rankings that name them."""

import math
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kyas.documents.tables import read_table
from kyas.errors import InputError
from kyas.search.indexing.catalogue import IndexSource
from kyas.store import Store, changes
from kyas.utils.batches import batched
from kyas.utils.urls import normalise

_BATCH = 1000
_HEADINGS = {"view_count": ["views", "page views"], "helpful_count": ["helpful"]}
_URL_COLUMNS = ["url", "page", "page path", "page path and screen class", "address", "path", "link"]
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([,\s'’])\d{3}(?:\1\d{3})*|(?:\.\d{3}){2,})(\.\d+)?")


class ImportedSignals(NamedTuple):
    signals: list[str]
    pages: int
    changed: int
    unknown: int  # pages without a record, whose signals wait for one
    notes: list[str]  # how the file was read


def import_signals(
    store: Store,
    sources: Iterable[IndexSource],
    path: Path,
    site: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> ImportedSignals:
    """Import a table of signals, or nothing if a row is bad. `site` completes bare paths."""
    if site and normalise(site) is None:
        raise InputError(f"--site {site}: should be an http(s) URL")
    ranked = (criterion for source in sources for criterion in source.layout.ranking)
    names = sorted({criterion.field for criterion in ranked if criterion.kind == "number"})
    wanted = {"url": _URL_COLUMNS} | {name: [name, *_HEADINGS.get(name, [])] for name in names}
    table = read_table(path, wanted, "url", types={"url": "url"}, sheet=sheet, encoding=encoding)
    found = [name for name in table.columns if name != "url"]
    if not found:
        known = ", ".join(names) or "the stored jobs have none"
        raise InputError(f"{path}: no column is named as a signal of a ranking ({known})")
    pages: dict[str, dict[str, float]] = {}
    for row in table.rows:
        values = table.values(row)
        try:
            page = _page(values.pop("url", ""), site)
            signals = {name: _number(name, text) for name, text in values.items()}
            if signals and pages.setdefault(page, signals) != signals:
                raise ValueError("an earlier line has other values for this page")
        except ValueError as error:
            raise InputError(f"{path}:{row.line}: {error}") from None
    changed = unknown = 0
    for rows in batched(pages.items(), _BATCH):
        counts = store.write(partial(changes.put_signals, given=dict(rows)))
        changed += counts[0]
        unknown += counts[1]
    return ImportedSignals(found, len(pages), changed, unknown, table.notes)


def _page(text: str, site: str | None) -> str:
    if text.startswith("/") and not site:
        raise ValueError(f"{text[:80]!r} is only a path; name its site with --site")
    url = normalise(text, site if text.startswith("/") else None)
    if url is None:
        raise ValueError(f"{text[:80]!r} is not an http(s) URL")
    return changes.page_key(url)


def _number(name: str, text: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        raise ValueError(f"{name}: {text} is ambiguous; write {text.replace('.', '')} or {text}0")
    if grouped := _GROUPED.fullmatch(text):
        plain = re.sub(r"\D", "", text[: grouped.start(2)] if grouped[2] else text)
        plain += grouped[2] or ""
    else:
        plain = text.replace(",", ".")
    try:
        number = float(plain)
    except ValueError:
        number = math.nan
    if not (math.isfinite(number) and abs(number) < 1e15):
        raise ValueError(f"{name}: {text[:40]!r} is not a number")
    return int(number) if number.is_integer() else number
