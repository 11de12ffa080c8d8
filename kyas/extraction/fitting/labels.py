"""Labelled pages: a folder of saved pages, with a line for each in `labels.jsonl`."""

import json
from collections.abc import Callable, Iterator
from hashlib import blake2b
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError, model_validator

from kyas.documents import Document
from kyas.documents.archives import read_archive
from kyas.documents.pdf import PdfOptions, Splitter, UnreadableError, document_url
from kyas.errors import InputError, suggestion
from kyas.extraction.subjects.page import PageText
from kyas.items import DEFINITION, DESCRIPTION, STORY
from kyas.jobs import Job
from kyas.jobs.text import read_text
from kyas.utils.urls import site_of

LABELS = "labels.jsonl"

# What a subject's sentences can be listed as, besides the job's own sections.
OPENING = "opening"  # no definition, but fit to open an entry for want of one
PLOT = "plot"  # a sentence of a story that its summary needs
EMPTY = "empty"  # about the subject, and states nothing
LINE = "line"  # of a recipe, a song or another list
# These are said of a sentence in addition.
LEANING = "leaning"  # it cannot stand alone
FLAWED = "flawed"  # an editor would have to mend it
UNNAMED = "unnamed"  # a definition or an opening that needs the name put in
KINDS = (DEFINITION, OPENING, DESCRIPTION, STORY, PLOT, EMPTY, LINE)
MARKS = (LEANING, FLAWED, UNNAMED)


class _Label(BaseModel):
    """Allows unknown keys, except one that looks like a typo for a known key."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_typos(cls, given: object) -> object:
        for key in given if isinstance(given, dict) else ():
            if key not in cls.model_fields and suggestion(key, cls.model_fields):
                raise ValueError(f"unknown key {key!r}{suggestion(key, cls.model_fields)}")
        return given


class SubjectLabel(_Label):
    name: str = Field(pattern=r"\w")
    aliases: list[str] | None = None
    category_ids: list[int] | None = None  # any of them is right
    province_ids: list[int] | None = None  # empty if the page states none; null if not known
    origin_in: list[str] | None = None  # the keys of the lines that state it, or "title"
    sentences: dict[str, list[str]] = {}  # their keys, by what they are

    @property
    def names(self) -> list[str]:
        return [self.name, *(self.aliases or [])]


class PageLabel(_Label):
    url: str
    site: str = ""  # pages of one site are never on both sides of a split
    relevant: bool | None = True  # null if in doubt, and then its subjects are not used
    citable: bool | None = None
    subjects: list[SubjectLabel] | None = None  # null if they were not labelled
    unrelated: list[str] = []  # the keys of sentences that are about none of them
    made_up: bool = False  # put together for training, and never scored


def sentence_key(string: str) -> str:
    """Return a short hash, by which a label refers to a sentence without holding its text."""
    letters = "".join(filter(str.isalnum, string.casefold()))
    return blake2b(letters.encode(errors="replace"), digest_size=4).hexdigest()


def labelling_sheet(page: PageText) -> dict[str, object]:
    """Return what a labeller needs of a page: its headings and sentences, each with its key."""
    lines = [
        {
            "key": sentence_key(segment.string),
            "heading" if segment.level else "text": segment.string,
        }
        for segment in page.segments
    ]
    return {"url": page.document.url, "title": page.document.title, "lines": lines}


def read_labels(folder: Path, job: Job) -> dict[str, PageLabel]:
    """Return the folder's labels by URL."""
    file = folder / LABELS
    labels = {}
    for number, line in enumerate(read_text(file).split("\n"), 1):
        if line.strip():
            label = _parse(line, f"{file}:{number}", job)
            label.site = label.site or site_of(label.url) or label.url
            labels[label.url] = label
    return labels


def read_pages(
    folder: Path, options: PdfOptions, on_problem: Callable[[str], None]
) -> Iterator[Document]:
    """Yield the folder's pages, and the units of its PDFs."""
    for document in (capture.document for capture in read_archive(folder, on_problem)):
        if document.media != "pdf":
            yield document
            continue
        try:
            with Splitter(document, options) as units:
                yield from units
        except UnreadableError as error:
            on_problem(f"{document_url(document.url)}: {error}")


def _parse(line: str, place: str, job: Job) -> PageLabel:
    try:
        label = PageLabel.model_validate(json.loads(line))
    except json.JSONDecodeError as error:
        raise InputError(f"{place}: not JSON: {error.msg}") from None
    except ValidationError as error:
        first = error.errors()[0]
        message = first["msg"].removeprefix("Value error, ")
        parts = (place, ".".join(map(str, first["loc"])), message)
        raise InputError(": ".join(filter(None, parts))) from None
    for subject in label.subjects or []:
        _check(subject, place, job)
    return label


def _check(subject: SubjectLabel, place: str, job: Job) -> None:
    known = {*job.subject_rules.sections, *KINDS, *MARKS}
    for name in subject.sentences.keys() - known:
        raise InputError(f"{place}: no sentence can be {name!r}{suggestion(name, known)}")
    for number in set(subject.category_ids or []) - {term.id for term in job.categories}:
        raise InputError(f"{place}: the job has no category {number}")
    for number in set(subject.province_ids or []) - {term.id for term in job.provinces}:
        raise InputError(f"{place}: the job has no province {number}")
