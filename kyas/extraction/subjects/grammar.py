"""The word lists of one language, made ready for matching."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from kyas.extraction.subjects.text import Lexicon, Phrase, Text, phrase, word_list
from kyas.jobs.subjects import Phrases

KIND, REFERENT = "kinds", "referents"
_NO_CLASSES = ("references", "possessives", "abbreviations", "verb_prefixes")  # no whole words


class Grammar:
    """A language's phrase lists, compiled for matching in sentences.

    `classes` finds every listed phrase in one pass, with the names of the lists that have it.
    `nouns` are the job's own lists, which hold for all its languages.
    """

    def __init__(self, phrases: Phrases, nouns: Mapping[str, Sequence[str]]) -> None:
        lists = {name: entries for name, entries in phrases if name not in _NO_CLASSES}
        classes: dict[Phrase, set[str]] = defaultdict(set)
        for name, entries in (*lists.items(), *nouns.items()):
            for entry in entries:
                classes[phrase(entry)].add(name)
        self.classes = Lexicon({words: frozenset(names) for words, names in classes.items()})
        self.copulas = word_list(phrases.copulas)
        self.origins = word_list(phrases.origins)
        self.elsewhere = word_list(phrases.elsewhere)
        self.copula = next(iter(phrases.copulas), None)
        self.abbreviations = frozenset(word.lower() for word in phrases.abbreviations)
        self.aspects = frozenset(word.casefold() for word in (*phrases.aspects, *phrases.preambles))
        self.possessives = tuple(phrases.possessives)
        self.verb_prefixes = tuple(phrases.verb_prefixes)
        self._references = [
            (phrase(before), phrase(after))
            for before, _, after in (pattern.partition("{}") for pattern in phrases.references)
        ]

    def reference(self, text: Text, start: int, end: int) -> tuple[int, int] | None:
        """Return the tokens of "this dance", given those of "dance"."""
        spans = [
            (start - len(before), end + len(after))
            for before, after in self._references
            if start >= len(before)
            and text.words[start - len(before) : start] == before
            and text.words[end : end + len(after)] == after
        ]
        return max(spans, key=lambda span: span[1] - span[0], default=None)
