"""How a job links records that describe one thing, field by field."""

from typing import Annotated, Literal

from pydantic import Field

from kyas.jobs.schema import Section, Words, keys_among

LinkageFeature = Literal[
    "bias",
    "same_name", "name_within", "name_words", "other_trade", "other_numeral",
    "name_elsewhere", "generic_name",
    "same_address", "same_street", "near_number", "other_number", "same_number",
    "other_street", "other_unit", "shared_building",
    "same_town", "other_town", "same_postcode", "other_postcode", "other_area",
    "same_phone", "other_phone", "same_email", "same_website", "other_website",
]  # fmt: skip


class Roles(Section):
    """The property that plays each part. Only a name is needed."""

    name: str
    street: str | None = None
    town: str | None = None
    postcode: str | None = None
    region: str | None = None
    country: str | None = None
    phone: str | None = None
    email: str | None = None
    website: str | None = None

    @property
    def properties(self) -> list[str]:
        return [name for name in self.model_dump().values() if name]


class NameWords(Section):
    ignored: Words = []
    common: Words = []
    trades: Words = []
    synonyms: dict[str, Words] = {}


class StreetWords(Section):
    kinds: Words = []
    endings: Words = []
    directions: dict[str, Words] = {}
    units: Words = []
    landmarks: Words = []
    synonyms: dict[str, Words] = {}


class Linkage(Section):
    roles: Roles
    names: NameWords = Field(default_factory=NameWords)
    streets: StreetWords = Field(default_factory=StreetWords)
    platforms: Words = []
    weights: Annotated[dict[str, float], keys_among(LinkageFeature)] = {}
