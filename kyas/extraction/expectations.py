"""Saved pages, each with the records that it should give."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from pydantic import model_validator

from kyas.documents import Document
from kyas.documents.locales import Conventions, country_codes
from kyas.errors import InputError, suggestion
from kyas.extraction.fields.labels import has_phrase, label_key
from kyas.extraction.fields.values import Converter, RawValue
from kyas.jobs import Job
from kyas.jobs.loading import load_yaml
from kyas.jobs.properties import Property
from kyas.jobs.schema import InvalidAtError, Section
from kyas.utils.urls import host_of

# What a shape with a subject finds beside its properties.
SUBJECT_FIELDS = {
    "entity_name": Property(),
    "origin": Property(),
    "category_id": Property(type="number"),
    "province_id": Property(type="number"),
}
_PLAIN_ENGLISH = Conventions("en", decimal_mark=".")


@dataclass
class ExpectedPage:
    """A saved page. A field that is None should be empty; one that is absent is not scored."""

    path: Path
    document: Document
    records: list[dict[str, Any]]

    def prints(self, prop: Property, value: Any) -> bool:
        """Return whether the value is anywhere in the page; True if that cannot be known."""
        match prop.value_type:
            case "number" | "money":
                amount = value["amount"] if isinstance(value, dict) else value
                return any(_digits(f"{amount:.{n}f}") in self._numbers for n in (0, 1, 2))
            case "phone":
                return _digits(value)[-7:] in _digits(self._source)
            case "date" | "datetime":
                return value[:4] in self._source
            case "url":
                host = host_of(value).removeprefix("www.")
                return host in self._source or host in self.document.url
            case "country":
                names = country_codes(self.document.language).items()
                spelt = (name for name, code in names if code == value and name != value.lower())
                return bool(re.search(rf"\b{value}\b", self._source)) or any(map(self._has, spelt))
            case "text" | "entity" | "email":
                return any(map(self._has, [value, *prop.lookup.get(value, ())]))
        return True

    def _has(self, text: str) -> bool:
        return has_phrase(self._words, label_key(text))

    @cached_property
    def _source(self) -> str:
        document = self.document
        hrefs = (node.attributes["href"] or "" for node in document.tree.css("a[href]"))
        markup = html.unescape(json.dumps(document.structured, ensure_ascii=False))
        parts = (document.title, document.visible_text, *document.meta.values(), *hrefs)
        days = filter(None, (document.published, document.modified))
        return "\n".join((*parts, markup.replace("\\n", " "), *days))

    @cached_property
    def _words(self) -> str:
        return label_key(self._source)

    @cached_property
    def _numbers(self) -> set[str]:
        return set(map(_digits, re.findall(r"\d+(?:[.,]\d+)*", self._source)))


def fields_of(job: Job) -> dict[str, Property]:
    """Return every field that the job's records can have."""
    fields: dict[str, Property] = {}
    for shape in job.shapes.values():
        fields = (SUBJECT_FIELDS if shape.subject else {}) | shape.properties | fields
    return fields


def read_cases(job: Job, folder: Path) -> Iterator[ExpectedPage]:
    """Yield each `NAME.html` below the folder, with its `NAME.yaml` or `NAME.json`."""
    if not folder.is_dir():
        raise InputError(f"{folder}: not a folder of saved pages")
    pages = sorted(p for p in folder.rglob("[!.]*") if p.suffix.lower() in (".html", ".htm"))
    if not pages:
        raise InputError(f"{folder}: no saved pages; give each as NAME.html with a NAME.yaml")
    model = _expectation_model(fields_of(job))
    for page in pages:
        files = (page.with_suffix(suffix) for suffix in (".yaml", ".yml", ".json"))
        file = next(filter(Path.is_file, files), None)
        if file is None:
            raise InputError(f"{page}: no {page.stem}.yaml beside it says what it should give")
        expected = load_yaml(model, file, folder)
        try:
            body = page.read_bytes()
        except OSError as error:
            raise InputError(f"{page}: {error.strerror}") from None
        url = expected.url or page.resolve().as_uri()
        yield ExpectedPage(
            page, Document(url, body, {"content-type": "text/html"}), expected.records
        )


class _Expectation(Section):
    url: str | None = None
    records: list[dict[str, Any]]


def _expectation_model(fields: dict[str, Property]) -> type[_Expectation]:
    """Return a model that types values while loading, so that an error gets its line."""

    class Typed(_Expectation):
        @model_validator(mode="after")
        def _type_values(self) -> Self:
            for n, record in enumerate(self.records):
                for name, given in record.items():
                    try:
                        if name not in fields:
                            raise ValueError(f"the job has no such field{suggestion(name, fields)}")
                        record[name] = _typed(fields[name], given, self.url or "")
                    except ValueError as error:
                        raise InvalidAtError(str(error), "records", n, name) from None
            return self

    return Typed


def _typed(prop: Property, given: Any, url: str) -> Any:
    if given is None:
        return None
    items = given if prop.is_list and isinstance(given, list) else [given]
    if prop.fields:
        if not all(isinstance(item, dict) and item.keys() <= prop.fields.keys() for item in items):
            raise ValueError(f"should be a mapping of {', '.join(prop.fields)}")
        fields = prop.fields.items()
        objects = [{key: _typed(f, item.get(key), url) for key, f in fields} for item in items]
        return objects if prop.is_list else objects[0]
    texts = [_as_text(item) for item in items]
    bare = prop.model_copy(update={"ignore": [], "transforms": []})
    value, problems = Converter(bare).convert(RawValue(texts, ""), _PLAIN_ENGLISH, url)
    if problems:
        raise ValueError(problems[0])
    return value


def _as_text(item: Any) -> str:
    if isinstance(item, dict) and "amount" in item:
        return f"{item['amount']} {item.get('currency') or ''}"
    if not isinstance(item, str):
        raise ValueError("should be one value")
    return item


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
