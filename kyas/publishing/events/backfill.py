"""Takes the points of captures that are older than what is stored, and leaves the records."""

from kyas.documents.archives import Capture
from kyas.publishing.db import fetch_times, replaced_pages
from kyas.publishing.events.recorder import body_hash
from kyas.store import Store


class Backfill:
    """Must be given each URL's captures oldest first."""

    def __init__(self, store: Store, job: str, run_id: int) -> None:
        self._store = store
        self._job = job
        self._run_id = run_id
        # The URLs whose last capture was taken, each with the id of its copy if it has one.
        self._taken: dict[str, int | None] = {}

    def take(self, capture: Capture) -> bool:
        """Return whether a capture is out of date. If so, keep it for its points."""
        document = capture.document
        fetch = round(capture.fetched_at * 1000), self._run_id
        if capture.status == 304:
            if copy := self._taken.get(document.url):
                self._store.write(lambda db: replaced_pages.add_fetch(db, copy, fetch))
            return document.url in self._taken
        self._taken.pop(document.url, None)
        with self._store.read() as db:
            stored = fetch_times.get(db, self._job, document.url)
        is_older = stored and stored.fetches and fetch[0] < stored.fetches[-1][0]
        if not (stored and is_older) or stored.body_hash == body_hash(document):
            return False
        self._taken[document.url] = None
        is_page = 200 <= capture.status < 300 and document.media != "other"
        if is_page and not document.noindex:
            self._taken[document.url] = self._store.write(
                lambda db: replaced_pages.add(db, self._job, document, fetch)
            )
        return True
