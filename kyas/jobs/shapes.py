"""What a job extracts."""

import hashlib
import json
from functools import cached_property
from typing import Self, get_args

from pydantic import PositiveInt, model_validator

from kyas.errors import suggestion
from kyas.jobs.detection import PageRules
from kyas.jobs.properties import Properties, Property, check_derivations
from kyas.jobs.relations import Relation, SubjectValue
from kyas.jobs.schema import DataFile, InvalidAtError, Section, Words
from kyas.jobs.selectors import Regexes, Selectors
from kyas.jobs.subjects import SubjectRules
from kyas.jobs.tuning import Tuning


class Repeats(Section):
    """The lines by which a list is known, whatever its markup."""

    signs: Regexes = []
    weak_signs: Regexes = []
    against: Regexes = []
    weak_against: Regexes = []
    labels: Regexes = []
    except_titles: Regexes = []
    except_types: Words = []

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not (self.signs or self.weak_signs):
            raise ValueError("needs `signs` or `weak_signs`")
        return self


class Each(Selectors):
    repeats: Repeats | None = None


class Shape(Section):
    content_domain: str | None = None
    pages: PageRules | None = None
    each: Each | None = None
    subject: SubjectRules | None = None
    name_from: str | None = None
    enrich_from: str | None = None
    enrich_links: Words = ["contact", "about"]
    example_pages: DataFile | None = None
    search: Tuning | None = None
    properties: Properties = {}
    relations: dict[str, Relation] = {}
    time: str | None = None
    observation: bool = False
    of: str | None = None
    tag_limit: PositiveInt = 1000

    @property
    def gives_events(self) -> bool:
        return self.observation or self.time is not None

    @property
    def schema_types(self) -> list[str]:
        return self.pages.schema_types if self.pages else []

    @cached_property
    def fingerprint(self) -> str:
        """Return a hash of what is extracted, without the hints on where to find it."""
        what = {
            "content_domain": self.content_domain,
            "subject": self.subject.fingerprint if self.subject else False,
            "name_from": self.name_from,
            "properties": {name: prop.fingerprint_keys() for name, prop in self.properties.items()},
        }
        what |= self.model_dump(include={"time", "observation", "of"}, exclude_defaults=True)
        if self.relations:
            what["relations"] = {name: r.fingerprint_keys() for name, r in self.relations.items()}
        return hashlib.sha256(json.dumps(what, sort_keys=True).encode()).hexdigest()[:16]

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.subject is None:
            self._check_without_subject()
        for key in ("each", "name_from", "enrich_from"):
            if self.subject is not None and getattr(self, key):
                raise InvalidAtError("a shape with a `subject` does not take this key", key)
        self._check_reference("name_from", ("text", "entity"))
        self._check_reference("enrich_from", ("url",))
        check_derivations(self.properties, "properties")
        _check_relations(self)
        if self.search:
            self.search.check_fields(self.properties)
        _check_measurement(self)
        for key in ("each", "enrich_from"):
            if getattr(self, key) and not self.name_from:
                raise InvalidAtError("needs `name_from`, to tell one record from another", key)
        return self

    def _check_without_subject(self) -> None:
        if not self.properties:
            raise ValueError("a shape needs `properties` or a `subject`")
        for name, prop in self.properties.items():
            if prop.categories:
                message = "only a shape with a `subject` has categories"
                raise InvalidAtError(message, "properties", name, "categories")

    def _check_reference(self, key: str, types: tuple[str, ...]) -> None:
        name = getattr(self, key)
        if name is None:
            return
        if name not in self.properties:
            raise InvalidAtError(f"no such property{suggestion(name, self.properties)}", key)
        if self.properties[name].type not in types:
            raise InvalidAtError(f"should name a property of type {' or '.join(types)}", key)


def _check_relations(shape: Shape) -> None:
    """Refuse what could never have a value in this shape."""
    topical = [name for name, prop in shape.properties.items() if prop.value_type == "text"]
    if shape.subject:
        topical.append("self.category")
    for name, relation in shape.relations.items():
        if name in shape.properties:
            raise InvalidAtError("a property has this name already", "relations", name)
        for word in relation.property:
            if word in get_args(SubjectValue) and not shape.subject:
                message = f"only a shape with a `subject` has {word}"
                raise InvalidAtError(message, "relations", name, "property")
            if word == "self.name" and not (shape.subject or shape.name_from):
                raise InvalidAtError("self.name needs `name_from`", "relations", name, "property")
        for source in relation.topic_from:
            if source not in topical:
                message = f"{source!r} is no text of this shape{suggestion(source, topical)}"
                raise InvalidAtError(message, "relations", name, "topic_from")


def _check_measurement(shape: Shape) -> None:
    _check_time(shape)
    _check_of(shape)
    untimed = "events need the shape's `time`, or `observation: true`"
    if shape.of and not shape.gives_events:
        raise InvalidAtError(untimed, "of")
    for name, prop in shape.properties.items():
        if not prop.tag:
            continue
        place = ("properties", name, "tag")
        if name == shape.time:
            raise InvalidAtError("the `time` of an event cannot be a tag", *place)
        if reason := _why_not_one_value(prop):
            raise InvalidAtError(f"a tag is one value, and {reason}", *place)
        if not shape.gives_events:
            raise InvalidAtError(untimed, *place)


def _check_time(shape: Shape) -> None:
    if shape.time is None:
        return
    prop = shape.properties.get(shape.time)
    if prop is None:
        hint = suggestion(shape.time, shape.properties)
        hint = hint or "; for the time of the fetch, say `observation: true`"
        raise InvalidAtError(f"no such property{hint}", "time")
    if prop.type not in {"date", "datetime"}:
        message = f"should name a date or a datetime, and {shape.time!r} is of type {prop.type}"
        raise InvalidAtError(message, "time")


def _check_of(shape: Shape) -> None:
    if shape.of is None or shape.of in shape.relations:
        return
    prop = shape.properties.get(shape.of)
    if prop is None:
        hint = suggestion(shape.of, [*shape.properties, *shape.relations])
        raise InvalidAtError(f"no such property or relation{hint}", "of")
    if prop.type != "entity":
        message = f"should name one entity, and {shape.of!r} is of type {prop.type}"
        raise InvalidAtError(message, "of")


def _why_not_one_value(prop: Property) -> str | None:
    if prop.is_list:
        return "a list has several"
    if prop.fields:
        return "an object has several"
    if prop.type == "money":
        return "money is an amount and a currency"
    return "a page's text is free text" if prop.document == "text" else None
