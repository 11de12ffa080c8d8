"""Keeps a job's baseline in step with the site that holds its human-made entries."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from sqlalchemy import Connection

from kyas.documents import Document
from kyas.errors import InputError, suggestion
from kyas.jobs import Job
from kyas.matching.baseline.collection import RowReader
from kyas.matching.baseline.importing import import_records
from kyas.publishing.db import deliveries, mirrored
from kyas.publishing.db.mirrored import Depth, Due
from kyas.publishing.mirror.pages import MirroredSite, MirrorListing
from kyas.publishing.publishers import MARK
from kyas.store import Store
from kyas.utils.formatting import MAX_LINES, end_reason, printable
from kyas.utils.plugins import plugins

BATCH = 200  # entries to an import, which costs much the same for one
MAX_FAILURES = 20  # of listings or of entries in a row, each with all its retries


def mirrored_site(job: Job, url: str | None) -> MirroredSite:
    if job.mirror is None:
        raise InputError(f"job {job.name}: no `mirror` section says where its entries are")
    known = RowReader(job).headings
    for name in job.mirror.columns.keys() - known.keys():
        problem = f"there is no column {name!r}{suggestion(name, known)}"
        raise InputError(f"job {job.name}: mirror.columns: {problem}")
    return MirroredSite(job, job.mirror, url)


class Mirroring:
    """One run. A page stays due in the store until the transaction that holds what it gave.

    Listings are read from their newest end, so that an entry which moves to another page meanwhile
    is met twice rather than never."""

    def __init__(self, store: Store, job: Job, run_id: int, site: MirroredSite) -> None:
        self.site = site
        self.counts: Counter[str] = Counter()
        self._store = store
        self._job = job
        self._run_id = run_id
        self._rows = RowReader(job)
        self._older = -1 if site.rules.newest == "last" else 1
        self._read: set[int] = set()
        self._last_page = 0  # as far as this run has seen
        self._unimported = 0
        self._failures = {"listings": 0, "entries": 0}
        with store.read() as db:
            sent = [pair for name in plugins("publishers") for pair in deliveries.remotes(db, name)]
        self._published = {key for key, url in sent if url and site.path_of(url, site.root)}

    @property
    def failing(self) -> bool:
        """Return whether the site is down or no longer fits the job."""
        return max(self._failures.values()) >= MAX_FAILURES

    def begin(self, depth: Depth) -> Due:
        """Start the run, and return the first listing, whose pager says how many there are."""
        self.import_read()
        first = self._listing(1)

        def step(db: Connection) -> None:
            if depth != "new":
                mirrored.sweep(db, self._job.name, depth)
            mirrored.queue_listings(db, self._job.name, [first])

        self._store.write(step)
        return first

    def due(self) -> list[Due]:
        with self._store.read() as db:
            pages = mirrored.due(db, self._job.name)
        return sorted(pages, key=lambda one: (one.page or 0) * self._older)

    def read(self, due: Due, document: Document) -> list[Due]:
        """Store what a page gives, and return the pages that it makes due."""
        if due.page is None:
            self._read_entry(due, document)
            return []
        listing = self.site.listing(document)
        if not listing.cards:
            self.missing(due, "no entries are listed; see `mirror.cards`")
            return []
        self._last_page = max(self._last_page, listing.last_page, due.page)
        self._read.add(due.page)
        self._count("listings")
        return self._store.write(partial(self._put_listing, due.page, listing))

    def missing(self, due: Due, problem: str) -> None:
        """Handle a missing page. A gone entry stays in the baseline, so no crawl recreates it."""
        name = self._job.name
        page = due.page
        if page is None:
            self._store.write(lambda db: mirrored.mark_read(db, name, due.path))
            self.counts["gone"] += 1
        elif page > self._last_page > 0:
            self._store.write(lambda db: mirrored.forget_listings(db, name, page))
        else:
            self.fail(due, problem)

    def fail(self, due: Due, problem: str) -> None:
        self._store.write(lambda db: mirrored.fail(db, self._job.name, due.path, problem))
        if not due.problem:
            self._failures["listings" if due.page else "entries"] += 1

    def import_read(self) -> None:
        with self._store.read() as db:
            rows = mirrored.unimported(db, self._job.name)
        if rows:
            records = list(map(self._rows.record, rows.values()))
            done = import_records(self._store, self._job, self._run_id, records, rename=True)
            self._store.write(lambda db: mirrored.mark_imported(db, self._job.name, rows))
            self.counts.update(added=done.added, changed=done.changed)
        self._unimported = 0

    def _read_entry(self, due: Due, document: Document) -> None:
        row = self.site.entry(document)
        if row is None:
            self.fail(due, "no id or no title on the page; see `mirror.columns`")
            return
        marked = MARK.search(row.get("description", "")) is not None
        own = marked or row["id"] in self._published or self.site.is_own(document)
        kept = None if own else row
        self._store.write(lambda db: mirrored.mark_read(db, self._job.name, due.path, kept))
        self._count("entries")
        if own:
            self.counts["own"] += 1
            return
        self._unimported += 1
        if self._unimported >= BATCH:
            self.import_read()

    def _put_listing(self, page: int, listing: MirrorListing, db: Connection) -> list[Due]:
        """Store a listing. Unread pages become due, and the next older one if this had news."""
        name = self._job.name
        last = self._last_page
        mirrored.mark_read(db, name, self.site.listing_path(page))
        news = mirrored.queue_entries(db, name, listing.cards)
        numbers = set(range(mirrored.last_page(db, name) + 1, last + 1))
        if self.site.rules.newest == "last":
            numbers.add(last)
        if news and 1 <= page + self._older <= last:
            numbers.add(page + self._older)
        listings = list(map(self._listing, sorted(numbers - self._read)[:: self._older]))
        mirrored.queue_listings(db, name, listings)
        return news + listings

    def _count(self, kind: str) -> None:
        self.counts[kind] += 1
        self._failures[kind] = 0

    def _listing(self, page: int) -> Due:
        return Due(self.site.listing_path(page), page)


_NOT_IMPORTED = {"own": "left out, as KYAS published them", "gone": "gone from the site, and kept"}


def progress_line(mirroring: Mirroring) -> str:
    counts = mirroring.counts
    return f"{counts['listings']:,} listings and {counts['entries']:,} entries read"


def summary(mirroring: Mirroring, reason: str) -> Iterator[str]:
    counts, root, due = mirroring.counts, mirroring.site.root, mirroring.due()
    yield f"{root}: {counts['added']:,} added, {counts['changed']:,} changed"
    yield progress_line(mirroring)
    yield from (
        f"{counts[name]:,} {words}" for name, words in _NOT_IMPORTED.items() if counts[name]
    )
    if reason != "finished":
        yield f"Stopped: {end_reason(reason)}"
    if due:
        yield f"Left for the next `kyas mirror`: {len(due):,}"
    for page in [page for page in due if page.problem][:MAX_LINES]:
        yield printable(f"{root}{page.path}: {page.problem}")
