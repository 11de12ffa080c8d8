"""A job's seed sources, and how it treats Wikipedia."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, PlainValidator, ValidationInfo, model_validator

from kyas.errors import describe, suggestion
from kyas.jobs.schema import InvalidAtError, OneOrMore, Section, Words
from kyas.jobs.sites import HostNames
from kyas.utils.plugins import plugins

PLACEHOLDERS = {"category": "categories", "kind": "categories", "province": "provinces"}


class DeclaredSource(Section):
    """The base of `kyas.seeds.base.Source`, whose subclasses declare their own keys."""

    kind: str


def _source(value: object, info: ValidationInfo) -> DeclaredSource:
    installed = plugins("seeds")
    kinds = ", ".join(sorted(installed))
    kind = value.get("kind") if isinstance(value, dict) else None
    if not isinstance(kind, str):
        raise ValueError(f"should be a mapping with a `kind` ({kinds})")
    if kind not in installed:
        hint = suggestion(kind, installed) or f" ({kinds})"
        raise InvalidAtError(f"no such kind of seed source{hint}", "kind")
    try:
        model: type[DeclaredSource] = installed[kind].load()
    except (ImportError, AttributeError) as error:
        raise InvalidAtError(f"its plugin cannot be loaded: {describe(error)}", "kind") from None
    return model.model_validate(value, context=info.context)


def vocabularies_in(template: str) -> list[str]:
    """Return the job's lists (`categories`, `provinces`) that a gap's template uses."""
    return [axis for name, axis in PLACEHOLDERS.items() if f"{{{name}}}" in template]


def _template(text: str) -> str:
    names = re.findall(r"\{([^{}]*)\}", text)
    known = ", ".join(f"{{{name}}}" for name in PLACEHOLDERS)
    for name in names:
        if name not in PLACEHOLDERS:
            raise ValueError(f"{{{name}}} is none of {known}")
    if not names or not text.count("{") == text.count("}") == len(names):
        raise ValueError(f"should hold some of {known}, and no other braces")
    return text


class Seeding(Section):
    sources: dict[str, Annotated[DeclaredSource, PlainValidator(_source)]] = {}
    queries: Words = []
    gaps: Annotated[list[Annotated[str, AfterValidator(_template)]], OneOrMore] = []
    low: int = Field(100, ge=1)


class Wikipedia(Section):
    references_only: bool = False
    mirrors: HostNames = []
    attributions: Words = []
    source_words: Words = []

    @model_validator(mode="after")
    def _check_use(self) -> Self:
        if self.model_fields_set and "references_only" not in self.model_fields_set:
            raise ValueError("these keys take effect only with `references_only: true`")
        return self
