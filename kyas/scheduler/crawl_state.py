"""Decides where one run starts, which links it follows and which URLs it skips."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin, urlsplit

from sqlalchemy import Connection

from kyas.documents import Document, Link
from kyas.documents.listings import Listing
from kyas.documents.web_archives import live_links
from kyas.items import Lease, Page
from kyas.scheduler import rounds
from kyas.scheduler.db import frontiers, waiting_links
from kyas.scheduler.db.leases import PageBudget
from kyas.scheduler.db.parked import OF_OTHER_SEEDS
from kyas.scheduler.enqueuer import Enqueuer
from kyas.scheduler.link_model.index_pages import entries_of
from kyas.scheduler.link_model.scorer import NEUTRAL, LinkScorer
from kyas.scheduler.rounds import Sampling
from kyas.scheduler.scope import CrawlScope
from kyas.scheduler.traps import Traps
from kyas.store import Store
from kyas.store.tables.crawl import IS_PARKED, urls
from kyas.utils.batches import batched
from kyas.utils.urls import host_of

TRAP = "given up as a trap"
UNSAMPLED = "not in the sample"
MAX_OFFERED_LINKS = 100_000

_LISTED_AT_ONCE = 2000  # a row takes kilobytes on its way to the database
_UNSAMPLED_ROW = IS_PARKED & urls.c.outcome.is_not(None) & ~OF_OTHER_SEEDS


@dataclass(frozen=True)
class CrawlPlan:
    frontier: str
    scope: CrawlScope
    seeds: Sequence[str]
    listings: Sequence[str] = ()
    recrawls: bool = False
    full: bool = False
    sourced: bool = False  # seed sources will add to `seeds`


class CrawlState:
    """Holds one run's frontier, scope, page budget and trap detection.

    Belongs to intake's thread. Only `skip_reason` may be called from another.
    """

    def __init__(
        self, store: Store, job: str, run_id: int, plan: CrawlPlan, scorer: LinkScorer | None
    ) -> None:
        self._store = store
        self._scorer = scorer
        self._crawl = crawl = plan.scope.crawl
        self.scope = plan.scope
        self.budget = PageBudget(crawl.max_pages, crawl.max_pages_per_host)
        self.is_over = False  # an earlier run has finished the crawl, and this is no re-crawl
        self.frontier = self._store.write(lambda db: self._open(db, job, run_id, plan))
        if scorer:
            scorer.resume(self.frontier)
        self.enqueuer = Enqueuer(self.frontier, scorer)
        self._traps = Traps()
        is_sampled = crawl.recrawl == "sampled" and not plan.full
        max_age = crawl.max_age_days * 86400 if is_sampled else 0
        self._sampling = Sampling(max_age, self.frontier.round)
        self._offered: set[str] = set()

    def skip_reason(self, lease: Lease) -> str | None:
        """Return why a leased URL is not worth its request, or None if it is."""
        if lease.outcome is None and self._traps.blocks(lease.url, lease.parent):
            return TRAP
        return UNSAMPLED if self._sampling.skips(lease) else None

    def follow_step(
        self, page: Page, lease: Lease, *, seen: bool, only: Sequence[Link] | None = None
    ) -> Callable[[Connection], None]:
        """Return the transaction step that enqueues a page's links, or `only` these."""
        tunnel = self._tunnel(page, lease, seen=seen)
        in_depth = self._crawl.max_depth is None or lease.depth < self._crawl.max_depth
        follows = in_depth and tunnel <= self._crawl.tunnel and not page.document.nofollow
        links = self._links(page.document, only) if follows else []
        feeds = [url for url in page.document.feeds if follows and self._is_site_feed(url, lease)]
        # A page that was `seen` before has no new verdict, and so counts as neutral.
        own = NEUTRAL if page.relevance is None else page.relevance
        relevance = self._scorer.as_parent(page) if self._scorer else own

        def step(db: Connection) -> None:
            if self._scorer and page.relevant is not None and not entries_of(page.document):
                waiting_links.count_verdict(db, lease.queue_id, relevant=page.relevant)
            if links:
                self.enqueuer.links(db, lease, links, relevance, tunnel)
            if feeds:
                self.enqueuer.listings(db, feeds, lease.url)

        return step

    def add_listed(self, db: Connection, lease: Lease, listing: Listing) -> None:
        entries = {entry.url: entry for entry in listing.pages if self.scope.follows(entry.url)}
        if self._crawl.max_depth != 0:
            for batch in batched(entries.values(), _LISTED_AT_ONCE):
                self.enqueuer.listed(db, lease, batch)
        self.add_listings(db, [entry.url for entry in listing.listings], lease.url)

    def add_listings(self, db: Connection, found: Sequence[str], parent: str) -> None:
        for batch in batched(filter(self.scope.reads_listing, found), _LISTED_AT_ONCE):
            self.enqueuer.listings(db, batch, parent)

    def follow_move(self, db: Connection, lease: Lease, target: str, status: int) -> None:
        """Go on with a site at the host to which its start URL redirects, if it has moved there."""
        is_start = lease.parent is None and lease.role == "page"
        if not (is_start and self.scope.may_move) or self.scope.is_on_site(target):
            return
        # A temporary redirect may lead to a status page or a login.
        keeps_path = urlsplit(target)[2:4] == urlsplit(lease.url)[2:4]
        if status in {301, 308} or (keeps_path and self.frontier.round == 1):
            self.scope.moved_to.add(host_of(target))
            self.add_listings(db, [urljoin(target, "/sitemap.xml")], lease.url)

    def observe(
        self, lease: Lease, fresh: Document | None, original: str | None = None, *, changed: bool
    ) -> None:
        """Learn from a stored fetch. `fresh` is its page, unless that copies an `original`."""
        if lease.outcome is None:
            if self._traps.observe(lease.url, lease.parent, fresh, original):
                self._store.write(lambda db: frontiers.unpark(db, self.frontier, TRAP))
            if self._scorer and fresh is None:
                self._scorer.learn_from_dead_link(self.frontier, lease.url)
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
        if plan.scope.may_move:
            plan.scope.moved_to.update(frontiers.start_hosts(db, frontier))
        recrawls = plan.recrawls or plan.full
        self.is_over = frontier.finished and not recrawls
        frontier = rounds.resume_or_begin(db, frontier, plan.scope, recrawls=recrawls)
        if plan.full:
            frontiers.requeue(db, frontier, _UNSAMPLED_ROW)
            frontiers.unpark(db, frontier, TRAP)
        enqueuer = Enqueuer(frontier, None)
        enqueuer.seeds(db, plan.seeds)
        enqueuer.listings(db, plan.listings, None)
        frontiers.mark_seeded(db, frontier, {host_of(url) for url in (*plan.seeds, *plan.listings)})
        return frontier

    def _tunnel(self, page: Page, lease: Lease, *, seen: bool) -> int:
        """Return how many off-topic pages in a row end at this one."""
        if self._scorer is None or page.relevant:
            return 0
        # A tunnel is a run of off-topic pages. An index page that has led to a kept page ends it.
        before = 0 if self._scorer.led_to_relevant(lease.parent) else lease.tunnel
        return before if seen and lease.outcome else before + 1

    def _links(self, document: Document, only: Sequence[Link] | None) -> Sequence[Link]:
        """Return the links to offer. A known one matters only to the scorer, in the main text."""
        if len(self._offered) > MAX_OFFERED_LINKS:
            self._offered.clear()
        found = document.links if only is None else only
        links = [
            link
            for link in (found if self.scope.site else live_links(document.url, found))
            if (link.url not in self._offered or (self._scorer and link.in_main))
            and not link.nofollow
            and link.url != document.url
        ]
        self._offered.update(link.url for link in links)
        return [link for link in links if self.scope.follows(link.url)]

    def _is_site_feed(self, url: str, lease: Lease) -> bool:
        """Return whether to read a feed. One under a page's own URL has only its comments."""
        own = lease.depth > 1 and url.startswith(lease.url.rstrip("/") + "/")
        if own or url in self._offered or not self.scope.reads_listing(url):
            return False
        self._offered.add(url)
        return True
