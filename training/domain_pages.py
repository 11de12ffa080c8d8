"""The labelled pages that the text layer of detection is trained on."""

from __future__ import annotations

import gzip
import json
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from importlib.resources import files
from pathlib import Path
from urllib.parse import unquote, urldefrag

import yaml

from kyas.documents import Document
from kyas.documents.archives import read_archive
from kyas.extraction.domains.features import Bags, read_bags
from kyas.extraction.domains.layers import Clue, Layers
from kyas.extraction.domains.signs import Signs
from kyas.utils.urls import site_of

Domains = Sequence[str | None]

DRESSINGS = 3
EXCERPT = 400  # characters, about as many as an invented page has
KEPT_OUT = ("https://kubernetes.io/docs/", "https://kubernetes.io/blog/")  # to try a crawl on
_OWN_BAGS = ("title", "headings", "text")
_DRESS = ("form", "aside", "classes", "repeated", "markup")


@dataclass(frozen=True)
class Example:
    url: str
    domains: Domains  # the acceptable ones, best first
    bags: Bags
    clues: Sequence[Clue]
    weight: float = 1.0
    scored: bool = False
    excerpt: Example | None = None

    @property
    def site(self) -> str:
        return site_of(self.url)


def collected(sets: Path, layers: Layers) -> Iterator[Example]:
    for name in ("pages", "products"):
        with gzip.open(sets / name / "labels.jsonl.gz", "rt", encoding="utf-8") as file:
            labels = {_key(label["url"]): label for label in map(json.loads, file)}
        for archive in sorted((sets / name).glob("pages*.warc.gz")):
            for capture in read_archive(archive, print):
                label = labels.get(_key(capture.document.url), {"domains": None})
                domains = label.get("domains", ["product-catalog"])
                if domains and not capture.document.url.startswith(KEPT_OUT):
                    example = _read(capture.document, domains, layers)
                    excerpt = _read(_excerpt(capture.document), domains, layers)
                    yield replace(example, scored=name == "pages", excerpt=_bare(excerpt))


def written(layers: Layers) -> Iterator[Example]:
    source = files("training").joinpath("domain_examples.yaml").read_text(encoding="utf-8")
    for domain, pages in yaml.safe_load(source).items():
        for path, title, text in pages:
            document = _plain_page(f"https://example.com{path}", title, text.split(" / "))
            yield _read(document, [None if domain == "none" else domain], layers)


def with_variants(real: Sequence[Example], invented: Sequence[Example]) -> list[Example]:
    """Real pages also come without markup and cut short, and invented ones in the markup of real
    pages, so that being plain or short says nothing about a domain."""
    choose = random.Random(0).choice
    donors = [example for example in real if None not in example.domains]
    made = [_bare(example) for example in real]
    made += [example.excerpt for example in real if example.excerpt and example.domains[0]]
    for example in invented:
        made += [replace(example, weight=0.3), _bare(example)]
        for _ in range(DRESSINGS):
            donor = choose(donors).bags
            dress = {bag: donor[bag] for bag in _DRESS}
            made.append(replace(example, bags=example.bags | dress, weight=1 / DRESSINGS))
    return [*real, *made]


def _plain_page(url: str, title: str, blocks: Iterable[str]) -> Document:
    body = "".join(
        f"<h2>{b[1:]}</h2>" if b[:1] == "#" else f"<p>{b}</p>" for b in map(escape, blocks)
    )
    html = f"<title>{escape(title)}</title><main><h1>{escape(title)}</h1>{body}</main>"
    return Document(
        url, html.encode(errors="replace"), {"content-type": "text/html; charset=utf-8"}
    )


def _excerpt(document: Document) -> Document:
    blocks = ("#" * (block.kind == "heading") + block.text for block in document.blocks)
    return _plain_page(document.url, document.title, "\n".join(blocks)[:EXCERPT].split("\n"))


def _bare(example: Example) -> Example:
    bags = {bag: example.bags[bag] for bag in (*_OWN_BAGS, "form")}
    clues = [clue for clue in example.clues if clue.layer == "semantic"]
    return replace(example, bags=bags, clues=clues, weight=0.3)


def _read(document: Document, domains: Domains, layers: Layers) -> Example:
    signs = Signs(document)
    return Example(document.url, domains, read_bags(signs), layers.clues(signs))


def _key(url: str) -> str:
    return unquote(urldefrag(url).url).lower().rstrip("/")
