import logging
import os
import signal
import time
import zipfile
from contextlib import closing

import pytest

from kyas.documents import Document
from kyas.dss.classifier import Classifier
from kyas.items import Page, Provenance
from kyas.jobs.sites import Sites
from kyas.reader.forecast import foreseen_look
from kyas.reader.process import Reader
from kyas.stages.page_reader import PageReader
from tests.support.company import JOB, ROOT, page
from tests.support.web import index

pytestmark = pytest.mark.slow

BROKEN = '<script type="application/ld+json">{</script><a href="http://[">a</a>'
PAGES = {
    f"{ROOT}/": index("/blog/a", "/docs/b", "/c"),
    f"{ROOT}/blog/a": page("On ferns", "BlogPosting", BROKEN, datePublished="2020-01-02"),
    f"{ROOT}/docs/b": page("The client", "APIReference"),
    f"{ROOT}/c": page("Plain"),
    f"{ROOT}/shop/d": page("Mug", "Product", offers={"price": "4.50", "priceCurrency": "EUR"}),
}
ASKED = ("title", "text", "links", "blocks", "content_hash", "noindex", "language", "problems")


def started(job=JOB):
    reader = Reader(job, Sites(), classifies=True, extracts=True)
    deadline = time.monotonic() + 60
    while not reader.is_ready:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return closing(reader)


def documents():
    return [Document(url, html.encode()) for url, html in PAGES.items()]


def staged(document, shape=None):
    read = {name: getattr(document, name) for name in ASKED}
    provenance = Provenance(crawl_path=[ROOT])
    item = Page(url=document.url, document=document, crawled_at=5, provenance=provenance)
    Classifier(JOB).classify(item, foreseen_look(item))
    item.shape = shape or item.shape
    return read, item.detection, PageReader(JOB, Sites(), None).read(item)


def test_the_stages_make_the_same_of_a_page_without_parsing_it():
    ahead = documents()
    with started() as reader:
        assert [read.result() for read in [*map(reader.read, ahead)]] == [True] * len(PAGES)

    found = [staged(document) for document in ahead]

    assert found == [staged(document) for document in documents()]
    assert sum(len(extraction.candidates) for _, _, extraction in found) >= 3
    assert not [document.url for document in ahead if "tree" in vars(document)]


def test_a_page_that_turns_out_to_have_another_shape_is_extracted_anew():
    ahead, plain = documents()[1], documents()[1]
    other = staged(documents()[2])[2].candidates[0].shape
    with started() as reader:
        assert reader.read(ahead).result()

    assert (found := staged(ahead, other)) == staged(plain, other)
    assert found[2].candidates[0].shape == other


def test_pages_are_left_to_the_crawl_when_the_process_dies(caplog):
    ahead = documents()
    with started() as reader:
        os.kill(reader._process.pid, signal.SIGKILL)
        assert not any(reader.read(document).result() for document in ahead)
        assert not reader.is_ready

    assert [r.levelno for r in caplog.records if r.levelno > logging.DEBUG] == [logging.WARNING]
    assert staged(ahead[1]) == staged(documents()[1])


def test_the_files_of_a_job_may_lie_in_an_egg(tmp_path):
    with zipfile.ZipFile(egg := tmp_path / "a.egg", "w") as archive:
        archive.writestr("model.npz", JOB.detection.model.read_bytes())
    detection = JOB.detection.model_copy(update={"model": zipfile.Path(egg, "model.npz")})

    with started(JOB.model_copy(update={"detection": detection})) as reader:
        assert reader.read(documents()[1]).result()
