"""Fills the properties of a shape, each from the cheapest layer that has it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, get_args
from urllib.parse import urlsplit

from kyas.documents.urls import site_of
from kyas.extraction import patterns, selection, structured
from kyas.extraction.labelled import LabelledLayer
from kyas.extraction.labels import Labels
from kyas.extraction.locales import Conventions, conventions_of
from kyas.extraction.scopes import Scope
from kyas.extraction.values import Converter, Reading
from kyas.items import Evidence
from kyas.jobs.properties import Layer, Property
from kyas.jobs.regexes import SlowRegexError
from kyas.jobs.shapes import Selectors, Shape

MAX_QUOTE = 600
MAX_PROBLEMS = 3  # for one property and layer


@dataclass
class Record:
    """The values found in one scope."""

    scope: Scope
    wanted: Mapping[str, Property]
    page: Conventions
    values: dict[str, Any] = field(default_factory=dict)
    evidence: dict[str, Evidence] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    @property
    def missing(self) -> dict[str, Property]:
        return {name: prop for name, prop in self.wanted.items() if name not in self.values}


class Cascade:
    """The layers that cost nothing. Threads may share one."""

    def __init__(
        self, shape: Shape, language: str | None, induced: Mapping[str, str] | None = None
    ) -> None:
        """`language` is for pages that declare none; `induced` has an XPath for some properties."""
        self._shape = shape
        self._language = language
        self._converters = {name: Converter(prop) for name, prop in shape.properties.items()}
        self._expressions = {name: [*prop.expressions] for name, prop in shape.properties.items()}
        for name, expression in (induced or {}).items():
            self._expressions[name].append(expression)
        self._labels: dict[frozenset[str], Labels] = {}

    def read(
        self, scope: Scope, wanted: Mapping[str, Property], site: Mapping[str, Selectors]
    ) -> Record:
        """`site` has the selectors of a site's config, which overrule every layer."""
        record = Record(scope, wanted, conventions_of(scope.document, self._language))
        if (key := frozenset(wanted)) not in self._labels:
            self._labels[key] = Labels(wanted)
        labelled = LabelledLayer(self._labels[key], scope)
        # A telephone number is read by the record's country, so it comes last.
        for name, prop in sorted(wanted.items(), key=lambda item: item[1].value_type == "phone"):
            if name in site and scope.root is not None:
                found = selection.readings(site[name].expressions, prop, scope.root)
                self.offer(record, name, "selector", found)
            for layer in get_args(Layer):
                if name not in record.values and layer in prop.layers:
                    self.offer(record, name, layer, self._readings(layer, name, scope, labelled))
        return record

    def offer(self, record: Record, name: str, layer: str, readings: Iterable[Reading]) -> None:
        """Takes the first reading that has the property's type."""
        # Prose does not say whose number it is, so two that differ are a doubt.
        doubtful = layer == "pattern" and record.wanted[name].type not in ("text", "entity", "list")
        taken: list[tuple[Any, Reading]] = []
        problems: list[str] = []
        try:
            for reading in readings:
                value, failed = self._convert(record, name, reading)
                problems += failed
                if value is not None and all(value != known for known, _ in taken):
                    taken.append((value, reading))
                    if not doubtful or len(taken) > 1:
                        break
        except (SlowRegexError, selection.SelectorError) as error:
            problems.insert(0, str(error))
        if len(taken) > 1:
            problems.insert(0, f"the page gives both {taken[0][0]!r} and {taken[1][0]!r}")
        elif taken:
            record.values[name], reading = taken[0]
            record.evidence[name] = Evidence(layer=layer, quote=_shortened(reading.quote))
        unique = list(dict.fromkeys(problems))[:MAX_PROBLEMS]
        record.problems += [f"{name} ({layer}): {problem}" for problem in unique]

    def _convert(self, record: Record, name: str, reading: Reading) -> tuple[Any, list[str]]:
        page, url = record.page, record.scope.document.url
        if record.wanted[name].value_type == "phone":
            # Not the language's country: many templates say en-US wherever the site is.
            countries = (n for n in record.values if record.wanted[n].type == "country")
            page = replace(page, country=record.values.get(next(countries, "")))
        value, problems = self._converters[name].convert(reading, page, url)
        if value and name == self._shape.enrich_from and _is_the_directory(value, record.scope):
            return None, problems
        return value, problems

    def _readings(
        self, layer: Layer, name: str, scope: Scope, labelled: LabelledLayer
    ) -> Iterator[Reading]:
        prop = self._shape.properties[name]
        if layer == "structured":
            yield from structured.readings(name, prop, scope)
        elif layer == "selector" and self._expressions[name] and scope.root is not None:
            yield from selection.readings(self._expressions[name], prop, scope.root)
        elif layer == "labelled":
            yield from labelled.readings(name, prop)
        elif layer == "pattern" and prop.regexes:
            yield from patterns.readings(name, prop, scope.prose)
        elif layer == "document" and prop.document and (text := scope.part(prop.document)):
            yield Reading(text.split("\n") if prop.is_list else [text], text)


def _is_the_directory(address: str, scope: Scope) -> bool:
    """The site that lists a company is not the company's, unless its markup says so."""
    parts = urlsplit(address)
    claimed = scope.thing is not None and not (parts.path.strip("/") or parts.query)
    return site_of(address) == site_of(scope.document.url) and not claimed


def _shortened(quote: str) -> str:
    return quote if len(quote) <= MAX_QUOTE else quote[:MAX_QUOTE].rsplit(maxsplit=1)[0]
