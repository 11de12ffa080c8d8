"""A shape's relations: entities that a page is tied to without naming them."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, field_validator

from kyas.jobs.schema import InvalidAtError, OneOrMore, Section, Words, among

PageValue = Literal["self.domain", "self.host", "self.site", "self.name"]
SubjectValue = Literal["self.category", "self.province", "self.place", "self.people"]
SelfValue = Literal[PageValue, SubjectValue]

VERSIONED = re.compile(r"(?P<name>[^@]*[^@\s])@[0-9]+")


def _one_word(kind: str) -> str:
    if not kind.replace("-", "_").isidentifier() or kind != kind.lower():
        raise ValueError("a kind of entity is one word in lower case, such as `person`")
    return kind


Kind = Annotated[str, AfterValidator(_one_word)]


class Relation(Section):
    entity: Kind
    # The first that has a value is taken.
    property: Annotated[
        list[Annotated[SelfValue, among(SelfValue, "value")]], OneOrMore, Field(min_length=1)
    ]
    topic: Words = []
    topic_from: Words = []  # properties of the shape, or `self.category`

    @field_validator("topic")
    @classmethod
    def _check_versions(cls, topics: list[str]) -> list[str]:
        for number, topic in enumerate(topics):
            if "@" in topic and not VERSIONED.fullmatch(topic):
                raise InvalidAtError("a topic with a version is written like `climate@7`", number)
        return topics

    def fingerprint_keys(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)
