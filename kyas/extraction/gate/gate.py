"""The gates, which score how relevant a page is to the job's topic."""

from collections.abc import Sequence
from functools import lru_cache
from math import log

from kyas.documents import Document
from kyas.extraction.gate.examples import NEUTRAL, Examples, saved_pages
from kyas.extraction.gate.state import Arrays, fingerprint, pack, unpack
from kyas.extraction.gate.terms import PageTerms, TermNumbers, read_terms
from kyas.extraction.gate.trained import TrainedGate, sigmoid
from kyas.extraction.gate.vocabulary import SURE, Vocabulary
from kyas.jobs.job import Job
from kyas.jobs.topic import Topic

THRESHOLD = 0.5


class Gate:
    """Lets every page through. Its subclasses judge, and learn words for the link model."""

    def __init__(self, job: Job) -> None:
        self.fingerprint = fingerprint(job.topic)
        self.lexicon = TermNumbers(job.topic.keywords if job.topic else [])
        self.vocabulary = Vocabulary()
        self._arrays: Arrays = self.vocabulary.arrays
        self._read = lru_cache(1)(self._terms_of)  # a page is judged, then learnt from

    def relevance(self, document: Document) -> float:
        """Return a score from 0 to 1; a page is kept from THRESHOLD up. Change no state."""
        return 1.0

    def learn(self, document: Document, *, example: bool = False) -> None:
        """Learn from a crawled page; `example` if it is one of `topic.example_urls`."""

    def keywords_in(self, document: Document, keywords: Sequence[str]) -> list[str]:
        """Return the keywords that stand in the part of a page that is judged."""
        found = {self.lexicon.keywords[number] for number in self._read(document).keywords}
        return [each for each in keywords if tuple(self.lexicon.terms(each).tolist()) in found]

    def dump(self) -> bytes:
        return pack(self.fingerprint, self._arrays)

    def restore(self, state: bytes) -> None:
        """Load a dump, unless it was made for another topic or by another version."""
        unpack(state, self.fingerprint, self._arrays)

    def _terms_of(self, document: Document) -> PageTerms:
        return read_terms(self.lexicon, document.title, document.text)


class KeywordGate(Gate):
    """Judges by keywords and examples, and by the words that it has seen in their company.

    Only the keywords and examples teach it, never its own verdicts, so it cannot drift.
    """

    def __init__(self, job: Job, topic: Topic) -> None:
        super().__init__(job)
        self._wanted, self._unwanted = (
            Examples(self.vocabulary, map(self._terms_of, saved_pages(sources)))
            for sources in (topic.example_files, topic.counter_examples)
        )
        self._arrays = [*self._arrays, *self._wanted.arrays, *self._unwanted.arrays]
        self.vocabulary.learn(read_terms(self.lexicon, "", topic.description), SURE)

    def relevance(self, document: Document) -> float:
        page = self._read(document)
        given = 0.75 * page.keyword_odds + self._example_odds(page)
        learnt = 0.85 * self.vocabulary.lift(page) + 0.15 * self.vocabulary.average
        return sigmoid(given + learnt - 0.1)

    def learn(self, document: Document, *, example: bool = False) -> None:
        page = self._read(document)
        if example:
            self._wanted.add(page)
            self.vocabulary.learn(page, SURE)
        elif len(page.terms):
            odds = page.keyword_odds + self._example_odds(page)
            self._wanted.add_other(page, sigmoid(-odds))
            self._unwanted.add_other(page, 1 - sigmoid(2 * self._unwanted.likeness(page)))
            self.vocabulary.learn(page, odds)

    def restore(self, state: bytes) -> None:
        super().restore(state)
        self._wanted.refresh()

    def _example_odds(self, page: PageTerms) -> float:
        like = self._wanted.likeness(page) - NEUTRAL
        unlike = self._unwanted.likeness(page) - NEUTRAL
        # A few examples do not span a topic, so to differ from them is a small fault. To differ
        # from the counter-examples is no merit: most of the web does.
        return 2 * (max(like, like / 3) - max(unlike, 0))


class ModelGate(Gate):
    """Judges by the job's trained model, which the crawl does not change."""

    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._judge = lru_cache(1)(TrainedGate(job).relevance)

    def relevance(self, document: Document) -> float:
        return self._judge(document)

    def learn(self, document: Document, *, example: bool = False) -> None:
        relevance = self._judge(document)
        self.vocabulary.learn(self._read(document), log((relevance + 0.01) / (1.01 - relevance)))


def build_gate(job: Job) -> Gate:
    """Return the job's gate. Without a topic, every page is relevant."""
    if job.topic is None:
        return Gate(job)
    return ModelGate(job) if job.topic.model else KeywordGate(job, job.topic)
