"""One declared property: what it is, and where it may be found."""

from __future__ import annotations

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, model_validator

from kyas.errors import suggestion
from kyas.jobs.relations import Kind
from kyas.jobs.schema import InvalidAtError, OneOrMore, Words
from kyas.jobs.selectors import Regexes, Selectors
from kyas.plugins import plugins

ValueType = Literal[
    "text", "number", "money", "boolean", "date", "datetime", "duration",
    "url", "email", "phone", "country", "entity",
]  # fmt: skip
PropertyType = Literal[ValueType, "list"]
Layer = Literal["structured", "selector", "labelled", "pattern", "document"]
DocumentPart = Literal["title", "text", "author", "published", "site_name", "language", "url"]


def _one_of(words: Any, what: str) -> BeforeValidator:
    def check(word: object) -> object:
        if word not in (known := get_args(words)):
            hint = suggestion(str(word), known) or f"; there are {', '.join(known)}"
            raise ValueError(f"unknown {what} {word!r}{hint}")
        return word

    return BeforeValidator(check)


def _installed(name: str) -> str:
    if name not in (known := plugins("transforms")):
        hint = suggestion(name, known) or f"; there are {', '.join(sorted(known))}"
        raise ValueError(f"unknown transform {name!r}{hint}")
    return name


class Property(Selectors):
    # What is extracted.
    type: Annotated[PropertyType, _one_of(PropertyType, "type")] = "text"
    of: Annotated[ValueType, _one_of(ValueType, "type")] = "text"
    entity: Kind | None = None
    required: bool = False
    categories: Annotated[list[int], OneOrMore] = []
    transforms: Annotated[list[Annotated[str, AfterValidator(_installed)]], OneOrMore] = []
    lookup: dict[str, Words] = {}

    # How to find it.
    aliases: Words = []
    regexes: Regexes = []
    ignore: Regexes = []
    until: Regexes = []
    examples: Words = []
    document: Annotated[DocumentPart, _one_of(DocumentPart, "part")] | None = None
    layers: Annotated[list[Annotated[Layer, _one_of(Layer, "layer")]], OneOrMore] = list(
        get_args(Layer)
    )
    model: bool = False
    description: str = ""

    @property
    def is_list(self) -> bool:
        return self.type == "list"

    @property
    def value_type(self) -> ValueType:
        """The type of the value, or of each item of a list."""
        return self.of if self.type == "list" else self.type

    def what(self) -> dict[str, Any]:
        """All that decides which values are right. A key at its default is left out, so that a
        key added by a later version makes no record stale."""
        keys = {"type", "of", "entity", "required", "categories", "transforms", "lookup"}
        return self.model_dump(include=keys, exclude_defaults=True)

    @model_validator(mode="after")
    def _check(self) -> Self:
        for key in ("of", "until"):
            if key in self.model_fields_set and not self.is_list:
                raise InvalidAtError("only a property with `type: list` takes this key", key)
        if self.value_type == "entity" and not self.entity:
            raise InvalidAtError("say which kind of entity, as in `entity: person`", "type")
        if self.entity and self.value_type != "entity":
            raise InvalidAtError("only a property with `type: entity` takes this key", "entity")
        return self
