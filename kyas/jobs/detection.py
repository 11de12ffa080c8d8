"""How the pages of a shape are recognised."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from kyas.jobs.schema import DataFile, OneOrMore, OrDefaults, Section
from kyas.jobs.schema import Words as CasedWords
from kyas.jobs.selectors import Regexes, Selectors

Trait = Literal["article", "byline", "code", "contents", "price", "questions"]


def _lower(words: list[str]) -> list[str]:
    if not all(map(str.strip, words)):
        raise ValueError("an empty word is found on every page")
    return [word.lower() for word in words]


Words = Annotated[CasedWords, AfterValidator(_lower)]


class Platform(Section):
    """The signs of a CMS, a shop or a forum. One match is enough."""

    generators: Words = []  # within <meta name="generator">
    classes: Words = []  # of the body or a block; also the body's id
    attributes: Words = []  # how the name of a block's attribute begins
    paths: Words = []  # within the address of the page, a script or a <link>
    robots: Words = []  # within robots.txt


class PlatformPages(Section):
    """Selects pages of a platform: all of them, if no key is given."""

    classes: Words = []
    endpoints: Words = []  # within a <link> or the Link header, such as the page's JSON address
    urls: Regexes = []


class PageRules(Selectors):
    """The rules by which a page is recognised as having a shape.

    Without the job's `detection`, one rule that holds is enough. With it, each casts a vote.
    """

    urls: Regexes = []
    schema_types: CasedWords = []
    og_types: Words = []

    # Only a job with `detection` reads these.
    description: str | None = None  # for a language model
    platforms: dict[str, Annotated[PlatformPages, OrDefaults]] = {}
    twitter_cards: Words = []
    sections: Words = []  # a breadcrumb, or article:section
    titles: Regexes = []
    classes: Words = []
    phrases: Words = []
    traits: Annotated[list[Trait], OneOrMore] = []

    @property
    def keys_for_detection(self) -> list[str]:
        return sorted(self.model_fields_set - {"urls", "schema_types", "og_types", "css", "xpath"})


class DetectionRules(Section):
    """What the rules of all content domains share."""

    model: DataFile | None = None
    platforms: dict[str, Platform] = {}
    subtypes: dict[str, CasedWords] = {}  # of schema.org, under their parent
    weak_types: CasedWords = []  # found on pages of many kinds
    ignored_types: CasedWords = []  # found on pages of every kind
    none: PageRules = Field(default_factory=PageRules)  # pages of no domain
