"""PDFs in a crawl, through the command line."""

import json

import pytest

from tests.support.pdfs import book, scanned, served
from tests.support.web import article, index, prose

SITE = "http://docs.test/"
MANUAL = book("## Setting up", prose(1), "## Taking down", prose(2))


@pytest.mark.slow
def test_a_site_crawl_reads_pdfs_only_when_its_config_says_so(kyas, web):
    web[SITE] = index("/manual.pdf", "/download", "/cut.pdf")
    web[f"{SITE}manual.pdf"] = served(MANUAL)
    web[f"{SITE}download"] = served(book("## Notes", prose(3)))
    web[f"{SITE}cut.pdf"] = served(MANUAL[:900])

    assert " 0 records" in kyas("crawl", "site", "-a", f"url={SITE}").err
    assert not web.visits(".pdf")

    site = kyas.write("site.yaml", f"url: {SITE}\npdfs: true\n")
    result = kyas("crawl", "site", "-a", f"site={site}", "-O", "feed.json")

    assert {r["url"] for r in json.loads((kyas.folder / "feed.json").read_text())} == {
        f"{SITE}manual.pdf#page=1",
        f"{SITE}manual.pdf#page=1&unit=2",
        f"{SITE}download#page=1",
    }
    assert f"PDF skipped: {SITE}cut.pdf (truncated)" in result.err


@pytest.mark.slow
def test_a_pdf_that_takes_long_holds_up_no_page_and_is_left_for_work(kyas, web):
    web[SITE] = index("/scan.pdf", "/blog/0")
    web[f"{SITE}scan.pdf"] = served(scanned(MANUAL))
    web.update({f"{SITE}blog/{n}": article(f"Post {n}", f"/blog/{n + 1}") for n in range(30)})
    slow = kyas.folder / kyas.write("tesseract", "#!/bin/sh\nsleep 100\n")
    slow.chmod(0o700)
    site = kyas.write("site.yaml", f"url: {SITE}\npdfs: true\n")
    settings = {"CONCURRENT_REQUESTS": 1, "CLOSESPIDER_ITEMCOUNT": 8, "KYAS_TESSERACT": slow}

    assert "Waiting for split: 1" in kyas("crawl", "site", "-a", f"site={site}", **settings).err

    assert "(a scan; install Tesseract" in kyas("work", KYAS_TESSERACT="none").err


def test_try_shows_each_unit_and_why_a_pdf_is_skipped(kyas):
    files = [kyas.write("a.pdf", MANUAL), kyas.write("b.pdf", book(prose(1), encrypt="secret"))]

    first, second, locked = kyas("try", "--job", "site-search", "--jsonl", *files).rows

    assert (first["title"], second["text"]) == ("Setting up", prose(2))
    assert locked["problems"] == ["PDF skipped: encrypted"]
    assert not kyas.home.exists()
