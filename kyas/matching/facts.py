"""Finds the facts and list items that a source adds to those already known."""

from collections.abc import Iterable

from kyas.items import DEFINITION, STORY, Candidate, Fact
from kyas.matching.encoder import Encoder, items_of
from kyas.matching.text import share

# A sentence is held when this share of its words is in one held sentence, or in all together.
_IN_ONE, _IN_ALL = 0.6, 0.8
_REDEFINED = 0.4  # a second definition has to say much more than the first
_ITEM_HELD = 0.5


class KnownFacts:
    """The facts and list items known of one subject."""

    def __init__(self, encoder: Encoder, names: Iterable[str]) -> None:
        self._speller = encoder.speller
        self._rules = encoder.rules
        self._listed = [*encoder.rules.lists, *encoder.rules.sequences]
        self._names = set(map(self._speller.content, names))
        self.name_words = frozenset[str]().union(*self._names)
        self._sentences: list[frozenset[str]] = []
        self._words: frozenset[str] = frozenset()
        self._sections: set[str | None] = set()
        self._items: dict[str, set[str]] = {}

    def hold(self, text: str, section: str | None = None) -> None:
        words = self._speller.content(text) - self.name_words
        self._sentences.append(words)
        self._words |= words
        self._sections.add(section)

    def holds(self, text: str, section: str | None = None) -> bool:
        if section == DEFINITION and DEFINITION not in self._sections:
            return False
        words = self._speller.content(text) - self.name_words
        if not words:
            return bool(self._sentences)
        if any(word.isdigit() for word in words - self._words):
            return False
        enough = _REDEFINED if section == DEFINITION else _IN_ALL
        return share(words, self._words) >= enough or any(
            share(words, sentence) >= _IN_ONE for sentence in self._sentences
        )

    def names_subject(self, text: str) -> bool:
        return any(share(name, self._speller.content(text)) > 0.5 for name in self._names)

    def says_more(self, fuller: str, text: str) -> bool:
        """Return whether `fuller` says all that `text` does, and more."""
        more, words = (self._speller.content(t) - self.name_words for t in (fuller, text))
        return len(more) > len(words) and share(words, more) >= _IN_ONE

    def new_facts(self, candidate: Candidate) -> list[Fact]:
        """Return the new facts, leaving out a retold story and the page's own list items."""
        lines = [item for name in self._listed for item in items_of(candidate, name)]
        listed = frozenset(self._speller.keywords(lines))
        return [
            fact
            for fact in candidate.facts
            if not (fact.section == STORY and STORY in self._sections)
            and not (listed and self._only_lists(fact, listed))
            and not self.holds(fact.claim, fact.section)
        ]

    def new_items(self, candidate: Candidate) -> dict[str, list[str]]:
        """Return the new items by property. A known sequence, such as steps, gains none."""
        found = {}
        for name, value in candidate.attributes.items():
            items = items_of(candidate, name)
            if name in self._items:
                items = [item for item in items if self.lacks_item(name, item)]
            elif not isinstance(value, list):
                items = [i for i in items if name not in self._sections and not self.holds(i)]
            if items:
                found[name] = items
        return found

    def lacks_item(self, name: str, item: str) -> bool:
        if name not in self._rules.lists or item.endswith(":"):
            return False
        words = frozenset(self._speller.keywords([item]))
        return bool(words) and share(words, frozenset(self._items.get(name, ()))) < _ITEM_HELD

    def add_items(self, name: str, items: list[str]) -> None:
        self._items.setdefault(name, set()).update(self._speller.keywords(items))

    def add(self, candidate: Candidate) -> None:
        for fact in candidate.facts:
            if fact.is_sound:
                self.hold(fact.claim, fact.section)
        if candidate.baseline_id:  # a person's entry says what its subject is
            self._sections.add(DEFINITION)
        for name in candidate.attributes:
            if items := items_of(candidate, name):
                self.add_items(name, items)

    def _only_lists(self, fact: Fact, listed: frozenset[str]) -> bool:
        words = frozenset(self._speller.keywords([fact.claim])) - self.name_words
        return fact.section != DEFINITION and (not words or share(words, listed) >= _IN_ALL)
