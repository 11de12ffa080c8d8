"""The name in a title that a person gave to an entry."""

from __future__ import annotations

import re

from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.tagging import Tagged, WordRole
from kyas.jobs import Job
from kyas.jobs.shapes import Shape
from kyas.matching.encoder import Encoder
from kyas.utils.words import plain_words

_LONGEST_NAME = 4  # words; more may be a headline
_BREAK = re.compile(r": | [-–—|] ")
_ASIDE = re.compile(r"\(([^()]*)\)")


class Titles:
    def __init__(self, job: Job, shape: Shape) -> None:
        self._knowledge = Knowledge(job, shape.subject) if shape.subject else None
        encoder = Encoder(job)
        self._names = encoder.names
        self._leading = set(plain_words(" ".join(encoder.rules.names.leading)))

    def read(self, title: str) -> tuple[str, list[str]]:
        """The name and its aliases. "Legend: The Lake (El Lago) - Peru" has one of each."""
        name, aliases = self._split(title) if "(" in title or _BREAK.search(title) else (title, [])
        if self._knowledge and len(name.split()) > _LONGEST_NAME:
            text = Tagged(name[:300], self._knowledge, self._knowledge.grammar(None))
            own = [text.cut(*run) for run in text.runs if WordRole.OWN in text.roles[slice(*run)]]
            aliases += [run for run in own[:1] if run != name and self._is_name(run)]
        return name, aliases

    def _split(self, title: str) -> tuple[str, list[str]]:
        aliases = [text.strip() for text in _ASIDE.findall(title) if self._is_name(text)]
        parts = [" ".join(part.split()) for part in _BREAK.split(_ASIDE.sub(" ", title))]
        name = next(filter(self._is_name, parts), None)
        return (name, aliases) if name else (title, [])

    def _is_name(self, text: str) -> bool:
        words = {word for word in plain_words(text) if not word.isdigit()}
        return bool(words - self._leading) and not self._names.read(text).common
