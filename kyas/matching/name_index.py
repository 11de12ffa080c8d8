"""Finds which of many names a short text holds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Generic, TypeVar

from kyas.jobs import Job
from kyas.jobs.matching import Matching
from kyas.matching.names import NameReader, Phrase
from kyas.matching.text import Speller

T = TypeVar("T")

_SHORTEST = 4  # letters; a shorter name is found everywhere by chance
_LONGEST_TEXT = 300
_CACHE_SIZE = 100_000


class NameIndex(Generic[T]):
    """Spells names by the job's rules. A search costs the same however many there are."""

    def __init__(self, job: Job) -> None:
        rules = job.matching or Matching()
        self._speller = speller = Speller(rules)
        self._reader = NameReader(job, rules.names, speller)
        self._ignored = set(speller.words(" ".join(rules.names.ignored)))
        self._leading = {word for text in rules.names.leading for word in speller.words(text)[-1:]}
        self._forms = lru_cache(_CACHE_SIZE)(self._forms_of)
        self._values: dict[Phrase, list[T]] = {}
        self._lengths: dict[str, set[int]] = {}  # of the phrases, by their first word
        self._openings: set[str] = set()  # the words with which a name can begin

    def replace(self, entries: Iterable[tuple[Iterable[str], T]]) -> None:
        """Index these values, each under its names, in place of the earlier ones."""
        self._values, self._lengths = defaultdict(list), defaultdict(set)
        for names, value in entries:
            for phrase in {phrase for name in names for phrase in self._forms(name)}:
                self._values[phrase].append(value)
                self._lengths[phrase[0]].add(len(phrase))
        self._openings = self._leading.union(self._lengths)

    def find(self, *texts: str) -> list[T]:
        """Return the values whose names stand in any of the texts, each once."""
        found: list[T] = []
        for text in texts:
            words = self._words(text[:_LONGEST_TEXT])
            if self._openings.isdisjoint(words):
                continue
            for phrase in self._phrases_in(words):
                found += self._values.get(phrase, ())
        return list(dict.fromkeys(found))

    def _phrases_in(self, words: Phrase) -> Iterator[Phrase]:
        for start, word in enumerate(words):
            for length in self._lengths.get(word, ()):
                yield words[start : start + length]
            if word in self._leading:
                yield ("", *words[start + 1 : start + 2])

    def _forms_of(self, text: str) -> list[Phrase]:
        """Return the phrases that stand for a name. The empty word is any leading word."""
        words, name = self._words(text), self._reader.read(text)
        if len("".join(words)) < _SHORTEST or self._leading.issuperset(words):
            return []
        if name.common or name.words == words:
            return [words]
        # "Tari Piring" is also "Tarian Piring", but "piring" alone is a plate.
        return [words, name.words if len(name.words) > 1 else ("", *name.words)]

    def _words(self, text: str) -> Phrase:
        return tuple([word for word in self._speller.words(text) if word not in self._ignored])
