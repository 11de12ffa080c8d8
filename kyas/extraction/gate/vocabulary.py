"""The words that go with a topic, learnt from the pages of a crawl."""

import numpy as np

from kyas.extraction.gate.state import Arrays
from kyas.extraction.gate.terms import SHORT_SLOTS, SLOTS, Floats, PageTerms, Terms

_DOUBT = 8.0  # pages that a term must be seen on before half of its lean is believed
SURE = 3.0  # log odds; no page counts for more
_MEMORY = 20_000  # pages; on reaching this, all counts are halved


class Vocabulary:
    """For each term, how much more on topic than the average the pages were that held it."""

    def __init__(self) -> None:
        self._pages = np.zeros(SLOTS, np.float32)
        self._odds = np.zeros(SLOTS, np.float32)
        self._all = np.zeros(2)  # the same two sums, over all pages
        self._fit = np.zeros(2)  # sums that regress a page's odds on the lean of its terms
        self.arrays: Arrays = [self._pages, self._odds, self._all, self._fit]

    @property
    def average(self) -> float:
        """Return the mean log odds of the pages so far."""
        return float(self._all[1] / (self._all[0] + 1))

    def lean(self, terms: Terms) -> Floats:
        """Return each term's log odds above the average: positive if it goes with the topic."""
        pages = self._pages[terms].astype(float)
        return np.asarray((self._odds[terms] - self.average * pages) / (pages + _DOUBT))

    def rarity(self, terms: Terms) -> Floats:
        """Return inverse document frequency, starting from a guess by the word's length."""
        guess = np.where(terms < SHORT_SLOTS, 3.0, 0.3)
        return np.asarray(np.log((self._all[0] + 5) / (self._pages[terms] + guess)))

    def lift(self, page: PageTerms) -> float:
        """Return how far the page's words raise its log odds above the average."""
        slope = (self._fit[0] + 0.1) / (self._fit[1] + 0.015)  # starts from a typical crawl's
        return float(max(slope, 0.0) * self._mean_lean(page))

    def learn(self, page: PageTerms, odds: float) -> None:
        if not len(page.terms):
            return
        odds = min(max(odds, -SURE), SURE)
        lean = self._mean_lean(page)  # taken first: the slope must hold for pages not yet seen
        self._fit += lean * (odds - self.average), lean * lean
        self._pages[page.terms] += 1
        self._odds[page.terms] += odds
        self._all += 1, odds
        if self._all[0] >= _MEMORY:
            for sums in self.arrays:
                sums *= 0.5

    def _mean_lean(self, page: PageTerms) -> float:
        weights = page.weights * self.rarity(page.terms)
        return float(self.lean(page.terms) @ weights / (weights.sum() + 20))
