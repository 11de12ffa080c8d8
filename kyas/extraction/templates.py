"""Keeps the templates of the sites that a run reads, and gives each page its own."""

from collections import OrderedDict
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection

from kyas.documents import Document
from kyas.documents.template import MIN_SHARE, SAMPLE_SIZE, Marks, shares
from kyas.extraction.db import marks as stored_marks
from kyas.extraction.db.marks import section_of
from kyas.store.urls import key_of
from kyas.utils.urls import host_of

MAX_SAMPLES = 2000  # in memory
KEPT_BODIES = 5000  # of a run, so that its pages can be mended without a second request
LIST_SHARE = 0.5  # of link text, from which a page shows nothing of its site's articles

_Scope = tuple[str, str | None]  # a host, and one of its sections or None


@dataclass(frozen=True)
class Sample:
    """The pages with the lowest keys, so the same whatever the order of the crawl."""

    pages: dict[bytes, Marks]

    @cached_property
    def shares(self) -> dict[int, float]:
        return shares(self.pages.values())

    @cached_property
    def template(self) -> Marks:
        return frozenset(mark for mark, share in self.shares.items() if share >= MIN_SHARE)

    def with_page(self, key: bytes, marks: Marks) -> "Sample":
        is_full = len(self.pages) >= SAMPLE_SIZE
        if self.pages.get(key) == marks or (is_full and key > max(self.pages)):
            return self
        return Sample(dict(sorted((self.pages | {key: marks}).items())[:SAMPLE_SIZE]))


class Templates:
    """A page's template is that of its host together with that of its top folder.

    Belongs to intake's thread. Only `known` may be called from another.
    """

    def __init__(self, job: str) -> None:
        self._job = job
        self._samples: OrderedDict[_Scope, Sample] = OrderedDict()
        self._relevant_pages = 0

    def known(self, url: str) -> Marks:
        """Return as much of a URL's template as is in memory."""
        samples = filter(None, map(self._samples.get, _scopes(url)))
        return frozenset().union(*(sample.template for sample in samples))

    def load(self, db: Connection, url: str) -> Marks:
        return frozenset().union(*(sample.template for sample in self.samples(db, url)))

    def samples(self, db: Connection, url: str) -> list[Sample]:
        for scope in _scopes(url):
            if scope not in self._samples:
                self._samples[scope] = Sample(stored_marks.sample(db, self._job, *scope))
            self._samples.move_to_end(scope)
        while len(self._samples) > MAX_SAMPLES:
            self._samples.popitem(last=False)
        return [self._samples[scope] for scope in _scopes(url)]

    def learn(self, db: Connection, url: str, document: Document) -> None:
        """Add a page to its site's samples, in memory."""
        if _is_sampled(document):
            for scope, sample in zip(_scopes(url), self.samples(db, url), strict=True):
                self._samples[scope] = sample.with_page(key_of(self._job, url), document.marks)

    def is_early(self, url: str) -> bool:
        """Return whether to keep a page's body until the crawl ends, in case it needs mending."""
        section = self._samples.get(_scopes(url)[-1])
        is_young = section is None or len(section.pages) < SAMPLE_SIZE
        return is_young or self._relevant_pages < KEPT_BODIES

    def store(self, db: Connection, url: str, document: Document, *, is_relevant: bool) -> None:
        """Store the marks of a page that may need mending, or that is in a sample."""
        key = key_of(self._job, url)
        is_in_sample = any(key in sample.pages for sample in self.samples(db, url))
        if _is_sampled(document) and (is_relevant or is_in_sample):
            marks, repeated = document.marks, document.repeated
            stored_marks.put(db, self._job, url, marks, repeated, keeps_body=self.is_early(url))
        else:
            stored_marks.forget(db, self._job, url)
        self._relevant_pages += is_relevant

    def forget(self) -> None:
        """Load the samples anew, as other processes may have added to them."""
        self._samples.clear()


def _scopes(url: str) -> list[_Scope]:
    host = host_of(url)
    return [(host, None), (host, section_of(url))]


def _is_sampled(document: Document) -> bool:
    return document.media == "html" and document.link_share < LIST_SHARE
