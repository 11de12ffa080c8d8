"""Runs a shape, written as YAML, over a page written as HTML."""

from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent, indent

from kyas.documents import Document
from kyas.extraction.domains.classifier import Classifier
from kyas.extraction.extractor import Extractor
from kyas.items import Page
from kyas.jobs import load_job
from kyas.jobs.site_rules import RecordRules

URL = "http://site.test/page"


def job_with(shape):
    """A job whose one shape, `thing`, begins on line 4 of its file."""
    with TemporaryDirectory() as folder:
        text = "name: test\nshapes:\n  thing:\n" + indent(dedent(shape).strip(), "    ")
        Path(folder, "job.yaml").write_text(text, encoding="utf-8")
        return load_job(folder)


def page_of(body, *, head="", lang="en", url=URL):
    html = (
        f'<html lang="{lang}"><head><meta charset="utf-8">{head}</head><body>{body}</body></html>'
    )
    return Page(url=url, document=Document(url, html.encode(), {"content-type": "text/html"}))


def extract(job, body, *, pool=None, selectors=None, **page):
    page = page_of(body, **page)
    Classifier(job).classify(page)
    return Extractor(job, pool).extract(page, RecordRules(selectors=selectors or {}))


def only(job, body, **options):
    extraction = extract(job, body, **options)
    assert len(extraction.candidates) == 1, extraction
    return extraction.candidates[0]


def json_ld(text):
    return f'<script type="application/ld+json">{text}</script>'
