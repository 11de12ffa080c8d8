"""How a job finds what a text is about: its name, category, place and facts."""

from hashlib import sha256

from pydantic import Field, field_validator

from kyas.jobs.schema import DataFile, InvalidAtError, Section, Words


class Places(Section):
    """What the gazetteer holds besides the job's provinces."""

    divisions: DataFile | None = None
    country: Words = []
    regions: Words = []
    peoples: Words = []  # those of the regions that are peoples
    foreign: Words = []
    ambiguous: Words = []
    markers: Words = []
    district_markers: Words = []


class Phrases(Section):
    """The small words of one language that show how a headline or a sentence is built."""

    fillers: Words = []
    breaks: Words = []
    joiners: Words = []
    descriptors: Words = []
    aspects: Words = []
    collections: Words = []
    quantifiers: Words = []
    indexes: Words = []
    teasers: Words = []
    copulas: Words = []
    predicates: Words = []
    verb_prefixes: Words = []
    relatives: Words = []
    adverbs: Words = []
    articles: Words = []
    aliases: Words = []
    origins: Words = []
    elsewhere: Words = []
    references: Words = []
    pronouns: Words = []
    possessives: Words = []
    connectives: Words = []
    dangling: Words = []
    pointers: Words = []
    idioms: Words = []
    chatter: Words = []
    appendices: Words = []
    procedures: Words = []
    attributions: Words = []
    preambles: Words = []
    abbreviations: Words = []

    @field_validator("references")
    @classmethod
    def _have_a_gap(cls, patterns: list[str]) -> list[str]:
        for number, pattern in enumerate(patterns):
            if pattern.count("{}") != 1:
                raise InvalidAtError('should hold {} once, as in "this {}"', number)
        return patterns


class SubjectRules(Section):
    judges: DataFile | None = None
    places: Places = Field(default_factory=Places)
    phrases: dict[str, Phrases] = {}
    home_languages: Words = []
    endings: Words = []
    sections: dict[str, Words] = {}
    sensitive_words: Words = []
    signals: dict[str, Words] = {}

    @property
    def fingerprint(self) -> str:
        """Return a hash of the judges, so that refitting them makes records stale."""
        return sha256(self.judges.read_bytes()).hexdigest() if self.judges else "general"
