"""Tells which answers must wait to be judged with the rest of their crawl; see `kyas.holds`."""

from typing import Any

from sqlalchemy import Connection

from kyas.documents.sketch import Sketch
from kyas.extraction.db import candidates
from kyas.holds import db as holds
from kyas.holds.changes import Change, Kind, is_same_page
from kyas.items import Page
from kyas.scheduler.db.frontiers import Frontier
from kyas.store import urls
from kyas.store.urls import Outcome
from kyas.utils.urls import host_of

# A page that keeps this share of its text goes through at once. It is more than half, because a
# notice may stand in the site's template.
PLAIN_EDIT = 0.8
_PAGES = {Outcome.READ, Outcome.DUPLICATE, Outcome.ALIAS, Outcome.NOINDEX}


class Guard:
    """Looks at each answer beside its URL's row as it was `before`. Belongs to intake's thread."""

    def __init__(self, job: str, frontier: Frontier | None) -> None:
        self._job = job
        self._frontier = frontier
        self._working_hosts: set[str] = set()
        self._stand_ins: dict[str, str] = {}  # a host that a lost page redirects to, and its own

    def note_working(self, url: str) -> None:
        """Note that a known page is still there, so that its host's wishes are believed at once."""
        self._working_hosts.add(host_of(url))

    def doubt_response(
        self, before: Any, outcome: Outcome, columns: dict[str, Any]
    ) -> Change | None:
        """Return the change that a response without a page would make, if it must wait."""
        if not (before and before.content_hash and outcome.retires):
            return None
        cause = columns["reason"]
        if outcome is Outcome.REDIRECT:
            host = host_of(columns["same_as"])
            cause = "a redirect" if host == host_of(before.url) else f"a redirect to {host}"
        if outcome is Outcome.REFUSED or columns.get("status") == 410:
            return self._barred(before.url, cause, outcome, columns)
        return _without_page(before.url, Kind.LOST, cause, outcome, columns)

    def doubt_page(
        self, db: Connection, page: Page, before: Any, outcome: Outcome, columns: dict[str, Any]
    ) -> Change | None:
        """Return the change that a page would make, if it must wait."""
        if page.is_confirmed or page.document.media == "pdf":
            return None
        if outcome not in _PAGES:
            return self.doubt_response(before, outcome, columns)
        sketch = page.document.sketch
        details: dict[str, Any] = {"sketch": sketch, "outcome": outcome, "columns": columns}
        if not (before and before.content_hash):
            doubt = self._doubt_new(db, page, before, sketch) if outcome is Outcome.READ else None
            if doubt is None:
                return None
            kind, host = doubt
            return Change(url=page.url, host=host, kind=kind, cause="a new page", **details)
        if not self._is_edit(db, page, before):
            host = host_of(page.url)
            return Change(
                url=page.url, host=host, kind=Kind.REPLACED, cause="other text", **details
            )
        if outcome is Outcome.NOINDEX:
            return self._barred(page.url, "noindex", outcome, columns)
        self.note_working(page.url)
        return None

    def put_aside(self, db: Connection, change: Change) -> None:
        """Store a change and finish its URL, which keeps all that it gave."""
        holds.put(db, self._job, self._frontier.id if self._frontier else None, change)
        urls.finish(db, self._job, change.url)

    def _is_edit(self, db: Connection, page: Page, before: Any) -> bool:
        document = page.document
        if is_same_page(before, document.content_hash, document.sketch, PLAIN_EDIT):
            return True
        if before.sketch:
            return False
        # A page that was stored without a sketch is known by the names that it gave.
        return any(map(document.locate, candidates.names_on(db, self._job, page.url)))

    def _barred(self, url: str, cause: str, outcome: Outcome, columns: Any) -> Change | None:
        if host_of(url) in self._working_hosts:
            return None
        return _without_page(url, Kind.BARRED, cause, outcome, columns)

    def _doubt_new(
        self, db: Connection, page: Page, before: Any, sketch: Sketch
    ) -> tuple[Kind, str] | None:
        """Return the kind and the host of a new page that may be the notice of an outage."""
        redirects = (page.lease.progress or {}).get("redirects") if page.lease else None
        sources = holds.redirecting_to(db, self._job, [*redirects, page.url]) if redirects else []
        rows = urls.find(db, self._job, sources).values() if sources else []
        if any(is_same_page(row, page.document.content_hash, sketch) for row in rows):
            return None
        host = host_of(page.url)
        if sources and host_of(sources[0]) != host:
            self._stand_ins[host] = host_of(sources[0])
        if sources or host in self._stand_ins:
            return Kind.TARGET, self._stand_ins.get(host, host)
        texts = holds.latest_texts(db, self._job, host)
        if any(text and sketch.is_like(text) for text in texts):
            return Kind.NEW, host
        is_recrawl = self._frontier is not None and self._frontier.round > 1
        has_appeared = before is not None and before.outcome and Outcome(before.outcome).retires
        is_unproven = is_recrawl and host not in self._working_hosts
        return (Kind.NEW, host) if is_unproven and (texts or redirects or has_appeared) else None


def _without_page(url: str, kind: Kind, cause: str, outcome: Outcome, columns: Any) -> Change:
    host = host_of(url)
    return Change(url=url, host=host, kind=kind, cause=cause, outcome=outcome, columns=columns)
