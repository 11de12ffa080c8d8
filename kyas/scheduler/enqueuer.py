"""Puts the URLs that a page, a sitemap or a redirect names into the frontier."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection

from kyas.documents import Link
from kyas.documents.listings import ListingEntry
from kyas.holds import db as holds
from kyas.items import Lease
from kyas.scheduler.db import frontiers, leases, visits
from kyas.scheduler.db.frontiers import Frontier
from kyas.scheduler.link_model.scorer import TOP, LinkScorer
from kyas.store import urls
from kyas.store.tables.crawl import UrlState
from kyas.utils.urls import host_of

SEED_PRIORITY = TOP + 1.0
LISTING_PRIORITY = TOP + 0.5
BATCH_PRIORITY = TOP + 0.05  # above links, so that a batch of seeds soon shows its yield

_EVIDENCE = ("parent", "anchor", "context", "in_main", "language", "prior")
_TALLY = ("depth", "tunnel", "parents", "parent_relevance")
_ORIGIN = ("tranche_id", "lead_chain")
_AS_SEED = {"depth": 0, "tunnel": 0, "parent": None}


class Enqueuer:
    """Queues URLs of each kind. Every method is one step of the caller's transaction."""

    def __init__(self, frontier: Frontier, scorer: LinkScorer | None) -> None:
        self._frontier = frontier
        self._job = frontier.job
        self._scorer = scorer

    def seeds(self, db: Connection, seeds: Iterable[str]) -> None:
        columns = {"priority": SEED_PRIORITY, **_AS_SEED}
        self._add(db, seeds, columns, UrlState.WAITING, UrlState.PARKED)

    def seed_batch(
        self, db: Connection, titles: Mapping[str, str], batch_id: int, lead_chain: list[str]
    ) -> int:
        """Queue a source's seeds that are new or wait as mere links, and return how many."""
        known = urls.find(db, self._job, titles)
        columns = {"priority": BATCH_PRIORITY, "tranche_id": batch_id, "lead_chain": lead_chain}
        rows = []
        for url, title in titles.items():
            old = known.get(url)
            if old is None or self._is_new(old) or (_waits_as_link(old) and not old.outcome):
                rows.append({"url": url, "anchor": title, **columns, **_AS_SEED})
        self._enqueue(db, rows)
        return len(rows)

    def archived_copy(self, db: Connection, dead: Any, copy: str) -> int:
        """Queue a copy in place of a dead URL. Return 1, or 0 if the copy is known already."""
        if urls.find(db, self._job, [copy]):
            return 0
        row = {name: getattr(dead, name) for name in (*_EVIDENCE, *_TALLY, *_ORIGIN, "priority")}
        self._enqueue(db, [row | {"url": copy, "lead_chain": [*(dead.lead_chain or ()), dead.url]}])
        return 1

    def listings(self, db: Connection, found: Iterable[str], parent: str | None) -> None:
        self._add(db, found, {"priority": LISTING_PRIORITY, "role": "listing", "parent": parent})

    def links(
        self, db: Connection, lease: Lease, links: Sequence[Link], relevance: float, tunnel: int
    ) -> None:
        """Queue a page's links. A URL that already waits gains a parent, and is scored again."""
        known = urls.find(db, self._job, (link.url for link in links))
        new, waiting = [], []
        for link in links:
            row = {
                "url": link.url,
                "parent": lease.url,
                "anchor": link.anchor,
                "context": link.context if self._scorer else "",
                "in_main": link.in_main,
                "language": link.language,
                "prior": relevance,
                "depth": lease.depth + 1,
                "tunnel": tunnel,
                "parents": 1,
                "parent_relevance": relevance,
            }
            old = known.get(link.url)
            if old and old.state == UrlState.PARKED and not old.outcome and old.parent == lease.url:
                continue  # or each re-crawl would go further into a trap
            if old is None or self._is_new(old):
                new.append(row)
            elif self._scorer and _waits_as_link(old):
                waiting.append(_with_parent(old, row))
        self._prioritise(db, [*new, *waiting])
        urls.amend(db, self._job, waiting)
        leases.refresh(db, {known[row["url"]].queue_id for row in waiting})
        self._enqueue(db, new)

    def listed(self, db: Connection, lease: Lease, entries: Sequence[ListingEntry]) -> None:
        """Queue a sitemap's or feed's pages. A newer date makes one due, in spite of sampling."""
        known = urls.find(db, self._job, (entry.url for entry in entries))
        new, dated = [], []
        for entry in entries:
            old = known.get(entry.url)
            since = (old.modified_at or old.fetched_at) if old else None
            due = bool(entry.modified and since and entry.modified > since)
            row = {"url": entry.url, "modified_at": entry.modified, "due": due}
            parked = old and old.state == UrlState.PARKED and (due or old.outcome is None)
            if old is None or self._is_new(old) or parked:
                new.append(row | {"parent": lease.url, "depth": 1, "priority": _by_depth(1)})
            elif entry.modified and entry.modified != old.modified_at:
                dated.append(row | {"due": old.due or (due and old.state != UrlState.DONE)})
        urls.amend(db, self._job, dated)
        self._enqueue(db, new)

    def redirect(self, db: Connection, lease: Lease, target: str, progress: dict[str, Any]) -> None:
        """Queue a redirect's target in place of its source."""
        known = urls.find(db, self._job, [lease.url, target])
        source, old = known[lease.url], known.get(target)
        unmet = old is None or self._is_new(old) or old.state == UrlState.PARKED
        # A target that led here is fetched again: a site may redirect in a circle to set a cookie.
        if unmet or target in progress["redirects"] or self._led_to(db, old, lease.url):
            row = {name: getattr(source, name) for name in (*_EVIDENCE, *_TALLY, *_ORIGIN, "role")}
            row |= {"url": target, "priority": lease.priority, "progress": progress}
            self._enqueue(db, [row])

    def parts(self, db: Connection, lease: Lease, wanted: Iterable[str]) -> None:
        """Queue the other pages of an article, to be fetched next and in full."""
        wanted = list(wanted)
        known = urls.find(db, self._job, [lease.url, *wanted])
        inherited = {name: getattr(known[lease.url], name) for name in (*_EVIDENCE, *_TALLY)}
        urgent = {"priority": frontiers.URGENT, "due": True, **frontiers.NO_VALIDATORS}
        rows = []
        for url in wanted:
            old = known.get(url)
            if old is None or old.queue_id is None:
                rows.append({"url": url} | inherited | {"parent": lease.url} | urgent)
            elif old.state != UrlState.LEASED:
                rows.append({"url": url, "depth": min(old.depth, lease.depth)} | urgent)
        self._enqueue(db, rows)

    def _led_to(self, db: Connection, row: Any, url: str) -> bool:
        """Return whether stored redirects lead from `row` to `url`; a re-crawl has no chain."""
        for _ in range(urls.MAX_PATH):
            is_done = row and row.state == UrlState.DONE
            target = holds.redirect_target(db, self._job, row) if is_done else None
            if target is None:
                break
            if target == url:
                return True
            row = urls.find(db, self._job, [target]).get(target)
        return False

    def _add(self, db: Connection, found: Iterable[str], row: dict[str, Any], *also: int) -> None:
        """Queue the URLs that are new to this round, or that are in one of the states `also`."""
        wanted = list(dict.fromkeys(found))
        known = urls.find(db, self._job, wanted)
        met = {url for url, old in known.items() if not (self._is_new(old) or old.state in also)}
        self._enqueue(db, [{"url": url} | row for url in wanted if url not in met])

    def _is_new(self, row: Any) -> bool:
        """Return whether this frontier has yet to meet a known URL in this round."""
        elsewhere = row.frontier_id != self._frontier.id or row.round < self._frontier.round
        only_visited = row.role == visits.ROLE
        return bool((elsewhere or only_visited) and row.state != UrlState.LEASED)

    def _prioritise(self, db: Connection, rows: list[dict[str, Any]]) -> None:
        if self._scorer and rows:
            hosts = [host_of(row["url"]) for row in rows]
            queue = frontiers.queues_of(db, self._frontier, hosts)
            with_hosts = [
                row | {"judged": queue[host].judged, "host_relevant": queue[host].relevant}
                for row, host in zip(rows, hosts, strict=True)
            ]
            scores = self._scorer.score(with_hosts)
        else:
            scores = [_by_depth(row["depth"]) for row in rows]
        for row, score in zip(rows, scores, strict=True):
            row["priority"] = score

    def _enqueue(self, db: Connection, rows: Sequence[dict[str, Any]]) -> None:
        keyed = [{"role": "page", "key": urls.key_of(self._job, r["url"])} | r for r in rows]
        frontiers.enqueue(db, self._frontier, keyed, again=True)


def _waits_as_link(row: Any) -> bool:
    return bool(row.state == UrlState.WAITING and row.priority <= TOP)


def _by_depth(depth: int) -> float:
    return TOP / (1 + depth)


def _with_parent(old: Any, link: dict[str, Any]) -> dict[str, Any]:
    """Add a parent to a waiting URL, which keeps the words of its most relevant one."""
    best = link if link["prior"] > old.prior else old._mapping
    return {name: best[name] for name in ("url", *_EVIDENCE)} | {
        "depth": min(old.depth, link["depth"]),
        "tunnel": min(old.tunnel, link["tunnel"]),
        "parents": old.parents + 1,
        "parent_relevance": old.parent_relevance + link["parent_relevance"],
    }
