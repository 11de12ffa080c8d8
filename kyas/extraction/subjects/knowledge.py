"""Everything a job knows about its subjects, made ready for matching."""

from kyas.extraction.subjects.gazetteer import Gazetteer
from kyas.extraction.subjects.grammar import KIND, REFERENT, Grammar
from kyas.extraction.subjects.text import cue_list, phrase
from kyas.jobs import Job
from kyas.jobs.subjects import Phrases, SubjectRules


class Knowledge:
    def __init__(self, job: Job, rules: SubjectRules) -> None:
        self.rules = rules
        self.language = job.language
        self.categories = {category.id: category for category in job.categories}
        self.gazetteer = Gazetteer(job.provinces, rules.places)
        self.kinds = cue_list({c.id: c.kinds for c in job.categories}, ())
        self.cues = cue_list({c.id: c.kinds + c.cues for c in job.categories}, rules.endings)
        self.referents = cue_list({c.id: c.referents for c in job.categories}, ())
        self.sections = cue_list(rules.sections, rules.endings)
        properties = (prop for shape in job.shapes.values() for prop in shape.properties.values())
        self.list_headings = {
            phrase(a) for prop in properties if prop.is_list for a in prop.aliases
        }
        self._nouns = {
            KIND: [kind for category in job.categories for kind in category.kinds],
            REFERENT: [noun for category in job.categories for noun in category.referents],
        }
        self._grammars: dict[str | None, Grammar] = {}

    def grammar(self, language: str | None) -> Grammar:
        """Return a language's own phrases, or those of the job's language if it has none."""
        known = self.rules.phrases
        language = language if language in known else self.language
        if language not in self._grammars:
            self._grammars[language] = Grammar(known.get(language or "", Phrases()), self._nouns)
        return self._grammars[language]

    def is_narrative(self, category_id: int | None) -> bool:
        return category_id is not None and self.categories[category_id].narrative
