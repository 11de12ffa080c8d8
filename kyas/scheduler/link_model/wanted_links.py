"""Raises the priority of links that name a wanted subject."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from sqlalchemy import Connection

from kyas.jobs import Job
from kyas.matching.name_index import NameIndex
from kyas.scheduler.db import waiting_links
from kyas.scheduler.db.frontiers import Frontier
from kyas.scheduler.link_model.features import is_utility_url
from kyas.seeds.wanted import Need, WantedSubject, WantedSubjects
from kyas.utils.urls import site_of

# What the odds of a link are multiplied by.
FACTORS = {
    Need.NOTHING: 1.0,
    Need.SECOND_SOURCE: 10.0,
    Need.CITABLE_SOURCE: 30.0,
    Need.CONFIRMATION: 100.0,
    Need.CONTENT: 100.0,
}
TRIES = 4  # pages fetched for a subject, after which its factor falls to its square root
# The sweep's pace is set by the clock, so a fast crawl pays no larger share than a slow one.
URLS_A_SECOND = 1_000
SMALLEST_STEP = 200
LARGEST_STEP = 5_000


class WantedLinks:
    """Matches new links as they are scored, and waiting ones in a sweep.

    No index leads from a name to the waiting URLs, so the sweep goes round them in small steps.
    """

    def __init__(self, job: Job) -> None:
        self._wanted = WantedSubjects(job)
        self._subjects: list[WantedSubject] = []
        self._index: NameIndex[WantedSubject] = NameIndex(job)
        self._tries: Counter[int] = Counter()  # by subject
        self._position = 0  # the sweep goes down from this id
        self._swept = 0  # ids, since the last change
        self._stepped_at = float("-inf")

    def refresh(self, db: Connection) -> None:
        subjects = self._wanted.read(db)
        if subjects is not self._subjects:
            # Those that need nothing are kept, so that the sweep finds the links that must fall.
            self._index.replace((subject.names, subject) for subject in subjects)
            self._subjects = subjects
            self._swept = 0

    def raised(self, score: float, url: str, anchor: str) -> float:
        """Return a link's priority, given the link model's score."""
        named = self._named(url, anchor)
        if not named:
            return score
        factor = max(self._factor(subject, url) for subject in named)
        return score * factor / (1 + score * (factor - 1))

    def count_fetch(self, url: str, anchor: str) -> None:
        """Count a try, so that a name on thousands of useless links cannot take the crawl over."""
        for subject in self._named(url, anchor):
            if subject.need and subject.can_use(url):
                self._tries[subject.id] += 1
                if self._tries[subject.id] % TRIES == 0:
                    self._swept = 0

    def sweep(self, db: Connection, frontier: Frontier) -> Sequence[Any]:
        """Return those of the next waiting URLs that name a subject, to be scored again."""
        now = time.monotonic()
        allowed = (now - self._stepped_at) * URLS_A_SECOND
        if not self._subjects or allowed < SMALLEST_STEP:
            return []
        self._stepped_at = now
        step = int(min(allowed, LARGEST_STEP))
        last = waiting_links.last_id(db)
        if self._swept >= last:
            return []
        end = last if self._position == 0 or last <= step else self._position
        self._position = max(end - step, 0)
        self._swept += end - self._position
        rows = waiting_links.words_between(db, self._position + 1, end)
        ids = [id_ for id_, url, anchor in rows if self._named(url, anchor)]
        return waiting_links.by_id(db, frontier, ids)

    def dump(self) -> bytes:
        tries = [(s.id, self._tries[s.id]) for s in self._subjects if s.id in self._tries]
        return json.dumps({"position": self._position, "tries": tries}).encode()

    def restore(self, state: bytes) -> None:
        saved = json.loads(state)
        self._position = saved["position"]
        self._tries = Counter(dict(saved["tries"]))

    def _named(self, url: str, anchor: str) -> list[WantedSubject]:
        if not self._subjects:
            return []
        after_host = url.split("/", 3)[-1]
        found = self._index.find(anchor, unquote(after_host))
        # A sharing link quotes the title and address of the page that it stands on.
        return [] if found and is_utility_url(url) else found

    def _factor(self, subject: WantedSubject, url: str) -> float:
        if not subject.can_use(url):
            return 1.0
        roots = self._tries[subject.id] // TRIES
        if site_of(url) in subject.sites:
            roots += 1
        return float(FACTORS[subject.need] ** (0.5**roots))
