"""A page as the judges read it: tagged headings and sentences, and where each word occurs."""

import re
from collections import defaultdict
from functools import cached_property
from urllib.parse import unquote

from kyas.documents import Document
from kyas.documents.language import detect_language
from kyas.extraction.subjects.claims import without_dateline
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.segments import SHORT, read_segments
from kyas.extraction.subjects.tagging import Tagged
from kyas.extraction.subjects.text import Phrase

_LONGEST_TITLE = 300
Occurrence = tuple[int, int]  # the number of a segment, and of a token in it


class PageText:
    """A tagged page. A segment has the same index in `segments` and `texts`."""

    def __init__(self, document: Document, knowledge: Knowledge) -> None:
        self.document = document
        self.knowledge = knowledge
        self.language = detect_language(document.text or document.visible_text, document.language)
        self.grammar = knowledge.grammar(self.language)
        self.segments = read_segments(document, self.grammar)
        self.texts = [self.tag(without_dateline(segment.string)) for segment in self.segments]
        self.sentences = [n for n, segment in enumerate(self.segments) if not segment.level]
        self.headings = [n for n, segment in enumerate(self.segments) if segment.level]
        titles = dict.fromkeys((document.title, document.stated_title))
        self.titles = [self._tag_title(title[:_LONGEST_TITLE]) for title in titles]
        self.title = self.titles[0]
        self._occurrences: dict[Phrase, list[Occurrence]] = {}

    def tag(self, string: str) -> Tagged:
        return Tagged(string, self.knowledge, self.grammar)

    def find(self, words: Phrase) -> list[Occurrence]:
        """Return each place where these words stand in a heading or a sentence."""
        if words not in self._occurrences:
            starts, size = self._index.get(words[0], []), len(words)
            self._occurrences[words] = [
                (n, at) for n, at in starts if self.texts[n].words[at : at + size] == words
            ]
        return self._occurrences[words]

    def under(self, heading: int) -> range:
        """Return the segments from a heading up to the next one of its level or above."""
        return range(heading + 1, self._section_ends[heading])

    def first_sentence_under(self, heading: int) -> int | None:
        """Return the sentence that a heading leads to, past any short lines between them."""
        near = self.under(heading)[:4]
        return next((n for n in near if not self.segments[n].level), None)

    def is_listed(self, number: int) -> bool:
        """Return whether a segment stands under the heading of a list, such as "Ingredients"."""
        heading = self.parents[number]
        return heading is not None and self.texts[heading].words in self.knowledge.list_headings

    def is_appendix(self, heading: int) -> bool:
        """Return whether a heading is one such as "References", and no more than that."""
        text = self.texts[heading]
        is_label = self.segments[heading].level >= SHORT  # the article goes on after one
        return text.has(0, "appendices") and not (is_label or text.is_word(text.end_of(0)))

    @cached_property
    def is_index(self) -> bool:
        """Return whether the title is one such as "Category: Dances" or "Search results"."""
        return any(
            end - start > 1 or not (start or self.title.is_word(end))
            for start, end, lists in self.title.phrases
            if "indexes" in lists
        )

    @cached_property
    def parents(self) -> list[int | None]:
        """Return for each segment the heading that it stands under."""
        parents: list[int | None] = [None] * len(self.segments)
        for heading in self.headings:
            section = self.under(heading)
            parents[section.start : section.stop] = [heading] * len(section)
        return parents

    @cached_property
    def address(self) -> str:
        """Return the letters of the last parts of the page's path."""
        path = unquote(self.document.url).lower().split("/")[3:]
        return re.sub(r"\W|_", "", "".join(path[-2:]))

    def _tag_title(self, title: str) -> Tagged:
        # A headline is often in the job's language when the text below it is not.
        grammars = dict.fromkeys((self.grammar, self.knowledge.grammar(None)))
        tagged = (Tagged(title, self.knowledge, grammar) for grammar in grammars)
        return max(tagged, key=lambda text: len(text.phrases))

    def _closes(self, heading: int, earlier: int) -> bool:
        # The cells of one table row belong together, so none of them closes another.
        this, other = self.segments[heading], self.segments[earlier]
        return other.level >= this.level and other.paragraph is not this.paragraph

    @cached_property
    def _section_ends(self) -> dict[int, int]:
        ends = dict.fromkeys(self.headings, len(self.segments))
        still_open: list[int] = []
        for heading in self.headings:
            while still_open and self._closes(heading, still_open[-1]):
                ends[still_open.pop()] = heading
            still_open.append(heading)
        return ends

    @cached_property
    def _index(self) -> dict[str, list[Occurrence]]:
        index = defaultdict(list)
        for number, text in enumerate(self.texts):
            for at, word in enumerate(text.words):
                index[word].append((number, at))
        return index
