"""PDFs from intake to entries, and what is left when they change."""

import time
from collections import Counter
from io import BytesIO

import pypdfium2
import pytest

from kyas.config import Config
from kyas.documents import Document
from kyas.extraction.db import candidates, pages
from kyas.holds import db as holds
from kyas.items import Page, Stage
from kyas.jobs import load_job
from kyas.jobs.sites import Sites
from kyas.pipelines.rerun.reextraction import KEPT, Reextraction
from kyas.pipelines.stages import split
from kyas.pipelines.stages.session import Session
from kyas.publishing.db import entries
from kyas.store import runs, stale, urls
from kyas.store.urls import Outcome
from tests.support.marks import sqlite_only
from tests.support.pdfs import NEW_PAGE, book, drawn, scanned
from tests.support.web import article

URL = "http://pustaka.test/buku.pdf"
PIRING = (
    "## Tari Piring",
    "Tari Piring adalah tarian tradisional Minangkabau yang berasal dari Solok, Sumatera Barat. "
    "Para penari membawa piring di kedua telapak tangan dan mengayunkannya dengan gerakan cepat.",
    NEW_PAGE,
    "### Sejarah",
    "Pada mulanya Tari Piring ditarikan sebagai ungkapan syukur masyarakat setelah panen.",
    NEW_PAGE,
)
HONAI = (
    "## Rumah Honai",
    "Rumah Honai adalah rumah adat suku Dani di Lembah Baliem, Papua Pegunungan. Rumah ini "
    "berbentuk bundar, berdinding kayu, dan beratap jerami. Rumah Honai dibangun rendah dan tanpa "
    "jendela untuk menahan hawa dingin pegunungan. Rumah Honai digunakan oleh kaum laki-laki untuk "
    "tidur dan bermusyawarah.",
    NEW_PAGE,
)
ACCOUNTS = (
    "## Laporan Keuangan",
    "Biaya cetak tahun ini naik delapan persen karena harga kertas dan ongkos kirim.",
)
BOOK = book(*PIRING, *HONAI, *ACCOUNTS, title="Warisan")


@pytest.fixture(scope="module")
def job():
    return load_job("pdbi")


def confirm(session):
    """The store's only page is lost or replaced, which is held until someone releases it."""
    session.settle(ran_out=True)
    session.context.store.write(lambda db: holds.release(db, "pdbi", "pustaka.test"))
    session.work()
    session.runner.close()


@pytest.fixture
def counts():
    return Counter()


@pytest.fixture
def session(job, store, counts):
    run = runs.Run(store, job.name, "test")
    config = Config(tesseract="not-installed")
    opened = Session(job, store, run.id, config, Sites(), lambda name: counts.update([name]))
    yield opened
    opened.close()
    run.end("finished")


def fetch(session, body, url=URL):
    session.intake.run(Page(url=url, document=Document(url, body)))
    session.runner.work()
    session.runner.close()


def published(store):
    with store.read() as db:
        return {entry["title"]: entry for entry in entries.export(db, None)}


def bodies(store):
    return [file for file in store.home.glob("blobs/**/bodies/*/*") if file.is_file()]


def test_a_book_gives_cited_entries_until_it_changes_or_vanishes(session, store, counts):
    fetch(session, BOOK)

    found = published(store)
    assert {*found} == {"Tari Piring", "Rumah Honai"}
    [citation] = found["Tari Piring"]["citations"]
    assert (citation["source_url"], citation["pages"]) == (f"{URL}#page=1", [1, 2])
    assert f'href="{URL}#page=3"' in found["Rumah Honai"]["field_description"]
    assert "Warisan, hlm. 3" in found["Rumah Honai"]["field_description"]
    assert len(bodies(store)) == 1

    with store.read() as db:
        wanted = stale.pages_to_redo(db, "pdbi", {"heritage": "another version"})
    assert Reextraction(session.runner, store.home).run(wanted) == {KEPT: 1}
    assert counts["candidates"] == 4

    fetch(session, BOOK[:-500])
    with store.read() as db:
        assert urls.find(db, "pdbi", [URL])[URL].reason == "PDF skipped: truncated"
    assert published(store).keys() == found.keys()

    fetch(session, book(*HONAI, *ACCOUNTS))
    assert [*published(store)] == ["Rumah Honai"]
    entry = published(store)["Rumah Honai"]
    assert entry["entry_id"] == found["Rumah Honai"]["entry_id"]
    assert entry["citations"][0]["pages"] == [1]
    assert len(bodies(store)) == 1

    session.intake.responses.record(URL, None, Outcome.GONE, "HTTP 404", 404)
    confirm(session)
    assert (published(store), bodies(store)) == ({}, [])


