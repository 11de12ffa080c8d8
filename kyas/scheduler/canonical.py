"""When to believe a page that says it is a copy of another."""

from __future__ import annotations

from typing import Any
from urllib.parse import urlsplit

from kyas.store.urls import Outcome
from kyas.utils.urls import site_of


def stated_original(url: str, content_hash: str, canonical: str, target: Any) -> bool:
    """Whether `canonical`, whose row is `target`, stands for the page. Templates often name the
    home page, a dead URL or one page for all, and believing those would lose the site."""
    if canonical == url or site_of(canonical) != site_of(url):
        return False
    if target is None or target.outcome is None:
        return True  # the page is fetched again if the target turns out otherwise
    if target.outcome != Outcome.READ:
        return False
    path = urlsplit(canonical).path
    return target.content_hash == content_hash or (path != "/" and path == urlsplit(url).path)
