"""How a job writes its entries."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from kyas.jobs.matching import Share, Substitutions
from kyas.jobs.schema import DataFile, InvalidAtError, Section, Words
from kyas.jobs.selectors import Regexes

Chance = Annotated[float, Field(gt=0, le=1)]


class EntryLayout(Section):
    """A template, for the subjects that have all of these lists."""

    template: str
    has: Words = []


class Edits(Section):
    """Regular expressions and their replacements, applied in order."""

    sentences: Substitutions = {}
    origins: Substitutions = {}  # take the place out of a definition, where sources differ on it
    items: Substitutions = {}
    steps: Substitutions = {}  # the items of a sequence, after `items`
    extras: Substitutions = {}  # the items that other sources add to a list, after `items`


class Audit(Section):
    """An entry's chance of being sampled for review is the highest of those that apply."""

    sensitive: Chance = 0.5
    low_confidence: Chance = 0.25
    single_source: Chance = 0.1
    other: Chance = 0.05
    confident_from: Share = 0.6


class Entries(Section):
    templates: DataFile | None = None
    layouts: list[EntryLayout] = []
    sentences_per_section: int = Field(3, ge=1)
    words_per_source: int = Field(300, ge=20)
    prose_per_source: int = Field(120, ge=20)
    min_confidence: Share = 0.5
    min_citable: Share = 0.6
    min_words: int = Field(20, ge=0)
    dependent: Regexes = []  # sentences that need the one before, or only close a text
    pronouns: Words = []  # no entry opens with one
    glossed: dict[str, Regexes] = {}  # lists whose items have a `name` and may have a `meaning`
    drafting: bool = True  # by a model, if there is one
    edits: Edits = Field(default_factory=Edits)
    audit: Audit = Field(default_factory=Audit)

    @model_validator(mode="after")
    def _find_templates(self) -> Self:
        for number, layout in enumerate(self.layouts):
            if self.templates is None:
                raise InvalidAtError("needs `templates`, the folder that holds them", "layouts")
            file = self.templates / layout.template
            if not file.is_file():
                raise InvalidAtError(f"no such file: {file}", "layouts", number, "template")
        return self
