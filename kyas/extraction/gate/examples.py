"""How much a page resembles the pages that a job gave as examples."""

from collections.abc import Iterable, Iterator
from importlib.resources.abc import Traversable
from math import log

import numpy as np

from kyas.documents import Document
from kyas.errors import InputError
from kyas.extraction.gate.terms import SLOTS, Floats, PageTerms
from kyas.extraction.gate.vocabulary import Vocabulary
from kyas.utils.package_data import on_disk

NEUTRAL = 0.1  # a likeness that speaks neither for nor against a page
_PROFILE_TERMS = 4_000
_LEAST_COSINE = 0.02


class Examples:
    """A set of pages, summed into one profile."""

    def __init__(self, vocabulary: Vocabulary, pages: Iterable[PageTerms]) -> None:
        self._vocabulary = vocabulary
        # A sum has a place for each term, and a last one that counts the pages.
        self._from_files = np.zeros(SLOTS + 1)
        self._fetched = np.zeros(SLOTS + 1)
        self._usual = np.zeros(1)  # how much pages that are off topic resembled the set of late
        self.arrays = [self._fetched, self._usual]  # files are read anew on every run
        for page in pages:
            _add(page, self._from_files)
        self.refresh()

    def add(self, page: PageTerms) -> None:
        _add(page, self._fetched)
        self.refresh()

    def refresh(self) -> None:
        """Bring the profile up to date with `arrays`."""
        sums = self._from_files + self._fetched
        self._count = int(sums[SLOTS])
        terms = np.flatnonzero(sums[:SLOTS]).astype(np.int32)
        self._terms = terms[np.argsort(sums[terms])[-_PROFILE_TERMS:]]
        self._profile = np.zeros(SLOTS)
        self._profile[self._terms] = sums[self._terms]

    def likeness(self, page: PageTerms) -> float:
        """Return the log of how many times more the page resembles the set than others do."""
        if not (self._count and len(page.terms)):
            return NEUTRAL
        rarity = self._vocabulary.rarity(page.terms)
        own = page.weights * rarity
        whole = self._profile[self._terms] * self._vocabulary.rarity(self._terms)
        shared = self._profile[page.terms] * rarity
        cosine = shared @ own / (np.linalg.norm(whole) * np.linalg.norm(own))
        expected = 0.115 * self._count**0.35  # any page resembles a larger set more
        return log((cosine + _LEAST_COSINE) / expected) - float(self._usual[0])

    def add_other(self, page: PageTerms, share: float) -> None:
        """Count a page among the other pages, as far as `share` (0 to 1) says."""
        if self._count:
            self._usual += 0.1 * share * self.likeness(page)


def saved_pages(sources: Iterable[Traversable]) -> Iterator[Document]:
    """Yield the pages in some files and folders, each of which must hold one with text."""
    for source in sources:
        from kyas.documents.archives import read_archive  # few jobs need it, and warcio is slow

        found = False
        with on_disk(source) as path:
            for capture in read_archive(path, _refuse):
                if capture.status == 200 and capture.document.text:
                    found = True
                    yield capture.document
        if not found:
            raise InputError(f"{source}: no page with text to take as an example")


def _refuse(problem: str) -> None:
    raise InputError(problem)


def _add(page: PageTerms, sums: Floats) -> None:
    if len(page.terms):
        sums[page.terms] += page.weights / np.linalg.norm(page.weights)
        sums[SLOTS] += 1
