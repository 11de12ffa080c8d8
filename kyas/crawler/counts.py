"""Counts a crawl's `kyas/` stats, from any thread."""

from collections import Counter
from threading import Lock

from scrapy.crawler import Crawler
from scrapy.statscollectors import StatsCollector

from kyas.crawler.services import PerCrawler
from kyas.crawler.setup import get_setup
from kyas.crawler.tasks import get_tasks
from kyas.utils import process_stats


class Counts:
    """Stands before Scrapy's stats collector, which only the reactor's thread may use."""

    def __init__(self, stats: StatsCollector, owner: str) -> None:
        self._stats = stats
        self._owner = owner
        self._counts: Counter[str] = Counter()
        self._lock = Lock()

    def count(self, name: str) -> None:
        """Add one to the stat `kyas/<name>`."""
        with self._lock:
            self._counts[f"kyas/{name}"] += 1
        process_stats.count(self._owner, name)

    def flush(self) -> dict[str, int]:
        """Copy the counts into Scrapy's stats, and return them."""
        with self._lock:
            counts = dict(self._counts)
        for name, number in counts.items():
            self._stats.set_value(name, number)
        return counts


@PerCrawler
def get_counts(crawler: Crawler) -> Counts:
    counts = Counts(crawler.stats, get_setup(crawler).owner)
    get_tasks(crawler).on_close(counts.flush)
    return counts
