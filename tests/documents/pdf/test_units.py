import shutil

import pytest

from kyas.documents import Document
from kyas.documents.pdf import PdfOptions, Splitter, page_of_quote
from tests.support.pdfs import NEW_PAGE, book, drawn, scanned
from tests.support.web import prose

URL = "http://a.test/book.pdf"


def units_of(pdf, cache=None, **options):
    with Splitter(Document(URL, pdf), PdfOptions(**options), cache) as splitter:
        return {unit.url.removeprefix(URL): unit for unit in splitter}


def texts(unit):
    return [block.text for block in unit.blocks]


@pytest.mark.parametrize("outline", [True, False])
def test_a_section_is_a_unit_and_its_parts_stay_with_it(outline):
    first, long, last = prose(1), prose(2, 50), prose(3)
    pdf = book(
        *("# Chapter 1 Dances", "## 1.1 Saman", first, "### History of the dance", long),
        *("## 1.2 Kecak & <Sanghyang>", last, NEW_PAGE, "# Chapter 2 Food", prose(4)),
        head="A book of heritage",
        title="Heritage",
        outline=outline,
    )

    units = units_of(pdf, subheadings=["history"])

    assert {key: unit.title for key, unit in units.items()} == {
        "#page=1": "Saman",
        "#page=2": "Kecak & <Sanghyang>",
        "#page=3": "Food",
    }
    saman = units["#page=1"]
    assert saman.text.split() == f"{first} History of the dance {long}".split()
    assert saman.site_name == "Heritage"
    assert (page_of_quote(saman, first), page_of_quote(saman, long[-150:])) == (1, 2)
    assert page_of_quote(saman, "not there") is None


def test_a_heading_that_every_section_has_opens_no_unit():
    names = ["Soto", "Rendang", "Gudeg"]
    parts = [(f"## {name}", prose(name, 1), "## Serving", prose(name, 2)) for name in names]

    units = units_of(book(*(text for part in parts for text in part)))

    assert [unit.title for unit in units.values()] == names
    assert list(units) == ["#page=1", "#page=1&unit=2", "#page=1&unit=3"]


def test_a_long_section_goes_on_under_its_subheading():
    pdf = book("# Saman", prose(0), "## Sources", *(prose(n, 20) for n in range(12)))

    first, second = units_of(pdf, subheadings=["sources"]).values()

    assert (first.title, second.title, texts(second)[0]) == ("Saman", "Saman", "Sources")


def test_columns_are_read_one_after_the_other():
    paragraphs = [prose(n, 9) for n in range(12)]

    [unit] = units_of(book("## Stones", *paragraphs, columns=2, head="Journal 12")).values()

    assert unit.text.split() == " ".join(paragraphs).split()
    assert len(unit.blocks) <= len(paragraphs) + 2


def test_columns_that_are_drawn_row_by_row_and_a_table():
    left = [
        "The weavers of the valley dye",
        "their thread with indigo that",
        "grows beside the fields.",
    ]
    right = [
        "Each cloth takes them a year",
        "of evenings, and it is worn",
        "at weddings and funerals.",
    ]
    rows = [("Cloth", "Island"), ("Ulos", "Sumatra"), ("Gringsing", "Bali")]
    columns = [
        (x, 100 + 12 * n, lines[n]) for n in range(3) for x, lines in ((40, left), (220, right))
    ]
    table = [(40 + 90 * m, 300 + 14 * n, row[m]) for n, row in enumerate(rows) for m in range(2)]

    first, second = units_of(drawn(columns, [(40, 100, prose(1, 1)), *table])).values()

    assert texts(first) == [" ".join(left), " ".join(right)]
    assert [block.cells for block in second.blocks if block.cells] == rows


def test_broken_words_are_joined_across_footnotes_and_pages():
    first = [
        (40, 100, "The dancers of the well-known troupe sit in a single long tradi-"),
        (40, 112, "tional row, and the boys, who are called the young anak laki-"),
        (40, 124, "laki, clap their hands while their leader sings them a very well-"),
        (40, 136, "known song about the long journey across the dangerous moun-"),
        (40, 540, "1 As told in the village.", 8),
    ]
    second = [(40, 100, "tains of the north."), (40, 124, "- a drum"), (40, 136, "- two flutes")]

    [unit] = units_of(drawn(first, second, bookmarks=["The row dance"])).values()

    assert unit.title == "The row dance"
    *_, sentence, drum, flutes = unit.blocks
    for words in ("traditional row", "laki-laki,", "well-known song", "mountains of the north."):
        assert words in sentence.text
    assert [(b.kind, b.text) for b in (drum, flutes)] == [
        ("item", "a drum"),
        ("item", "two flutes"),
    ]


def test_without_headings_each_page_is_a_unit_and_loses_its_running_head():
    heads = ["Dances", "Dances", "Music", "Food", "Food"]
    pages = [
        [(40, 30, f"{head} of Bali"), (40, 80, prose(n, 1)), (200, 570, f"- {n + 11} -")]
        for n, head in enumerate(heads)
    ]

    units = units_of(drawn(*pages, bookmarks=[f"Page {n}" for n in range(5)]))

    assert {key: texts(unit) for key, unit in units.items()} == {
        f"#page={n + 1}": [prose(n, 1)] for n in range(5)
    }


def test_a_paper_is_one_unit_under_its_printed_title():
    bold = (10, "Times-Bold")
    page = [
        (40, 80, "THE STONES OF THE VALLEY", 12, "Times-Bold"),
        (40, 110, "A. N. Author", *bold),
        (40, 122, "Department of Geology"),
        (40, 160, "Methods", *bold),
        (40, 175, prose(1, 1)),
        (40, 210, "2. Results and discussion", *bold),
        (40, 225, prose(2, 1)),
    ]

    [unit] = units_of(drawn(page), subheadings=["methods", "results"]).values()

    assert (unit.title, unit.site_name) == ("THE STONES OF THE VALLEY", None)
    assert texts(unit)[-3:] == [prose(1, 1), "2. Results and discussion", prose(2, 1)]


@pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
def test_a_scan_is_read_by_tesseract_and_only_once(tmp_path):
    pdf = scanned(book("# River Stones", prose(1)))

    [unit] = units_of(pdf, tmp_path, language="en").values()

    assert (unit.title, unit.text) == ("River Stones", prose(1))
    assert units_of(pdf, tmp_path, tesseract="false")["#page=1"].text == unit.text
