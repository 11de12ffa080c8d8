"""The labelled texts that the gate is trained on."""

from __future__ import annotations

import csv
import gzip
import hashlib
import json
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal

import yaml

from kyas.documents import Document
from kyas.documents.archives import read_archive
from kyas.documents.sentences import split_sentences
from kyas.extraction.gate.signals import TEXT_LENGTH
from kyas.extraction.subjects.gazetteer import Rank
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.extraction.subjects.text import Text, word_list

HELD_OUT_SHARE = 35  # per cent

_OPENING_NAME = re.compile(r"(?<=\s)[A-Z]\w+(?: [A-Z]\w+){0,3}|^[A-Z]\w+(?: [A-Z]\w+){1,3}")
_LANGUAGES = {"jav": "jv", "sun": "su", "min": "min", "bew": "id"}
_VISITOR_HEADLINES = [
    "",
    "",
    ", Lokasi dan Harga Tiket",
    ": Daya Tarik, Rute, Jam Buka",
    " yang Viral",
]
_VISITOR_NOTES = [
    "Harga tiket masuknya Rp 10.000 per orang.",
    "Jam buka mulai pukul 08.00, Senin sampai Sabtu.",
    "Tersedia fasilitas parkir, toilet dan kafe.",
    "Wisatawan bisa menginap di hotel terdekat.",
    "Rute dari bandara hanya 12 km.",
    "Destinasi wisata ini punya banyak spot foto untuk liburan kamu.",
]


@dataclass(frozen=True)
class Example:
    source: str
    title: str
    text: str
    label: Literal["ours", "foreign", "other"]
    language: str | None = None
    weight: float = 1.0
    held_out: bool = False


def labelled_pages(folder: Path) -> Iterator[tuple[dict[str, Any], Document]]:
    lines = (folder / "labels.jsonl").read_text(encoding="utf-8").split("\n")
    labels = {label["url"]: label for label in map(json.loads, filter(None, lines))}
    for capture in read_archive(folder / "pages.warc.gz", print):
        yield labels[capture.document.url], capture.document


def is_held_out(label: dict[str, Any]) -> bool:
    """All pages about one subject fall on one side. Write no rule from a held-out page."""
    key = label.get("subject") or label.get("name") or label["url"]
    return int(hashlib.sha256(key.encode()).hexdigest(), 16) % 100 < HELD_OUT_SHARE


def culture(folder: Path) -> Iterator[Example]:
    for label, page in labelled_pages(folder):
        is_foreign = label["foreign"] or label["source"] == "cookpad"  # or a dish of no tradition
        yield Example(
            label["source"],
            page.title,
            page.text,
            "ours" if label["relevant"] else "foreign" if is_foreign else "other",
            page.language,
            held_out=is_held_out(label),
        )


def written() -> Iterator[Example]:
    groups = yaml.safe_load((files("training") / "examples.yaml").read_text(encoding="utf-8"))
    for label, entries in groups.items():
        for entry in entries:
            title, text = entry.split(" | ", 1)
            yield Example("written", title, text, label, weight=3)


def background(sets: Path, knowledge: Knowledge) -> Iterator[Example]:
    """Unlabelled text counts as off topic, less whatever looks as if it may not be."""
    tradition = word_list(knowledge.rules.signals["tradition"])
    for example in (*_encyclopedias(sets), *_headlines(sets), *_web_pages(sets)):
        text = Text(f"{example.title} {example.text[:600]}")
        abroad = example.language == "en" and "indonesia" not in example.text.lower()
        if abroad or not (tradition.find(text) and knowledge.kinds.find(text)):
            yield example
    for row in _rows(sets / "background/nusaparagraph-topics.csv.gz"):
        if row["label"] not in ("food & beverages", "religion"):
            is_ours = row["label"] == "culture & heritage"
            title = " ".join(row["text"].split()[:3])
            label: Literal["ours", "other"] = "ours" if is_ours else "other"
            yield Example("regional", title, row["text"], label, _LANGUAGES[row["lang"]], 0.15)


def moved_abroad(example: Example, knowledge: Knowledge) -> Example | None:
    """The same text with a foreign place for each of ours, so that only the places differ."""
    abroad = random.Random(example.text).choice(knowledge.rules.places.foreign)

    def moved(string: str) -> str:
        text = Text(string)
        for start, end, place, _ in reversed(knowledge.gazetteer.mentions(text)):
            if place.rank is not Rank.FOREIGN:
                string = string[: text.spans[start][0]] + abroad + string[text.spans[end - 1][1] :]
        return string

    text = moved(example.text[:TEXT_LENGTH])
    if abroad not in text[:300]:
        return None
    weight = example.weight / 2
    return replace(example, title=moved(example.title), text=text, label="foreign", weight=weight)


def excerpt(example: Example) -> Example | None:
    """One sentence under the same headline, since many pages say no more than that."""
    sentences = [s for s in split_sentences(example.text[:TEXT_LENGTH]) if len(s) > 60][1:5]
    if not sentences or example.language == "en":
        return None
    text = random.Random(example.text).choice(sentences)
    return replace(example, text=text, weight=example.weight / 4)


def for_visitors(example: Example) -> Example | None:
    """The same text as a travel site would dress it, which changes nothing of what it is about."""
    chance = random.Random(example.text)
    if example.language == "en" or example.source == "cookpad" or chance.random() > 0.3:
        return None
    notes = " ".join(chance.sample(_VISITOR_NOTES, 3))
    title = example.title + chance.choice(_VISITOR_HEADLINES)
    text = f"{example.text[: chance.randrange(400, 1500)]}\n{notes}"
    return replace(example, title=title, text=text, weight=example.weight / 3)


def _encyclopedias(sets: Path) -> Iterator[Example]:
    for row in _rows(sets / "background/idwiki-paragraphs.csv.gz"):
        title = _OPENING_NAME.search(row["text"])
        yield Example("encyclopedia", title[0] if title else "", row["text"], "other", "id", 0.3)
    with gzip.open(sets / "graph/text-first-4000.jsonl.gz", "rt", encoding="utf-8") as lines:
        for line in list(lines)[::4]:
            title, _, text = json.loads(line)["text"].partition("\n")
            yield Example("encyclopedia", title, " ".join(text.split()), "other", "en", 0.15)


def _headlines(sets: Path) -> Iterator[Example]:
    titles = [row["title"] for row in _rows(sets / "background/travel-headlines.csv.gz")]
    for start in range(0, len(titles), 5):
        title, *others = titles[start : start + 5]
        yield Example("travel", title, ". ".join(others), "other", "id", 0.15)


def _web_pages(sets: Path) -> Iterator[Example]:
    for path in sorted((sets / "pages").glob("*.warc.gz")):
        for page in (capture.document for capture in read_archive(path, print)):
            yield Example("web", page.title, page.text[:TEXT_LENGTH], "other", page.language, 0.3)


def _rows(path: Path) -> list[dict[str, str]]:
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
