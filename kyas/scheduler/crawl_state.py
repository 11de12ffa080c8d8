"""One run's way through a frontier: where it starts, what it follows and what it passes over."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from kyas.documents import Document, Link
from kyas.documents.listings import Listing
from kyas.documents.web_archives import out_of_archive
from kyas.items import Lease, Page
from kyas.scheduler import rounds
from kyas.scheduler.db import frontiers, waiting_links
from kyas.scheduler.db.leases import PageBudget
from kyas.scheduler.db.parked import IS_ASIDE
from kyas.scheduler.link_model.index_pages import entries_of
from kyas.scheduler.link_model.scorer import NEUTRAL, LinkScorer
from kyas.scheduler.offers import Offers
from kyas.scheduler.sampling import Sampling
from kyas.scheduler.scope import CrawlScope
from kyas.scheduler.traps import Traps
from kyas.store import Store
from kyas.store.tables.crawl import IS_PARKED, urls
from kyas.store.urls import is_repeated
from kyas.utils.batches import batched
from kyas.utils.urls import host_of

TRAP = "given up as a trap"
UNSAMPLED = "not in the sample"
MAX_REMEMBERED = 100_000

_LISTED_AT_ONCE = 2000  # a row takes kilobytes on its way to the database
_UNSAMPLED_ROW = IS_PARKED & urls.c.outcome.is_not(None) & ~IS_ASIDE


@dataclass(frozen=True)
class CrawlPlan:
    """What a spider asks for."""

    frontier: str
    scope: CrawlScope
    seeds: Sequence[str]
    listings: Sequence[str] = ()
    recrawls: bool = False
    full: bool = False
    sourced: bool = False  # seed sources will add to `seeds`


class CrawlState:
    """Used from intake's thread alone; `passes_over` only reads, and may be called from any."""

    def __init__(
        self, store: Store, job: str, run_id: int, plan: CrawlPlan, scorer: LinkScorer | None
    ) -> None:
        self._store = store
        self._scorer = scorer
        self._crawl = crawl = plan.scope.crawl
        self.scope = plan.scope
        self.budget = PageBudget(crawl.max_pages, crawl.max_pages_per_host)
        self.frontier = self._store.write(lambda db: self._open(db, job, run_id, plan))
        if scorer:
            scorer.take_up(self.frontier)
        self.offers = Offers(self.frontier, scorer)
        self._traps = Traps()
        self._sampling = Sampling(
            0 if plan.full else crawl.max_age_days * 86400, self.frontier.round
        )
        self._offered: set[str] = set()

    def passes_over(self, lease: Lease) -> str | None:
        """Why a leased URL is not worth its request."""
        if lease.outcome is None and self._traps.blocks(lease.url, lease.parent):
            return TRAP
        return UNSAMPLED if self._sampling.passes_over(lease) else None

    def following(
        self, page: Page, lease: Lease, *, seen: bool, only: Sequence[Link] | None = None
    ) -> Callable[[Connection], None]:
        """The step that enqueues a page's links, or `only` these. One that was `seen` before says
        nothing new of them, so its relevance is the neutral one."""
        tunnel = self._tunnel(page, lease, seen=seen)
        within = self._crawl.max_depth is None or lease.depth < self._crawl.max_depth
        follows = within and tunnel <= self._crawl.tunnel and not page.document.nofollow
        links = self._links(page.document, only) if follows else []
        feeds = [url for url in page.document.feeds if follows and self._is_site_feed(url, lease)]
        own = NEUTRAL if page.relevance is None else page.relevance
        relevance = self._scorer.as_parent(page) if self._scorer else own

        def step(db: Connection) -> None:
            if self._scorer and page.relevant is not None and not entries_of(page.document):
                waiting_links.count_verdict(db, lease.queue_id, relevant=page.relevant)
            if links:
                self.offers.links(db, lease, links, relevance, tunnel)
            if feeds:
                self.offers.listings(db, feeds, lease.url)

        return step

    def list(self, db: Connection, lease: Lease, listing: Listing) -> None:
        entries = {entry.url: entry for entry in listing.pages if self.scope.follows(entry.url)}
        if self._crawl.max_depth != 0:
            for batch in batched(entries.values(), _LISTED_AT_ONCE):
                self.offers.listed(db, lease, batch)
        self.add_listings(db, [entry.url for entry in listing.listings], lease.url)

    def add_listings(self, db: Connection, found: Sequence[str], parent: str) -> None:
        for batch in batched(filter(self.scope.reads_listing, found), _LISTED_AT_ONCE):
            self.offers.listings(db, batch, parent)

    def reconsider(self, db: Connection, url: str, content_hash: str | None) -> None:
        """Fetch again the URLs that were taken for this one and do not have its content."""
        if not is_repeated(db, url):
            return
        others = urls.c.content_hash.is_not(None) & (urls.c.same_as == url)
        if content_hash is not None:
            others &= urls.c.content_hash != content_hash
        frontiers.requeue(db, self.frontier, others, due=True)

    def observe(
        self, lease: Lease, fresh: Document | None, original: str | None = None, *, changed: bool
    ) -> None:
        """Take in a stored fetch, with its page if that is no copy of an `original`."""
        if lease.outcome is None:
            if self._traps.observe(lease.url, lease.parent, fresh, original):
                self._store.write(lambda db: frontiers.unpark(db, self.frontier, TRAP))
            if self._scorer and fresh is None:
                self._scorer.learn_from_miss(self.frontier, lease.url)
        elif self._sampling.observe(lease, changed=changed):
            self._store.write(lambda db: frontiers.requeue(db, self.frontier, _UNSAMPLED_ROW))

    def learn(self, row: Any, page: Page) -> None:
        if self._scorer:
            self._scorer.learn(self.frontier, row._mapping, page)

    def close(self) -> None:
        if self._scorer:
            self._scorer.save()

    def _open(self, db: Connection, job: str, run_id: int, plan: CrawlPlan) -> frontiers.Frontier:
        frontier = frontiers.join(db, self._store, job, plan.frontier, run_id)
        frontier = rounds.take_up(db, frontier, plan.scope, recrawls=plan.recrawls)
        if plan.full:
            frontiers.requeue(db, frontier, _UNSAMPLED_ROW)
            frontiers.unpark(db, frontier, TRAP)
        offers = Offers(frontier, None)
        offers.seeds(db, plan.seeds)
        offers.listings(db, plan.listings, None)
        frontiers.mark_seeded(db, frontier, {host_of(url) for url in (*plan.seeds, *plan.listings)})
        return frontier

    def _tunnel(self, page: Page, lease: Lease, *, seen: bool) -> int:
        if self._scorer is None or page.relevant:
            return 0
        # A page that has led to a kept one ends a tunnel, so an index is followed while it pays.
        before = 0 if self._scorer.has_paid(lease.parent) else lease.tunnel
        return before if seen and lease.outcome else before + 1

    def _links(self, document: Document, only: Sequence[Link] | None) -> Sequence[Link]:
        """A link met before is news only to the link model, and only in a page's main text."""
        if len(self._offered) > MAX_REMEMBERED:
            self._offered.clear()
        found = document.links if only is None else only
        links = [
            link
            for link in (found if self.scope.site else out_of_archive(document.url, found))
            if (link.url not in self._offered or (self._scorer and link.in_main))
            and not link.nofollow
            and link.url != document.url
        ]
        self._offered.update(link.url for link in links)
        return [link for link in links if self.scope.follows(link.url)]

    def _is_site_feed(self, url: str, lease: Lease) -> bool:
        """Not the feed of one page's comments, which blogs put under that page's own URL."""
        own = lease.depth > 1 and url.startswith(lease.url.rstrip("/") + "/")
        if own or url in self._offered or not self.scope.reads_listing(url):
            return False
        self._offered.add(url)
        return True
