"""One declared property: what it is, and where it may be found."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, FiniteFloat, NonNegativeInt, model_validator

from kyas.errors import suggestion, suggestion_or_choices
from kyas.jobs.relations import Kind
from kyas.jobs.schema import InvalidAtError, OneOrMore, OrDefaults, Words, among
from kyas.jobs.selectors import Regexes, Selectors
from kyas.utils.plugins import plugins

ValueType = Literal[
    "text", "number", "money", "boolean", "date", "datetime", "duration",
    "url", "email", "phone", "country", "entity", "object",
]  # fmt: skip
PropertyType = Literal[ValueType, "list"]
Layer = Literal["structured", "selector", "labelled", "pattern", "document"]
DocumentPart = Literal[
    "title", "text", "author", "published", "modified", "site_name", "language", "url", "host",
    "section", "opening", "details", "lead", "quotes", "code", "code_languages", "captions",
    "price", "currency", "sku", "availability", "rating",
]  # fmt: skip

_KEYS_OF_AN_OBJECT = {"type", "of", "required", "categories", "fields", "aliases", "description"}


def _installed(name: str) -> str:
    known = sorted(plugins("transforms"))
    if name not in known:
        raise ValueError(f"unknown transform {name!r}{suggestion_or_choices(name, known)}")
    return name


Part = Annotated[DocumentPart, among(DocumentPart, "part")]


class Property(Selectors):
    # What is extracted.
    type: Annotated[PropertyType, among(PropertyType, "type")] = "text"
    of: Annotated[ValueType, among(ValueType, "type")] = "text"
    entity: Kind | None = None
    required: bool = False
    tag: bool = False
    categories: Annotated[list[int], OneOrMore] = []
    transforms: Annotated[list[Annotated[str, AfterValidator(_installed)]], OneOrMore] = []
    lookup: dict[str, Words] = {}
    one_of: Words = []
    min_length: NonNegativeInt = 0
    fields: dict[str, Annotated[Property, OrDefaults]] = {}
    derived_from: str | None = None
    bands: dict[str, FiniteFloat] = {}  # each with the value at which it starts

    # How to find it.
    aliases: Words = []
    regexes: Regexes = []
    ignore: Regexes = []
    until: Regexes = []
    examples: Words = []
    within: Annotated[list[Part], OneOrMore] = []
    document: Part | None = None
    layers: Annotated[list[Annotated[Layer, among(Layer, "layer")]], OneOrMore] = list(
        get_args(Layer)
    )
    model: bool = False
    description: str = ""

    @property
    def is_list(self) -> bool:
        return self.type == "list"

    @property
    def value_type(self) -> ValueType:
        """Return the type of the value, or of each item of a list."""
        return self.of if self.type == "list" else self.type

    def fingerprint_keys(self) -> dict[str, Any]:
        """Return the keys that decide which values are right.

        Defaults are left out, so that a key added in a later version makes no record stale."""
        keys = {"type", "of", "entity", "required", "tag", "categories", "transforms", "lookup"}
        keys |= {"one_of", "min_length", "derived_from", "bands"}
        declared = self.model_dump(include=keys, exclude_defaults=True)
        if self.fields:
            declared["fields"] = {name: p.fingerprint_keys() for name, p in self.fields.items()}
        return declared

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

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        if (self.value_type == "object") != bool(self.fields):
            message = "an `object` needs `fields`, and no other type takes them"
            raise InvalidAtError(message, "fields" if self.fields else "type")
        if self.fields:
            for key in sorted(self.model_fields_set - _KEYS_OF_AN_OBJECT):
                raise InvalidAtError("an `object` does not take this key; its `fields` do", key)
            check_derivations(self.fields, "fields")
        for key, needed in (("bands", "derived_from"), ("within", "regexes")):
            if getattr(self, key) and not getattr(self, needed):
                raise InvalidAtError(f"needs `{needed}`", key)
        return self


Properties = dict[str, Annotated[Property, OrDefaults]]


def flatten_properties(properties: Mapping[str, Property]) -> dict[str, Property]:
    """Return the properties and the fields of objects, by paths such as `offers.price`."""
    nested = {
        f"{name}.{path}": field
        for name, prop in properties.items()
        for path, field in flatten_properties(prop.fields).items()
    }
    return {**properties, **nested}


def check_derivations(properties: Mapping[str, Property], key: str) -> None:
    known = flatten_properties(properties)
    for name, prop in properties.items():
        path = prop.derived_from
        if path is None:
            continue
        if path not in known:
            message = f"no such property{suggestion(path, known)}"
        elif known[path].derived_from or known[path].fields:
            message = "should name a value that is read from the page, and no `object`"
        elif prop.bands and known[path].value_type not in ("number", "money", "duration"):
            message = "`bands` are for a number, money or a duration"
        else:
            continue
        raise InvalidAtError(message, key, name, "derived_from")
