"""The keys of job files and site configs, from their models."""

import json
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from itertools import groupby
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from kyas.jobs import Job
from kyas.jobs.crawl import web_url
from kyas.jobs.schema import OneOrMore, UrlPatterns
from kyas.jobs.sites import Site
from kyas.jobs.topic import Example
from kyas.utils.plugins import plugins
from tools.reference.tables import code, table

# Other sections are explained with their parent.
MANUAL = {
    "": "tutorial.md",
    "topic": "focus.md#the-topic",
    "seeding": "seeds.md",
    "seeding.sources": "seeds.md#sources",
    "wikipedia": "seeds.md#wikipedia-references",
    "crawl": "crawling.md#scope-and-budgets",
    "categories": "pdbi.md#changing-its-data",
    "provinces": "pdbi.md#changing-its-data",
    "shapes": "shapes.md#keys-of-a-shape",
    "shapes.*.pages": "detection.md#rules",
    "shapes.*.subject": "pdbi.md#changing-its-data",
    "shapes.*.search": "search.md#tuning",
    "shapes.*.properties": "shapes.md#keys-of-a-property",
    "shapes.*.relations": "entities.md#declaring-them",
    "detection": "detection.md#rules",
    "matching": "decisions.md#finding-the-subject",
    "matching.credibility": "decisions.md#sources",
    "matching.linkage": "collections.md#linking-the-records-of-another-job",
    "entries": "entries.md#settings",
    "images": "publishing.md#images",
    "mirror": "collections.md#mirroring-a-site",
    "static_site": "exports.md#the-static-site",
    "site": "crawling.md#site-configs",
    "site.groups": "factory.md#the-site-config",
}
INTRODUCTION = """\
# Job files and site configs

This page lists every key of a [job file](#the-job) and of a [site config](#a-site-config). Unknown
keys are refused, and empty keys take their defaults. `kyas validate JOB` checks a job.

"One or more" is a list or a single item. `*` is a name of your choice. File names are relative to
the folder of the job or site config. `!include FILE` reads a value from another YAML file. For a
section without a link to the manual, see its parent's.
"""
_SCALARS = {str: "text", int: "integer", float: "number", bool: "boolean", Traversable: "file"}
_BOUNDS = {"gt": ">", "ge": "≥", "lt": "<", "le": "≤"}
[_PATTERN] = get_args(get_args(UrlPatterns)[0])
_TITLES = {"": "The job", "site": "A site config"}


def lines() -> Iterator[str]:
    yield INTRODUCTION
    sections = _Sections()
    yield from sections.describe(Job, "")
    yield from sections.describe(Site, "site")


class _Sections:
    """Lists each model once, under the first key that has it."""

    def __init__(self) -> None:
        self._paths: dict[type[BaseModel], str] = {}
        self._nested: list[type[BaseModel]] = []

    def describe(self, model: type[BaseModel], path: str) -> Iterator[str]:
        self._nested = []
        rows = self._rows(model, path)
        below = self._nested
        title = f"## {_TITLES[path]}" if path in _TITLES else f"### `{_shown(path)}`"
        yield f"{title}\n"
        if page := MANUAL.get(path.removesuffix(".*")):
            yield f"See [the manual](../{page}).\n"
        if path == "seeding.sources.*":
            yield from table(["`kind`", "Key", "Type", "Default"], self._sources())
        else:
            yield from table(["Key", "Type", "Default"], rows)
        for each in below:
            yield from self.describe(each, self._paths[each])

    def _sources(self) -> Iterator[list[str]]:
        for kind, entry in sorted(plugins("seeds").items()):
            if entry.module.startswith("kyas."):
                rows = self._rows(entry.load(), "", skip="kind")
                yield from ([f"`{kind}`", *row] for row in rows)

    def _rows(self, model: type[BaseModel], path: str, skip: str = "") -> list[list[str]]:
        """Return a model's rows. Neighbouring keys of one type and default share a row."""
        model.model_rebuild()
        keys = []
        for name, field in model.model_fields.items():
            key = field.alias or name
            if key != skip:
                kind = self._type(field.annotation, f"{path}.{key}".lstrip("."), *field.metadata)
                keys.append((key, kind, _default(field)))
        groups = groupby(keys, key=lambda row: row[1:])
        return [[code(row[0] for row in rows), *shared] for shared, rows in groups]

    def _type(self, kind: Any, path: str, *notes: Any) -> str:
        origin, inner = get_origin(kind), get_args(kind)
        if kind is Example:
            return "URL or file"
        if kind is _PATTERN:
            return "regular expression"
        if origin is Annotated:
            return self._type(inner[0], path, *inner[1:], *notes)
        if origin in (Union, UnionType):
            return " or ".join(self._type(k, path, *notes) for k in inner if k is not NoneType)
        if origin is Literal:
            return code(inner, " / ")
        if origin is list:
            many = "one or more" if OneOrMore in notes else "list"
            return f"{many}: {self._type(inner[0], path)}"
        if origin is dict:
            return f"`*` → {self._type(inner[1], f'{path}.*')}"
        if kind not in _SCALARS:
            return self._link(kind, path)
        if any(getattr(note, "func", None) is web_url for note in notes):
            return "URL"
        return " ".join([_SCALARS[kind], ", ".join(_bounds(notes))]).strip()

    def _link(self, model: type[BaseModel], path: str) -> str:
        if model not in self._paths:
            self._paths[model] = path
            self._nested.append(model)
        shown = _shown(self._paths[model])
        anchor = shown.replace(".", "").replace("*", "")
        label = "section" if self._paths[model] == path else f"as `{shown}`"
        return f"[{label}](#{anchor})"


def _shown(path: str) -> str:
    return path.removeprefix("site.")


def _bounds(notes: Any) -> Iterator[str]:
    for note in notes:
        if isinstance(note, FieldInfo):
            yield from _bounds(note.metadata)
        for name, sign in _BOUNDS.items():
            bound = getattr(note, name, None)
            if bound is not None:
                yield f"{sign} {bound:,}"


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    value = field.get_default(call_default_factory=True)
    if isinstance(value, BaseModel) or value in (None, "", [], {}):
        return ""
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"
