"""Print how often the pdbi job names and files the subject of a held-out page rightly."""

from __future__ import annotations

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kyas.dss.classifier import Classifier
from kyas.extraction.extractor import Extractor
from kyas.extraction.subjects.headlines import Headline, Role
from kyas.extraction.subjects.knowledge import Knowledge
from kyas.items import Candidate, Page
from kyas.jobs import load_job
from training import corpus


def name_key(name: str, knowledge: Knowledge) -> str:
    """ "Tari Saman" and "Saman" are one name; "Soto Betawi" and "Sate Betawi" are two."""
    words = Headline(re.sub(r"\(.*?\)", "", name), knowledge, knowledge.grammar(None))
    start = 0
    while start < len(words) - 1:
        if noun := knowledge.referents.at(words, start):
            start = noun.end
        elif words.roles[start] is Role.DESCRIPTOR:
            start += 1
        else:
            break
    return "".join(filter(str.isalnum, "".join(words.words[start:])))


def line_keys(lines: list[str] | None) -> list[str]:
    """Without numbers, punctuation and sub-headings."""
    whole = (re.sub(r"^(?:\d+[.)]\s+)+", "", line.strip()) for line in lines or [])
    keys = ("".join(filter(str.isalnum, line.lower())) for line in whole if line[-1:] != ":")
    return list(filter(None, keys))


def marks(
    label: dict[str, Any], found: Candidate | None, knowledge: Knowledge
) -> Iterator[tuple[str, bool]]:
    names = {name_key(name, knowledge) for name in (label["name"], *label["aliases"])}
    yield "name", bool(found and name_key(found.entity_name or "", knowledge) in names)
    for field in ("category", "province"):
        if accepted := label[f"{field}_ids"]:
            yield field, getattr(found, f"{field}_id", None) in accepted
    for field in ("ingredients", "steps"):
        if wanted := line_keys(label.get(field)):
            yield field, bool(found and line_keys(found.attributes.get(field)) == wanted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("culture", type=Path, help="holds pages.warc.gz and labels.jsonl")
    job = load_job("pdbi")
    knowledge = Knowledge(job, next(s.subject for s in job.shapes.values() if s.subject))
    classifier, extractor = Classifier(job), Extractor(job)
    counts: dict[str, dict[str, Counter[bool]]] = defaultdict(lambda: defaultdict(Counter))
    for label, document in corpus.labelled_pages(parser.parse_args().culture):
        if label["relevant"] and corpus.is_held_out(label):
            page = Page(url=document.url, document=document)
            classifier.classify(page)
            found = next(iter(extractor.extract(page).candidates), None)
            for field, is_right in marks(label, found, knowledge):
                counts[label["source"]][field][is_right] += 1
                counts["all"][field][is_right] += 1
    for source, fields in sorted(counts.items()):
        print(f"{source}:", ", ".join(f"{f} {n[True]}/{n.total()}" for f, n in fields.items()))


if __name__ == "__main__":
    main()
