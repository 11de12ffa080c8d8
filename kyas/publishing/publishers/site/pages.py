"""Writes the pages of a static site. Their names come from ids, never from crawled text."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FunctionLoader, StrictUndefined

from kyas.documents.tables import label
from kyas.jobs import Job
from kyas.jobs.vocabulary import Term
from kyas.publishing.entries import markup
from kyas.publishing.publishers import Picture, Post
from kyas.publishing.publishers.site.folder import Folder

HOME = "index.html"
_THEME = files("kyas.publishing.publishers.site") / "theme"
_ASSETS = ("site.css", "search.js")
_IMAGE = re.compile(r"images/[\w-]+-[0-9a-f]{16}\.[a-z]{3,4}", re.ASCII)


class IndexPage(NamedTuple):
    """Names the page of a category or a province."""

    name: str
    path: str
    unknown: bool

    @property
    def anchor(self) -> str:
        return self.path.removesuffix(".html").replace("/", "-")


@dataclass(frozen=True)
class EntrySummary:
    title: str
    path: str
    summary: str
    image: str | None
    category: IndexPage | None  # None in a job that has none
    province: IndexPage | None


class SiteWriter:
    def __init__(self, job: Job, root: Path, *, preview: bool = False) -> None:
        self._job = job
        self._words = job.static_site
        self.folder = Folder(root, f"the {'preview' if preview else 'site'} of {job.name}")
        self._jinja = Environment(
            loader=FunctionLoader(_theme_file),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._jinja.filters |= {"article": markup.article, "cleaned": markup.cleaned}
        self._jinja.globals |= {
            "site": self._words.title or job.name,
            "words": self._words,
            "language": job.language,
            "preview": preview,
        }

    def path_of(self, entry_id: str) -> str:
        return f"entries/{_safe(entry_id)}.html"

    def add_picture(self, entry_id: str, picture: Picture, data: bytes) -> str:
        name = f"images/{_safe(entry_id)}-{picture.name}"
        if not _IMAGE.fullmatch(name):
            raise ValueError(f"{picture.name!r} is not the name of a checked picture")
        self.folder.put(name, data)
        return name

    def remove_picture(self, name: str) -> None:
        if _IMAGE.fullmatch(name):
            self.folder.delete(name)

    def add(self, post: Post) -> EntrySummary:
        entry = post.entry
        job = self._job
        words = self._words
        shown = post.picture and post.file and (self.folder.root / post.file).is_file()
        card = EntrySummary(
            title=entry.title,
            path=self.path_of(entry.entry_id),
            summary=markup.summary(entry.field_description),
            image=post.file if shown else None,
            category=_index("categories", job.categories, entry.field_category, words.no_category),
            province=_index("provinces", job.provinces, entry.field_province, words.no_province),
        )
        self._write(card.path, "entry", card=card, entry=entry, picture=post.picture)
        return card

    def rebuild(self, posts: Iterable[Post]) -> None:
        """Make the site show these entries and no others."""
        self.folder.check_free(HOME)
        cards = sorted(map(self.add, posts), key=lambda card: (label(card.title), card.path))
        categories, provinces = _grouped(cards, "category"), _grouped(cards, "province")
        for indices, other in ((categories, "province"), (provinces, "category")):
            for index, own in indices.items():
                self._write(
                    index.path, "index", index=index, cards=own, groups=_grouped(own, other)
                )
        for name in _ASSETS:
            self.folder.write(f"assets/{name}", _theme_file(name))
        found = [[c.title, c.path, _filed_under(c)] for c in cards]
        self.folder.write("assets/entries.js", f"const ENTRIES = {json.dumps(found)};")
        self._write(HOME, "home", cards=cards, categories=categories, provinces=provinces)
        kept = {card.path for card in cards} | {index.path for index in (*categories, *provinces)}
        for subfolder in ("entries", "categories", "provinces"):
            self.folder.sweep(subfolder, kept)

    def _write(self, path: str, template: str, **values: Any) -> None:
        page = self._jinja.get_template(f"{template}.html.jinja")
        self.folder.write(path, page.render(root="../" * path.count("/"), **values))


def _theme_file(name: str) -> str:
    return (_THEME / name).read_text(encoding="utf-8")


def _safe(entry_id: str) -> str:
    return re.sub(r"[^\w-]", "_", entry_id, flags=re.ASCII)[:100]


def _index(
    folder: str, terms: Sequence[Term], term_id: int | None, unknown: str
) -> IndexPage | None:
    for term in terms:
        if term.id == term_id:
            return IndexPage(term.name, f"{folder}/{term.id}.html", unknown=False)
    return IndexPage(unknown, f"{folder}/none.html", unknown=True) if terms else None


def _grouped(cards: Iterable[EntrySummary], axis: str) -> dict[IndexPage, list[EntrySummary]]:
    groups = defaultdict(list)
    for card in cards:
        if index := getattr(card, axis):
            groups[index].append(card)
    return dict(sorted(groups.items(), key=lambda pair: (pair[0].unknown, label(pair[0].name))))


def _filed_under(card: EntrySummary) -> str:
    return " · ".join(s.name for s in (card.category, card.province) if s and not s.unknown)