def with_scanned_page(pdf, index):
    with pypdfium2.PdfDocument(pdf) as mixed, pypdfium2.PdfDocument(scanned(pdf)) as scan:
        mixed.del_page(index)
        mixed.import_pages(scan, [index], index)
        mixed.save(file := BytesIO())
    return file.getvalue()


@sqlite_only
def test_what_cannot_be_read_of_a_new_version_withdraws_nothing(session, store, counts):
    fetch(session, BOOK)
    for version in (scanned(BOOK), drawn([]), bytes(100), with_scanned_page(BOOK, 2)):
        fetch(session, version)
        assert {*published(store)} == {"Tari Piring", "Rumah Honai"}
    assert counts["problems/unread_pdf_pages"] == 1

    fetch(session, book(*HONAI, encrypt="secret"))
    assert not published(store)


@sqlite_only
def test_work_resumes_at_the_next_unit(session, store, counts, monkeypatch):
    monkeypatch.setattr(split, "UNITS_AT_ONCE", 1)
    [pdf] = session.intake.run(Page(url=URL, document=Document(URL, BOOK)))
    while not session.runner.run(Stage.SPLIT, pdf):
        assert not counts["split/failed"]
    session.runner.close()

    session.runner.work()

    assert (counts["pdfs/units"], counts["candidates"]) == (3, 2)
    with store.read() as db:
        piring, honai = candidates.export(db, None)
    assert (piring["provenance"]["doc_page"], honai["provenance"]["doc_page"]) == (1, 3)
    assert {fact["source_url"][-1] for fact in piring["facts"]} == {"1", "2"}

    fetch(session, article("This book is no longer here").encode())
    confirm(session)
    assert (published(store), bodies(store)) == ({}, [])


@sqlite_only
def test_a_pdf_that_gave_nothing_is_dropped_though_the_writer_lags(session, store, monkeypatch):
    forget = pages._forget
    monkeypatch.setattr(pages, "_forget", lambda *args: (time.sleep(0.2), forget(*args)))

    fetch(session, book(*ACCOUNTS))

    with store.read() as db:
        assert urls.find(db, "pdbi", [URL])[URL].relevant is False
    assert not bodies(store)


def test_wikipedias_text_is_not_taken_from_a_pdf(session, store):
    printed = book(
        HONAI[0], "Dari Wikipedia bahasa Indonesia, ensiklopedia bebas", *HONAI[1:], *PIRING
    )
    fetch(session, printed, "http://pustaka.test/cetak.pdf")
    assert not published(store)
    assert not bodies(store)

    fetch(session, book(*PIRING, *HONAI[:2], "Sumber: Wikipedia"))
    assert list(published(store)) == ["Tari Piring"]


def test_subjects_in_one_chapter_each_get_their_own_text(session, store):
    fetch(session, book("## Warisan Budaya", PIRING[1], HONAI[1], title="Warisan"))
    texts = {title: entry["field_description"] for title, entry in published(store).items()}
    assert {title: ("piring" in text, "jerami" in text) for title, text in texts.items()} == {
        "Tari Piring": (True, False),
        "Rumah Honai": (False, True),
    }
