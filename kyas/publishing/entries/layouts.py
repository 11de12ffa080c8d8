"""Renders a draft as HTML with the job's templates."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from importlib.resources import files
from importlib.resources.abc import Traversable

from babel import Locale, UnknownLocaleError
from babel.dates import format_date
from jinja2 import FunctionLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from kyas.documents.pdf import document_url, link_to
from kyas.errors import InputError
from kyas.items import Candidate, Citation
from kyas.jobs import Job
from kyas.jobs.entries import Entries
from kyas.jobs.text import read_text
from kyas.publishing.entries.draft import Draft, DraftLine
from kyas.utils.urls import host_of

_BUILT_IN = files("kyas.publishing") / "templates"
_DEFAULT = "kyas/default.html.jinja"
_LONGEST_TITLE = 150


class TemplateEntry:
    """Gives a template its `entry`, and numbers sources as the text first cites them."""

    def __init__(
        self, title: str, draft: Draft, judges: Sequence[str] = (), province: str | None = None
    ) -> None:
        self.title = title
        self.province = province
        self.judges = judges  # of its sources: "rules", "a person" or the names of models
        self.draft = draft
        self._citations: dict[str, Citation] = {}
        self._unused = dict(draft.facts)

    def facts(self, *sections: str) -> list[DraftLine]:
        """Return the sentences of these sections, or of all that were not asked for before."""
        names = sections or [*self._unused]
        lines = (line for name in names for line in self._unused.pop(name, []))
        return sorted(lines, key=lambda line: line.position)

    def cite(self, lines: Iterable[DraftLine]) -> list[int]:
        numbers = set()
        for line in (extract for each in lines for extract in each.basis or [each]):
            for source in line.sources:
                numbers.add(self._cite(source, line.page if source is line.sources[0] else None))
        return sorted(numbers)

    def _cite(self, source: Candidate, page: int | None) -> int:
        """Return a source's number. A PDF is one source, which lists all its cited pages."""
        url = document_url(source.source_url)
        citation = self._citations.get(url) or _citation(source, len(self._citations) + 1)
        page = page or source.provenance.doc_page
        if page:
            pages = sorted({*citation.pages, page})
            citation = replace(citation, source_url=link_to(url, pages[0]), pages=pages)
        self._citations[url] = citation
        return citation.number

    @property
    def citations(self) -> list[Citation]:
        return list(self._citations.values())


class Layouts:
    def __init__(self, job: Job) -> None:
        rules = job.entries or Entries()
        self._folder = rules.templates
        self._layouts = rules.layouts
        self._jinja = SandboxedEnvironment(
            loader=FunctionLoader(lambda name: read_text(self._file(name))),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        locale = _locale(job.language)
        self._jinja.filters["date"] = lambda text: _long_date(text, locale)
        self._jinja.tests["web_url"] = lambda url: url.startswith(("http://", "https://"))
        for layout in self._layouts:  # a wrong template stops the run before any page does
            self._fill(layout.template, TemplateEntry("", Draft()))

    def render(self, sheet: TemplateEntry) -> tuple[str, list[Citation]]:
        lists = sheet.draft.items.keys()
        fitting = (layout.template for layout in self._layouts if lists >= set(layout.has))
        return self._fill(next(fitting, _DEFAULT), sheet), sheet.citations

    def _fill(self, name: str, sheet: TemplateEntry) -> str:
        try:
            html = self._jinja.get_template(name).render(entry=sheet)
        except TemplateSyntaxError as error:
            place = f"{self._file(error.name or name)}:{error.lineno}"
            raise InputError(f"{place}: {error.message}") from None
        except (TemplateError, TypeError) as error:
            raise InputError(f"{self._file(name)}: {error}") from None
        return "\n".join(filter(None, map(str.strip, html.splitlines())))

    def _file(self, name: str) -> Traversable:
        if name.startswith("kyas/") or self._folder is None:
            return _BUILT_IN / name.removeprefix("kyas/")
        return self._folder / name


def _citation(candidate: Candidate, number: int) -> Citation:
    source = candidate.source
    url = candidate.source_url
    title = " ".join((source.title or "").split())
    if len(title) > _LONGEST_TITLE:
        title = title[:_LONGEST_TITLE].rsplit(" ", 1)[0] + "…"
    return Citation(
        number=number,
        source_url=url,
        title=title or None,
        site=source.site or host_of(url).removeprefix("www.") or None,
        published=source.published,
    )


def _locale(language: str | None) -> Locale:
    with suppress(ValueError, UnknownLocaleError):
        return Locale.parse((language or "en").replace("-", "_"))
    return Locale("en")


def _long_date(text: str, locale: Locale) -> str:
    try:
        return format_date(date.fromisoformat(text[:10]), "long", locale)
    except ValueError:
        return text
