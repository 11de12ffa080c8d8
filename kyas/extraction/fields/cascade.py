"""Fills the properties of a shape, each from the cheapest layer that has it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit

from kyas.documents.document import conventions_of
from kyas.documents.locales import Conventions
from kyas.extraction.fields import parts, patterns, selection, structured
from kyas.extraction.fields.labelled import LabelledLayer
from kyas.extraction.fields.labels import Labels
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.values import Converter, RawValue
from kyas.items import Evidence
from kyas.jobs.properties import Layer, Property
from kyas.jobs.regexes import SlowRegexError
from kyas.jobs.selectors import Selectors
from kyas.jobs.shapes import Shape
from kyas.utils.urls import site_of

MAX_QUOTE = 600
MAX_PROBLEMS = 3  # for one property and layer

_DURATION = re.compile(r"PT(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?")


@dataclass
class FoundValues:
    """The values found in one scope."""

    scope: RecordScope
    wanted: Mapping[str, Property]
    page: Conventions
    values: dict[str, Any] = field(default_factory=dict)
    evidence: dict[str, Evidence] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)  # by property: why its first text failed

    @property
    def missing(self) -> dict[str, Property]:
        return {name: prop for name, prop in self.wanted.items() if name not in self.values}

    @property
    def missing_required(self) -> list[str]:
        return [name for name, prop in self.missing.items() if prop.required]


class Cascade:
    """Runs the layers that cost nothing. Threads may share one.

    `language` is for pages that declare none; `induced` has an XPath for some properties.
    """

    def __init__(
        self, shape: Shape, language: str | None, induced: Mapping[str, str] | None = None
    ) -> None:
        self._shape = shape
        self._language = language
        self._converters = {name: Converter(prop) for name, prop in shape.properties.items()}
        self._expressions = {name: [*prop.expressions] for name, prop in shape.properties.items()}
        for name, expression in (induced or {}).items():
            self._expressions[name].append(expression)
        self._labels: dict[frozenset[str], Labels] = {}
        self._nested = {
            name: Cascade(Shape(properties=prop.fields), language)
            for name, prop in shape.properties.items()
            if prop.fields
        }

    def read(
        self, scope: RecordScope, wanted: Mapping[str, Property], site: Mapping[str, Selectors]
    ) -> FoundValues:
        """Return the values in a scope. The `site` config's selectors overrule every layer."""
        record = FoundValues(scope, wanted, conventions_of(scope.document, self._language))
        key = frozenset(wanted)
        if key not in self._labels:
            self._labels[key] = Labels(wanted)
        labelled = LabelledLayer(self._labels[key], scope)
        for name, prop in sorted(wanted.items(), key=lambda item: _read_order(item[1])):
            if prop.fields:
                self._read_objects(record, name, site)
                continue
            for root in scope.site_roots() if name in site else ():
                if name not in record.values:
                    found = selection.read(site[name].expressions, prop, root)
                    self.offer(record, name, "selector", found)
            for layer in () if prop.derived_from else prop.layers:
                if name not in record.values:
                    self.offer(record, name, layer, self._read_layer(layer, name, scope, labelled))
            if prop.derived_from and name not in record.values:
                found = _derive(name, prop, record.values, record.evidence)
                self.offer(record, name, "derived", found)
        return record

    def _read_objects(self, record: FoundValues, name: str, site: Mapping[str, Selectors]) -> None:
        # The first object is also filled from the page; further ones have only their markup.
        prop, scope = record.wanted[name], record.scope
        prefix = f"{name}."
        inner = {key.removeprefix(prefix): site[key] for key in site if key.startswith(prefix)}
        first, *others = structured.nested(name, prop, scope) or [{}]
        scopes = [replace(scope, thing=first, nested=True)]
        scopes += [RecordScope(scope.document, "none", thing) for thing in others if prop.is_list]
        objects: list[dict[str, Any]] = []
        for found in (self._nested[name].read(one, prop.fields, inner) for one in scopes):
            record.problems += [prefix + problem for problem in found.problems[:MAX_PROBLEMS]]
            value = dict.fromkeys(prop.fields) | found.values
            if found.values and not found.missing_required and value not in objects:
                place = f"{prefix}{len(objects)}." if objects else prefix
                record.evidence.setdefault(name, next(iter(found.evidence.values())))
                record.evidence |= {place + key: seen for key, seen in found.evidence.items()}
                objects.append(value)
        if objects:
            record.values[name] = objects if prop.is_list else objects[0]

    def offer(self, record: FoundValues, name: str, layer: str, found: Iterable[RawValue]) -> None:
        """Store the first raw value that converts to the property's type."""
        # Prose does not say whose number it is, so two that differ are a doubt.
        doubtful = layer == "pattern" and record.wanted[name].type not in ("text", "entity", "list")
        taken: list[tuple[Any, RawValue]] = []
        problems: list[str] = []
        try:
            for raw in found:
                value, failed = self._convert(record, name, raw)
                problems += failed
                if value is not None and all(value != known for known, _ in taken):
                    taken.append((value, raw))
                    if not doubtful or len(taken) > 1:
                        break
        except (SlowRegexError, selection.SelectorError) as error:
            problems.insert(0, str(error))
        if len(taken) > 1:
            problems.insert(0, f"the page gives both {taken[0][0]!r} and {taken[1][0]!r}")
        elif taken:
            record.values[name], raw = taken[0]
            record.evidence[name] = Evidence(layer=raw.layer or layer, quote=_shortened(raw.quote))
        if problems:
            record.refused.setdefault(name, problems[0])
        unique = list(dict.fromkeys(problems))[:MAX_PROBLEMS]
        record.problems += [f"{name} ({layer}): {problem}" for problem in unique]

    def _convert(self, record: FoundValues, name: str, raw: RawValue) -> tuple[Any, list[str]]:
        page, url = record.page, record.scope.document.url
        if record.wanted[name].value_type == "phone":
            # Not the language's country: many templates say en-US wherever the site is.
            countries = (n for n in record.values if record.wanted[n].type == "country")
            page = replace(page, country=record.values.get(next(countries, "")))
        value, problems = self._converters[name].convert(raw, page, url)
        if value and name == self._shape.enrich_from and _is_the_directory(value, record.scope):
            return None, problems
        return value, problems

    def _read_layer(
        self, layer: Layer, name: str, scope: RecordScope, labelled: LabelledLayer
    ) -> Iterator[RawValue]:
        prop = self._shape.properties[name]
        if layer == "structured":
            yield from structured.read(name, prop, scope)
        elif layer == "selector" and self._expressions[name] and scope.root is not None:
            yield from selection.read(self._expressions[name], prop, scope.root)
        elif layer == "labelled":
            yield from labelled.read(name, prop)
        elif layer == "pattern" and prop.regexes:
            within = (parts.text_of(part, scope) for part in prop.within)
            for text in within if prop.within else [scope.prose]:
                yield from patterns.read(name, prop, text)
        elif layer == "document" and prop.document:
            yield from parts.read(prop.document, scope, several=prop.is_list)


