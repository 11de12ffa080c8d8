"""Holds every reason to defer a candidate, and the requirements for an entry.

To add a reason, define it below and translate it in `web/locales`. Its text is stored and counted,
so it must not vary. Return it from `Requirements.obstacle` if it concerns one page and a model may
overrule it, or from `Requirements.missing` if only more pages or a person can help."""

from collections.abc import Sequence

from kyas.items import DEFINITION, GOOD_DEFINITION, STORY, Candidate
from kyas.jobs import Job
from kyas.jobs.entries import Entries

# From the scope agent
UNTRANSLATED = "waits for a model: not in the job's language"
NO_CATEGORY = "waits for a model or a person: no category was found"
UNCONFIRMED = "waits for a model or a person: it may not be the name of an item"
# From the novelty agent
AMBIGUOUS = "waits for a model or a person: it fits several subjects"
# From the validation agent
NO_DEFINITION = "waits for a page that says what it is"
NO_PLOT = "waits for a page that tells the story"
TOO_LITTLE = "waits for a page that says more about it"
SENSITIVE = "waits for a second independent source or a person: sensitive"
WEAK = "waits for a second independent source or a person: low credibility"
# From any agent
UNSURE = "waits for a model or a person: the rules are unsure"
MODEL_UNSURE = "waits for a person: the model is unsure"
NO_ANSWER = "waits for a person: the model gave no usable answer"

# For these reasons, a crawl looks for another page on the subject.
NEED_CONTENT = (NO_DEFINITION, NO_PLOT, TOO_LITTLE)
NEED_SECOND_SOURCE = (SENSITIVE, WEAK)

_MIN_STORY_SENTENCES = 4
_LONG_TEXT = 2  # times `min_words`


class Requirements:
    def __init__(self, job: Job) -> None:
        self._rules = job.entries or Entries()
        self._shapes = {name for name, shape in job.shapes.items() if shape.subject}
        self._language = job.language
        self._categories = {category.id for category in job.categories}
        self._narrative = {category.id for category in job.categories if category.narrative}

    def obstacle(self, candidate: Candidate) -> tuple[str, str] | None:
        """Return why rules cannot judge a page, as a sentence and as a reason to defer."""
        language = (candidate.language or candidate.source_language or "").partition("-")[0]
        if language and self._language and language != self._language.partition("-")[0]:
            return (
                f"Its facts are in {language!r}, and entries in {self._language!r}.",
                UNTRANSLATED,
            )
        if self._categories and candidate.category_id not in self._categories:
            return "It fits none of the job's categories.", NO_CATEGORY
        return None

    def is_confirmed(self, candidate: Candidate) -> bool:
        is_sure = candidate.extraction_confidence >= self._rules.min_confidence
        return is_sure or candidate.shape not in self._shapes

    def is_citable(self, candidate: Candidate) -> bool:
        citable = candidate.source.citable
        return citable is None or citable >= self._rules.min_citable

    def missing(self, candidates: Sequence[Candidate]) -> str | None:
        """Return what the pages of one subject lack between them, as a reason to defer."""
        if not any(candidate.shape in self._shapes for candidate in candidates):
            return None  # a shape without a `subject` has its required properties instead
        facts = [fact for candidate in candidates for fact in candidate.facts if fact.is_sound]
        if all(candidate.category_id in self._narrative for candidate in candidates):
            counts = (sum(fact.section == STORY for fact in c.facts) for c in candidates)
            return NO_PLOT if max(counts) < _MIN_STORY_SENTENCES else None
        definitions = [fact.confidence or 1 for fact in facts if fact.section == DEFINITION]
        lists = (v for c in candidates for v in c.attributes.values() if isinstance(v, list))
        texts = {*(fact.claim for fact in facts), *(str(item) for items in lists for item in items)}
        words = len(" ".join(texts).split())
        # An opening such as "X was built in 1815" will do where the rest shows what X is.
        is_long = words >= _LONG_TEXT * self._rules.min_words
        if not definitions or (max(definitions) < GOOD_DEFINITION and not is_long):
            return NO_DEFINITION
        return TOO_LITTLE if words < self._rules.min_words else None
