"""Derives an index's layout from a job's tuning. An index keeps the one it was built with."""

import re
from dataclasses import dataclass
from typing import Literal

from kyas.jobs import Job
from kyas.jobs.shapes import Shape
from kyas.jobs.tuning import MAX_SEARCHABLE, Tuning
from kyas.search.facets import ENTRY_FACETS, default_facets
from kyas.search.words import PLAIN, stemming_language

FORMAT = 1  # grows when the same record would be indexed differently, which rebuilds each index
ENTRIES = ""  # in place of a shape's name

Kind = Literal["number", "date", "version"]


@dataclass(frozen=True)
class Criterion:
    field: str
    descending: bool
    kind: Kind

    @property
    def number_field(self) -> str:
        """Return the name of the field in which a document has the value as a number."""
        is_own = self.kind == "number" and "." not in self.field
        return self.field if is_own else f"{self.field.replace('.', '_')}_number"


@dataclass(frozen=True, kw_only=True)
class IndexLayout:
    title: str | None
    body: str | None  # the field that a record's outline describes
    searchable: tuple[str, ...]
    ranking: tuple[Criterion, ...] = ()
    facets: tuple[str, ...] = ()
    languages: tuple[str, ...] = ("en", "id")  # for a target that must know them beforehand
    max_bytes: int | None = None
    format: int = FORMAT


def boost(position: int) -> float:
    """Return a searchable field's boost. It is the same in all indices, so scores compare."""
    return 3 / (position + 1)


def layouts_of(job: Job) -> dict[str, tuple[str, IndexLayout]]:
    """Return the index name and layout of each shape, or of the job's entries."""
    own = stemming_language(job.language)
    languages = tuple(sorted({"en", "id", own} - {PLAIN}))
    if job.entries:
        layout = IndexLayout(
            title="title",
            body="text",
            searchable=("title", "text", "origin", "province", "category"),
            facets=ENTRY_FACETS,
            languages=languages,
        )
        return {ENTRIES: (_slug(job.name), layout)}
    layouts = {}
    for name, shape in job.shapes.items():
        tuning = shape.search or _default_tuning(f"{job.name}-{name}", shape)
        layouts[name] = tuning.index, _layout(shape, tuning, languages)
    return layouts


def _layout(shape: Shape, tuning: Tuning, languages: tuple[str, ...]) -> IndexLayout:
    texts = (name for name, prop in shape.properties.items() if prop.document == "text")
    return IndexLayout(
        title=_title(shape) or tuning.searchable[0],
        body=next(texts, None),
        searchable=tuple(tuning.searchable),
        ranking=tuple(Criterion(f, down, _kind(shape, f)) for f, down in tuning.criteria),
        facets=tuple(tuning.facets),
        languages=languages,
    )


def _title(shape: Shape) -> str | None:
    titles = (name for name, prop in shape.properties.items() if prop.document == "title")
    named = (name for name in ("name", "title", "headline") if name in shape.properties)
    return shape.name_from or next(titles, None) or next(named, None)


def _kind(shape: Shape, field: str) -> Kind:
    declared = shape.properties[field].value_type if field in shape.properties else None
    if declared in {"date", "datetime"}:
        return "date"
    return "version" if declared == "text" and "version" in field.lower() else "number"


def _default_tuning(name: str, shape: Shape) -> Tuning:
    title = _title(shape)
    rest = {key: prop for key, prop in shape.properties.items() if key != title}
    texts = [key for key, prop in rest.items() if prop.value_type in {"text", "entity"}]
    texts.sort(key=lambda key: rest[key].document != "text")
    dates = [key for key, prop in rest.items() if prop.type in {"date", "datetime"}]
    return Tuning(
        index=_slug(name),
        searchable=[*filter(None, [title]), *texts][:MAX_SEARCHABLE] or ["url"],
        ranking=[f"desc({key})" for key in dates[:1] if re.fullmatch(r"[\w.-]+", key)],
        facets=default_facets(rest),
    )


def _slug(name: str) -> str:
    return re.sub(r"[^a-z0-9_]+", "-", name.lower()).strip("-_")[:64] or "records"
