"""Everything a job knows about its subjects, made ready for matching."""

from __future__ import annotations

from functools import cached_property

from kyas.extraction.subjects.gazetteer import Gazetteer
from kyas.extraction.subjects.grammar import Grammar
from kyas.extraction.subjects.text import Lexicon, cue_list
from kyas.jobs import Job
from kyas.jobs.subjects import SubjectRules


class Knowledge:
    def __init__(self, job: Job, rules: SubjectRules) -> None:
        self.rules = rules
        self.language = job.language
        self.categories = {category.id: category for category in job.categories}
        self.gazetteer = Gazetteer(job.provinces, rules.places)
        self.kinds = cue_list({c.id: c.kinds for c in job.categories}, ())
        self.cues = cue_list({c.id: c.kinds + c.cues for c in job.categories}, rules.endings)
        self.referents = cue_list({c.id: c.referents for c in job.categories}, ())
        self._grammars: dict[str | None, Grammar] = {}

    @cached_property
    def sections(self) -> Lexicon[list[str]]:
        return cue_list(self.rules.sections, self.rules.endings)

    def grammar(self, language: str | None) -> Grammar:
        """A language's own phrases, or the job's language's if it has none."""
        known = self.rules.phrases
        language = language if language in known else self.language
        if language not in self._grammars:
            self._grammars[language] = Grammar([known[language]] if language in known else [])
        return self._grammars[language]
