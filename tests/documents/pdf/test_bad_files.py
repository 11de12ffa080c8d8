import zlib

import pytest

from kyas.documents import Document
from kyas.documents.pdf import DamagedError, PdfOptions, Splitter, UnreadableError
from tests.support.pdfs import NEW_PAGE, book, drawn, scanned
from tests.support.web import prose

GOOD = book(prose(1), NEW_PAGE, prose(2))


def refusal(pdf, **options):
    document = Document("http://a.test/a.pdf", pdf)
    with (
        Splitter(document, PdfOptions(**options)) as units,
        pytest.raises(UnreadableError) as caught,
    ):
        list(units)
    return str(caught.value), isinstance(caught.value, DamagedError)


@pytest.fixture(scope="module")
def scan():
    return scanned(book(prose(1)))


@pytest.mark.parametrize(
    ("pdf", "options", "expected"),
    [
        (book(prose(1), encrypt="secret"), {}, ("encrypted", False)),
        (b"%PDF-1.7\nnonsense\n%%EOF", {}, ("damaged", True)),
        (drawn([]), {}, ("it has no text", True)),
        (GOOD, {"max_pages": 1}, ("2 pages, and KYAS_PDF_MAX_PAGES is 1", True)),
    ],
    ids=["encrypted", "damaged", "blank", "long"],
)
def test_a_bad_file_is_refused_with_its_reason(pdf, options, expected):
    assert refusal(pdf, **options) == expected


def test_a_scan_is_reported_without_tesseract(scan):
    assert refusal(scan, tesseract="none") == ("a scan; install Tesseract to read scans", True)


@pytest.mark.parametrize(
    ("script", "expected"),
    [("sleep 60", "took over 0.5 s"), ("kill -SEGV $PPID", "page 1 crashed the reader")],
)
def test_a_hung_or_crashed_reader_fails_only_its_file(scan, tmp_path, script, expected):
    (program := tmp_path / "tesseract").write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o700)

    reason, damaged = refusal(
        scan, tesseract=str(program), timeout=0.5 if "sleep" in script else 60
    )

    assert expected in reason
    assert damaged


def test_a_page_that_unpacks_beyond_the_memory_limit():
    packer = zlib.compressobj(1)
    stream = b"".join(packer.compress(b" " * 2**20) for _ in range(200)) + packer.flush()
    pdf = (
        b"%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/Contents 4 0 R>>endobj\n"
        b"4 0 obj<</Filter/FlateDecode/Length %d>>stream\n%b\nendstream endobj\n"
        b"trailer<</Root 1 0 R>>\n%%%%EOF" % (len(stream), stream)
    )

    assert "256 MB (KYAS_PDF_MEMORY_MB)" in refusal(pdf, memory_mb=256)[0]
