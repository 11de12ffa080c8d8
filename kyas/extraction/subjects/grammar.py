"""A job's phrases, made ready for matching."""

from __future__ import annotations

from collections.abc import Sequence
from string import digits

from kyas.extraction.subjects.text import Text, phrase, word_list
from kyas.jobs.subjects import Phrases


class Grammar:
    """The phrases of one language, or of several taken together."""

    def __init__(self, languages: Sequence[Phrases]) -> None:
        def listed(key: str) -> list[str]:
            return [entry for phrases in languages for entry in getattr(phrases, key)]

        self.fillers = word_list(listed("fillers"), listed("aspects"), listed("collections"))
        self.breaks = word_list(listed("breaks"))
        self.joiners = word_list(listed("joiners"))
        self.descriptors = word_list(listed("descriptors"))
        self.aspects = word_list(listed("aspects"))
        self.collections = word_list(listed("collections"))
        self.quantifiers = word_list(listed("quantifiers"))
        self.indexes = word_list(listed("indexes"))
        self.teasers = word_list(listed("teasers"))
        self.copulas = word_list(listed("copulas"))
        self.predicates = word_list(listed("copulas"), listed("predicates"))
        self.adverbs = word_list(listed("adverbs"))
        self.pronouns = word_list(listed("pronouns"))
        self.procedures = word_list(listed("procedures"))
        self.articles = word_list(listed("articles"))
        self.aliases = word_list(listed("aliases"))
        self.origins = word_list(listed("origins"))
        self.elsewhere = word_list(listed("elsewhere"))
        self.connectives = word_list(listed("connectives"))
        self.dangling = word_list(listed("dangling"))
        self.pointers = word_list(listed("pointers"), listed("idioms"))
        self._chatter = word_list(listed("chatter"), listed("teasers"))
        self._units = frozenset(entry.lower() for entry in listed("chatter"))
        self.appendices = word_list(listed("appendices"))
        self.attributions = word_list(listed("attributions"))
        self.preambles = word_list(listed("preambles"))
        self.idioms = frozenset(listed("idioms"))
        self.abbreviations = frozenset(word.lower() for word in listed("abbreviations"))
        self._possessives = tuple(listed("possessives"))
        self._references = [
            (phrase(before), phrase(after))
            for before, _, after in (pattern.partition("{}") for pattern in listed("references"))
        ]
        self.copula = next(iter(listed("copulas")), None)

    def is_chatter(self, text: Text) -> bool:
        """A word also counts where it is stuck to a number, as the unit of a price is."""
        if self._chatter.find(text):
            return True
        mixed = (word for word in text.words if len(word) > 1 and not word.isalpha())
        return any(word.strip(digits) in self._units for word in mixed)

    def lacks_subject(self, text: Text) -> bool:
        adverb = self.adverbs.at(text, 0)
        return bool(self.predicates.at(text, adverb.end if adverb else 0))

    def owned(self, text: Text, at: int = 0) -> str | None:
        """The word at `at` without its possessive ending, if it has one."""
        word = text.words[at]
        for ending in self._possessives:
            if word.endswith(ending) and len(word) > len(ending) + 3:
                return None if self.adverbs.at(text, at) else text.tokens[at][: -len(ending)]
        return None

    def reference(self, text: Text, start: int, end: int) -> tuple[int, int] | None:
        """The tokens of "this dance", given those of "dance"."""
        spans = [
            (start - len(before), end + len(after))
            for before, after in self._references
            if start >= len(before)
            and text.words[start - len(before) : start] == before
            and text.words[end : end + len(after)] == after
        ]
        return max(spans, key=lambda span: span[1] - span[0], default=None)
