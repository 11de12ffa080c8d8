"""Floors for the pdbi job on messy pages, which a model wrote and labelled.

docs/quality.md quotes the untuned pages: the judges are fitted on the tuned ones alone.
"""

from collections import Counter, defaultdict
from pathlib import Path

import pytest
import yaml

from kyas.documents import Document
from kyas.extraction.domains.classifier import Classifier
from kyas.extraction.evaluation import evaluate
from kyas.extraction.extractor import Extractor
from kyas.extraction.gate.gate import THRESHOLD, build_gate
from kyas.items import Page

PAGES = Path(__file__).parents[1] / "pages" / "pdbi"
FACTS = yaml.safe_load((PAGES / "facts.yaml").read_text(encoding="utf-8"))

MOST_MISSES = {
    "tuned": {"refused": 1, "number of subjects": 3, "name": 5, "province": 1, "wanted fact": 7},
    "untuned": {"refused": 2, "number of subjects": 3, "name": 1, "wanted fact": 3, "no noise": 3},
}


def document_of(path):
    return Document(f"http://site.test/{path.name}", path.read_bytes())


def candidates_of(path, classifier, extractor):
    document = document_of(path)
    page = Page(url=document.url, document=document)
    classifier.classify(page)
    return [c for c in extractor.extract(page).candidates if c.extraction_confidence >= 0.5]


def marks(job, part):
    gate, classifier, extractor = build_gate(job), Classifier(job), Extractor(job)
    for path in (PAGES / f"{part}-refused").glob("*.html"):
        yield "refused", gate.relevance(document_of(path)) < THRESHOLD, path
    for path in (PAGES / part).glob("*.html"):
        records = yaml.safe_load(path.with_suffix(".yaml").read_text(encoding="utf-8"))["records"]
        found = candidates_of(path, classifier, extractor)
        yield "number of subjects", len(found) == len(records), path
        if records:
            yield "kept", gate.relevance(document_of(path)) >= THRESHOLD, path
        for record, candidate in zip(records, found, strict=False):
            yield "name", candidate.entity_name == record["entity_name"], path
            yield "category", candidate.category_id == record["category_id"], path
            yield "province", candidate.province_id == record["province_id"], path
        claims = "\n".join(f.claim for candidate in found for f in candidate.facts if f.is_sound)
        for words in FACTS.get(path.stem, {}).get("has", ()):
            yield "wanted fact", words.lower() in claims.lower(), path
        for words in FACTS.get(path.stem, {}).get("never", ()):
            yield "no noise", words.lower() not in claims.lower(), path


@pytest.mark.parametrize("part", MOST_MISSES)
def test_quality_does_not_fall(pdbi, part):
    totals, misses = Counter(), defaultdict(list)
    for figure, is_right, path in marks(pdbi, part):
        totals[figure] += 1
        misses[figure] += [] if is_right else [path.stem]
    print(part, {figure: f"{n - len(misses[figure])}/{n}" for figure, n in totals.items()})
    assert len(totals) == 8
    assert {f: p for f, p in misses.items() if len(p) > MOST_MISSES[part].get(f, 0)} == {}


def test_the_values_of_the_tuned_pages_are_right(pdbi):
    report = evaluate(pdbi, PAGES / "tuned")
    assert min(report.precision, report.recall) >= 0.95


def test_an_image_keeps_its_caption_and_licence(pdbi):
    path = PAGES / "tuned" / "dance-on-a-news-site.html"
    (candidate,) = candidates_of(path, Classifier(pdbi), Extractor(pdbi))
    (image,) = candidate.images
    assert image.caption.startswith("Dua penari caci berhadapan.")
    assert image.license_hint == "CC BY-SA 4.0"
