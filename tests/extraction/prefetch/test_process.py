import asyncio
import logging
import os
import signal
import zipfile

import pytest

from kyas.documents import Document, Link
from kyas.extraction.domains.classifier import Classifier
from kyas.extraction.page_reader import PageReader
from kyas.extraction.prefetch.process import ReaderProcess
from kyas.extraction.prefetch.results import prefetched, prefetched_analysis
from kyas.items import Page, Provenance
from kyas.jobs import load_job
from kyas.jobs.sites import Sites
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


def read_ahead(documents, job=JOB, before=lambda reader: None):
    async def read():
        reader = ReaderProcess(job, Sites(), classifies=True, extracts=True)
        try:
            before(reader)
            return await asyncio.gather(*map(reader.read, documents))
        finally:
            await reader.close()

    return asyncio.run(read())


def documents():
    return [Document(url, html.encode()) for url, html in PAGES.items()]


def staged(document, shape=None):
    read = {name: getattr(document, name) for name in ASKED}
    provenance = Provenance(crawl_path=[ROOT])
    item = Page(url=document.url, document=document, crawled_at=5, provenance=provenance)
    Classifier(JOB).classify(item, prefetched_analysis(item))
    item.shape = shape or item.shape
    return read, item.detection, PageReader(JOB, Sites(), None).read(item)


def test_a_prefetched_page_gives_the_same_results_without_being_parsed():
    ahead = documents()
    assert read_ahead(ahead) == [True] * len(PAGES)

    found = [staged(document) for document in ahead]

    assert found == [staged(document) for document in documents()]
    assert sum(len(extraction.candidates) for _, _, extraction in found) >= 3
    assert not [document.url for document in ahead if "tree" in vars(document)]


def test_a_page_that_turns_out_to_have_another_shape_is_extracted_anew():
    ahead, plain = documents()[1], documents()[1]
    other = staged(documents()[2])[2].candidates[0].shape
    assert read_ahead([ahead]) == [True]

    assert (found := staged(ahead, other)) == staged(plain, other)
    assert found[2].candidates[0].shape == other


def test_pages_are_left_to_the_crawl_when_the_process_dies(caplog):
    ahead = documents()

    assert not any(read_ahead(ahead, before=lambda r: os.kill(r._process.pid, signal.SIGKILL)))

    assert [r.levelno for r in caplog.records if r.levelno > logging.DEBUG] == [logging.WARNING]
    assert staged(ahead[1]) == staged(documents()[1])


def test_the_files_of_a_job_may_lie_in_an_egg(tmp_path):
    with zipfile.ZipFile(egg := tmp_path / "a.egg", "w") as archive:
        archive.writestr("model.npz", JOB.detection.model.read_bytes())
    detection = JOB.detection.model_copy(update={"model": zipfile.Path(egg, "model.npz")})

    assert read_ahead(documents()[1:2], JOB.model_copy(update={"detection": detection})) == [True]


def test_a_cancelled_read_does_not_mix_up_the_other_answers():
    async def read(first, *others):
        reader = ReaderProcess(JOB, Sites(), classifies=True, extracts=True)
        await reader.read(documents()[0])
        abandoned = asyncio.ensure_future(reader.read(first))
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        abandoned.cancel()
        done = await asyncio.gather(*map(reader.read, others))
        await reader.close()
        return done

    ahead = documents()

    assert all(asyncio.run(read(*ahead)))
    assert [*map(staged, ahead[1:])] == [*map(staged, documents()[1:])]


def test_a_page_that_the_process_cannot_read_does_not_disturb_the_links_of_the_next():
    menu = index("/blog/a", "/docs/b").encode()
    ahead = [Document(f"{ROOT}/{name}", menu) for name in "abc"]
    ahead[1].links = [Link(f"{ROOT}/only-here")]
    ahead[1].robots_txt = None  # detection fails on this, after the links have been packed

    assert read_ahead(ahead) == [True, False, True]
    assert ahead[2].links == Document(f"{ROOT}/c", menu).links != []


def test_only_pages_that_pass_a_trained_gate_are_prefetched():
    texts = {
        "Tari Saman": "Tari Saman adalah tarian tradisional suku Gayo yang berasal dari Aceh.",
        "Harga Saham": "Harga saham perusahaan itu turun tiga persen pada hari Senin.",
    }
    pages = [f"<h1>{title}</h1><p>{text}</p>".encode() for title, text in texts.items()]
    dance, news = (Document(f"{ROOT}/{n}", html) for n, html in enumerate(pages))

    assert read_ahead([dance, news], load_job("pdbi")) == [True, True]

    assert [c.entity_name for c in prefetched[dance].extraction.candidates] == ["Tari Saman"]
    assert news not in prefetched
