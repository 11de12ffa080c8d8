"""Discovers and samples a site, as generators of the URLs to fetch next.

The caller fetches a batch, passes each result to its callback, and then asks for the next batch.
All progress is stored, so a step that was killed can be run again.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import ceil
from typing import Protocol

from sqlalchemy import Connection

from kyas.documents.listings import read_listing
from kyas.factory import verdicts
from kyas.factory.db import surveys
from kyas.factory.grouping import group_urls
from kyas.factory.models import FactorySession, PathGroup
from kyas.factory.sampling import FetchResult, Sampler
from kyas.factory.sessions import Sessions, set_url
from kyas.jobs import Job
from kyas.jobs.crawl import Crawl
from kyas.jobs.sites import Site, Sites
from kyas.providers import Pool
from kyas.store import Store
from kyas.utils.path_patterns import pattern_of
from kyas.utils.urls import host_of, is_pdf_url, normalise

SHARD = 1000  # URLs in one transaction, and in one event
MAX_LISTING_DEPTH = 4
# Pages to read for their links. A few are always read, as a sitemap may omit part of its site.
EXPLORED, EXPLORED_BESIDE_SITEMAP = 60, 5
USEFUL_SITEMAP = 100  # URLs
BATCH = 4


@dataclass(frozen=True)
class FetchRequest:
    url: str
    take: Callable[[FetchResult], None]
    is_listing: bool = False


Batches = Iterator[Sequence[FetchRequest]]


class SurveyError(Exception):
    """The site has no pages that can be read."""


class SiteScope(Protocol):
    """Says which URLs a crawl of the site would fetch."""

    def follows(self, url: str) -> bool: ...

    def reads_listing(self, url: str) -> bool: ...


MakeScope = Callable[[Crawl, Sites, Site], SiteScope]


class Survey:
    def __init__(
        self,
        store: Store,
        session_id: int,
        job: Job,
        sites: Sites,
        make_scope: MakeScope,
        pool: Pool | None,
    ) -> None:
        self._store = store
        self._id = session_id
        self._sessions = Sessions(store)
        self._sampler = Sampler(store, session_id, job, pool)
        self._url = self._sessions.get(session_id).url
        self._site = sites.get(self._url) or Site(url=self._url)
        self._scope = make_scope(job.crawl, sites, self._site)

    def discover(self) -> Batches:
        """Find the site's URLs, group them, and sample and classify each group."""
        if not self._session.discovery.grouped:
            yield [FetchRequest(self._url, self._parse_start)]
            yield from self._listings()
            yield from self._explore()
            yield from self._listings()
            self._group()
        if not self._session.discovery.finished:
            for group in self._session.path_groups:
                yield from self._fetch_samples(group)
            groups = self._sampler.judge(merge_parts=True).path_groups
            doubtful = [group.id for group in groups if group.needs_review]

            def edit(db: Connection, session: FactorySession) -> None:
                for group in session.path_groups:
                    surveys.emit(db, self._id, "pathGroup", **group.model_dump(mode="json"))
                    if group.id in doubtful:
                        group.sample_size = verdicts.DOUBT_SAMPLES

            self._sessions.change(self._id, edit)
            yield from self.sample(None)
            self._sessions.change(self._id, _finish)

    def sample(self, group_ids: Sequence[str] | None) -> Batches:
        """Fetch the samples that these groups lack, and classify the groups."""
        for group in self._session.path_groups:
            if group_ids is None or group.id in group_ids:
                yield from self._fetch_samples(group)
                self._sampler.break_ties([group.id])
                judged = self._sampler.judge([group.id]).path_groups
                self._sampler.emit_classified([other for other in judged if other.id == group.id])

    def add_listings(self, found: Iterable[str], depth: int = 0) -> None:
        wanted = [url for url in found if self._scope.reads_listing(url)]
        self._store.write(lambda db: surveys.add_listings(db, self._id, wanted, depth))

    @property
    def _session(self) -> FactorySession:
        return self._sessions.get(self._id)

    def _parse_start(self, result: FetchResult) -> None:
        """Read the start page. A failure is not fatal, as the site may have a sitemap."""
        url = result.document.url if result.document else self._url
        if host_of(url) not in self._site.all_hosts:
            raise SurveyError(f"{self._url} leads to {url}; give that URL if it is the site")
        if result.document and result.document.media not in {"html", "pdf"}:
            self.add_listings([url])
            url = normalise("/", url) or url
        else:
            self._parse_page(url, result, follow=True)
        self._url = url
        self._sessions.change(self._id, lambda _, session: set_url(session, url))
        self._add_urls([url])
        self.add_listings([*self._site.sitemaps, normalise("/sitemap.xml", url) or url])

    def _listings(self) -> Batches:
        while True:
            with self._store.read() as db:
                row = surveys.next_listing(db, self._id)  # one at a time, as it may hold 50 MB
            if row is None:
                return
            yield [
                FetchRequest(
                    row.url, partial(self._parse_listing, row.url, row.depth), is_listing=True
                )
            ]

    def _parse_listing(self, url: str, depth: int, result: FetchResult) -> None:
        document = result.document
        listing = read_listing(document.url, document.body) if document else None
        outcome = result.problem or "no sitemap or feed"
        if listing:
            self._add_urls(entry.url for entry in listing.pages)
            if depth < MAX_LISTING_DEPTH:
                self.add_listings((entry.url for entry in listing.listings), depth + 1)
            counts = {"URLs": len(listing.pages), "sitemaps": len(listing.listings)}
            counts |= {name.replace("_", " "): n for name, n in listing.problems.items()}
            outcome = ", ".join(f"{n:,} {name}" for name, n in counts.items() if n) or "empty"

        def edit(db: Connection, session: FactorySession) -> None:
            surveys.save_fetch(db, self._id, surveys.LISTING, url, {"outcome": outcome})
            surveys.log(db, self._id, f"{url}: {outcome}")
            if listing and len(session.discovery.sitemap_urls) < SHARD:
                session.discovery.sitemap_urls.append(url)

        self._sessions.change(self._id, edit)

    def _explore(self) -> Batches:
        """Follow links breadth first, taking folders in turn so that none hides the others."""
        discovery = self._session.discovery
        listed = bool(discovery.sitemap_urls) and discovery.url_count >= USEFUL_SITEMAP
        budget = EXPLORED_BESIDE_SITEMAP if listed else EXPLORED
        read = self._sessions.samples(self._id)
        while len(read) < budget:
            with self._store.read() as db:
                rows = surveys.urls(db, self._id, 0, 5 * SHARD)
            turns = Counter(map(pattern_of, read))
            ranked = []
            for number, _, url in rows:
                if url not in read:
                    pattern = pattern_of(url)
                    turns[pattern] += 1
                    ranked.append((turns[pattern], number, url))
            if not ranked:
                return
            batch = [url for *_, url in sorted(ranked)[: min(BATCH, budget - len(read))]]
            yield [FetchRequest(url, partial(self._parse_page, url, follow=True)) for url in batch]
            read = self._sessions.samples(self._id)

    def _parse_page(self, url: str, result: FetchResult, *, follow: bool = False) -> None:
        document = result.document
        if document and host_of(document.url) not in self._site.all_hosts:
            result = FetchResult(problem=f"leads to {host_of(document.url)}")
            document = None
        sample = self._sampler.make_sample(url, result)
        if follow and document and document.media == "html" and not document.nofollow:
            self._add_urls(link.url for link in document.links if not link.nofollow)
            own = document.url.rstrip("/") + "/"  # a post's feed is that of its comments
            self.add_listings(f for f in document.feeds if url == self._url or own not in f)
        self._store.write(lambda db: self._sampler.save(db, sample))

    def _add_urls(self, found: Iterable[str]) -> None:
        wanted = (url for url in found if self._scope.follows(url) and not is_pdf_url(url))
        while batch := list(islice(wanted, SHARD)):
            self._sessions.change(self._id, partial(_store_urls, batch))

    def _group(self) -> None:
        samples = self._sessions.samples(self._id).values()
        if self._session.discovery.url_count <= 1 and all(s.problem for s in samples):
            raise SurveyError(f"{self._url}: {next((s.problem for s in samples), 'no page')}")
        groups = group_urls(partial(self._sessions.hashed_urls, self._id))

        def edit(db: Connection, session: FactorySession) -> None:
            session.path_groups = groups
            session.discovery.grouped = True
            surveys.log(db, self._id, "Sampling the pages of each folder")

        self._sessions.change(self._id, edit)

    def _fetch_samples(self, group: PathGroup) -> Batches:
        while urls := verdicts.missing_urls(group, self._sessions.samples(self._id)):
            yield [FetchRequest(url, partial(self._parse_page, url)) for url in urls]


def _store_urls(urls: Sequence[str], db: Connection, session: FactorySession) -> None:
    session.discovery.url_count += surveys.add_urls(db, session.id, urls)
    session.discovery.url_shard_count = ceil(session.discovery.url_count / SHARD)


def _finish(_: Connection, session: FactorySession) -> None:
    session.discovery.finished = True
    session.reset_config()
