"""Decides which URLs belong to a crawl."""

from dataclasses import dataclass, field
from hashlib import blake2b

from kyas.jobs.crawl import Crawl
from kyas.jobs.sites import Site, Sites
from kyas.scheduler.traps import looks_endless
from kyas.utils.urls import host_of, is_media_url, is_pdf_url, site_of

_RECORD_KEYS = ("groups", "selectors", "shape", "pages", "each", "content", "remove")


@dataclass(frozen=True)
class CrawlScope:
    crawl: Crawl
    sites: Sites
    site: Site | None = None  # that the crawl stays on
    moved_to: set[str] = field(default_factory=set)  # hosts to which its start URL redirects

    @property
    def may_move(self) -> bool:
        """Return whether a site is followed to a new host. Its config would not apply there."""
        return self.site is not None and self.sites.get(self.site.url) is None

    def is_on_site(self, url: str) -> bool:
        host = host_of(url)
        return self.site is None or host in self.site.all_hosts or host in self.moved_to

    def excludes(self, url: str) -> str | None:
        """Return why the user's own rules leave a URL out, or None if they let it in."""
        if self.site and not self.is_on_site(url):
            return f"outside {host_of(self.site.url)}"
        if not self.crawl.allows(url):
            return "excluded by the job's `crawl` patterns"
        site = self.sites.get(url)
        if site and not site.allows(url):
            return "excluded by the site config's patterns"
        return None

    def follows(self, url: str) -> bool:
        if self.excludes(url) or is_media_url(url) or looks_endless(url):
            return False
        return not is_pdf_url(url) or self.reads_pdfs(url)

    def reads_pdfs(self, url: str) -> bool:
        site = self.sites.get(url)
        if site and site.pdfs is not None:
            return site.pdfs
        return self.site is None and self.crawl.pdfs

    def reads_listing(self, url: str) -> bool:
        """Return whether to read a sitemap or feed. It may lie outside `include`, or the host."""
        if self.site is None or self.site.excludes(url) or self.crawl.excludes(url):
            return False
        named = self.is_on_site(url) or url in self.site.sitemaps
        return named or site_of(url) == site_of(self.site.url)

    @property
    def digest(self) -> str:
        """Hash the rules that decide which URLs a page leads to, and which record it gives."""
        rules = {"include", "exclude", "max_depth", "snapshots", "pdfs"}
        crawl = self.crawl.model_dump_json(include=rules)
        wanted = {"include", "exclude", "hosts", "pdfs"}
        configs = [self.site] if self.site else self.sites.by_file.values()
        sites = [site.model_dump_json(include=wanted) for site in configs]
        digest = _hash(repr([crawl, sites]))
        if stated := "".join(map(_record_rules, configs)):
            digest += f" {_hash(stated)}"
        return digest

    def regroups(self, earlier_digest: str) -> bool:
        """Return whether a page that has not changed could now give another record."""
        return earlier_digest.partition(" ")[2] != self.digest.partition(" ")[2]


def _record_rules(site: Site) -> str:
    """Return the keys that decide a page's records. Unused ones leave a stored digest as it is."""
    keys = {key for key in _RECORD_KEYS if getattr(site, key)}
    return site.model_dump_json(include=keys, exclude_none=True) if keys else ""


def _hash(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()