def _read_order(prop: Property) -> tuple[bool, bool]:
    # A telephone number is read by the record's country, and a derived value from its source.
    return prop.derived_from is not None, prop.value_type == "phone"


def _is_the_directory(address: str, scope: RecordScope) -> bool:
    # The site that lists a company is not the company's, unless its markup says so.
    parts = urlsplit(address)
    claimed = scope.thing is not None and not (parts.path.strip("/") or parts.query)
    return site_of(address) == site_of(scope.document.url) and not claimed


def _shortened(quote: str) -> str:
    return quote if len(quote) <= MAX_QUOTE else quote[:MAX_QUOTE].rsplit(maxsplit=1)[0]


def _derive(
    name: str, prop: Property, values: Mapping[str, Any], evidence: Mapping[str, Evidence]
) -> Iterator[RawValue]:
    """Yield a derived value, with the quote of the value that it comes from."""
    path = prop.derived_from or ""
    source = _value_at(values, path)
    if source is None or path not in evidence:
        return
    quote = evidence[path].quote
    if prop.bands:
        size = _magnitude(source)
        reached = [band for band, start in prop.bands.items() if start <= size]
        if reached:
            yield RawValue([max(reached, key=prop.bands.__getitem__)], quote)
    elif prop.regexes:
        found = patterns.read(name, prop, str(source))
        yield from (RawValue(raw.texts, quote, machine_made=True) for raw in found)
    else:
        yield RawValue([str(source)], quote, machine_made=True)


def _value_at(value: Any, path: str) -> Any:
    """Return the value at a dotted path, taking the first item of each list."""
    for step in path.split("."):
        value = (value or {}).get(step)
        value = value[0] if isinstance(value, list) else value
    return value


def _magnitude(value: Any) -> float:
    """Return a value as a number. A duration counts in minutes."""
    if duration := _DURATION.fullmatch(str(value)):
        hours, minutes, seconds = (int(part or 0) for part in duration.groups())
        return 60 * hours + minutes + seconds / 60
    return float(value["amount"] if isinstance(value, dict) else value)
