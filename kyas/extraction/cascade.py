"""Fills the properties of a shape, each from the cheapest layer that has it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, get_args

from kyas.documents import Document
from kyas.extraction import patterns, selection, structured
from kyas.extraction.labelled import LabelledLayer
from kyas.extraction.labels import Labels
from kyas.extraction.locales import Conventions, conventions
from kyas.extraction.regexes import SlowRegexError
from kyas.extraction.scopes import Scope
from kyas.extraction.values import Converter, Reading
from kyas.items import Evidence
from kyas.jobs.properties import Layer, Property
from kyas.jobs.shapes import Selectors, Shape

MAX_QUOTE = 600
MAX_PROBLEMS = 3  # for one property


@dataclass
class Record:
    """The values found in one scope."""

    scope: Scope
    page: Conventions
    values: dict[str, Any] = field(default_factory=dict)
    evidence: dict[str, Evidence] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


class Cascade:
    """Keeps nothing between calls, so threads may share it."""

    def __init__(self, shape: Shape, language: str | None) -> None:
        self.shape = shape
        self._language = language
        self._converters = {name: Converter(prop) for name, prop in shape.properties.items()}
        self._expressions = {name: prop.expressions for name, prop in shape.properties.items()}
        self._labels: dict[frozenset[str], Labels] = {}

    def read(
        self, scope: Scope, wanted: Mapping[str, Property], site: Mapping[str, Selectors]
    ) -> Record:
        """`site` has the selectors of a site's config, which overrule every layer."""
        record = Record(scope, conventions(_language_tag(scope.document) or self._language))
        if (key := frozenset(wanted)) not in self._labels:
            self._labels[key] = Labels(wanted)
        labelled = LabelledLayer(self._labels[key], scope)
        # A telephone number is read by the record's country, so that comes first.
        for name, prop in sorted(wanted.items(), key=lambda item: item[1].value_type == "phone"):
            try:
                if name in site and scope.root is not None:
                    found = selection.readings(site[name].expressions, prop, scope.root)
                    self.offer(record, name, "selector", found)
                for layer in get_args(Layer):
                    if name not in record.values and layer in prop.layers:
                        self.offer(
                            record, name, layer, self._readings(layer, name, scope, labelled)
                        )
            except (SlowRegexError, selection.SelectorError) as error:
                record.problems.append(f"{name}: {error}")
        return record

    def offer(self, record: Record, name: str, layer: str, readings: Iterable[Reading]) -> None:
        """Takes the first reading that has the property's type."""
        prop, taken, problems = self.shape.properties[name], [], []
        # Prose does not say whose number it is, so two that differ are a doubt.
        doubtful = layer == "pattern" and prop.type not in ("text", "entity", "list")
        for reading in readings:
            value, failed = self.convert(record, name, reading)
            problems += failed
            if value is not None and all(value != known for known, _ in taken):
                taken.append((value, reading))
                if not doubtful:
                    break
        if len(taken) > 1:
            problems.insert(0, f"the page gives several: {taken[0][0]!r}, {taken[1][0]!r}")
        elif taken:
            record.values[name], reading = taken[0]
            record.evidence[name] = Evidence(layer=layer, quote=_shortened(reading.quote))
        unique = list(dict.fromkeys(problems))[:MAX_PROBLEMS]
        record.problems += [f"{name} ({layer}): {problem}" for problem in unique]

    def convert(self, record: Record, name: str, reading: Reading) -> tuple[Any, list[str]]:
        page = record.page
        if self.shape.properties[name].value_type == "phone":
            countries = (
                record.values.get(other)
                for other, prop in self.shape.properties.items()
                if prop.type == "country"
            )
            page = replace(page, country=next(filter(None, countries), None))
        return self._converters[name].convert(reading, page, record.scope.document.url)

    def _readings(
        self, layer: Layer, name: str, scope: Scope, labelled: LabelledLayer
    ) -> Iterator[Reading]:
        prop = self.shape.properties[name]
        if layer == "structured":
            yield from structured.readings(name, prop, scope)
        elif layer == "selector" and self._expressions[name] and scope.root is not None:
            yield from selection.readings(self._expressions[name], prop, scope.root)
        elif layer == "labelled":
            yield from labelled.readings(name, prop)
        elif layer == "pattern" and prop.regexes:
            yield from patterns.readings(name, prop, scope.view.text)
        elif layer == "document" and prop.document and scope.whole:
            if text := getattr(scope.document, prop.document):
                yield Reading([text], text)


def _language_tag(document: Document) -> str | None:
    """The declared language, with its country if the page names one."""
    root = document.tree.root
    tags = (root.attributes.get("lang") if root else None, document.meta.get("og:locale"))
    language = document.language
    regional = (tag for tag in tags if tag and language and tag.lower().startswith(language))
    return max(regional, key=len, default=language)


def _shortened(quote: str) -> str:
    return quote if len(quote) <= MAX_QUOTE else quote[:MAX_QUOTE].rsplit(maxsplit=1)[0]
