"""Watermarks, initials, tight columns, hyphens and what interrupts a paragraph."""

from io import BytesIO

import pytest
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from kyas.documents import Document
from kyas.documents.markdown import Excerpt, to_markdown
from kyas.documents.pdf import PdfOptions, Splitter
from kyas.documents.pdf.spelling import Spelling
from tests.support.pdfs import book, drawn
from tests.support.web import prose

FONT = "Times-Roman"


def units_of(pdf):
    with Splitter(Document("http://a.test/book.pdf", pdf), PdfOptions()) as splitter:
        return list(splitter)


def texts_of(pdf):
    return [block.text for unit in units_of(pdf) for block in unit.blocks]


def column(text, x, y, width):
    return [(x, y + 12 * n, row) for n, row in enumerate(simpleSplit(text, FONT, 10, width))]


def justified(text, x, y, width):
    """Each row is a list of words, so that a gutter is exactly as wide as it is meant to be."""
    *full, last = column(text, x, y, width)
    rows = []
    for _, top, row in full:
        widths = [stringWidth(word, FONT, 10) for word in row.split()]
        space = (width - sum(widths)) / (len(widths) - 1)
        lefts = [x + sum(widths[:n]) + n * space for n in range(len(widths))]
        rows.append([(left, top, word) for left, word in zip(lefts, row.split(), strict=True)])
    return [*rows, [last]]


@pytest.mark.parametrize("by_rows", [True, False])
@pytest.mark.parametrize("gap", [6, 10])
def test_tight_columns_under_an_abstract_and_around_a_heading(gap, by_rows):
    def two_columns(left, right, y):
        rows = [*justified(left, 30, y, 175), *justified(right, 205 + gap, y, 175)]
        rows.sort(key=lambda row: row[0][1] * by_rows)
        return [word for row in rows for word in row]

    abstract, *parts = prose(0, 9), *(prose(n, 4) for n in range(1, 5))
    upper = two_columns(*parts[:2], 200)
    y = max(top for _, top, _ in upper) + 32
    heading = (30, y, "Looms", 14)
    page = [*column(abstract, 30, 50, 350 + gap), *upper, heading, *two_columns(*parts[2:], y + 20)]

    first, second = units_of(drawn(page))

    assert first.text.split() == " ".join([abstract, *parts[:2]]).split()
    assert (second.title, second.text.split()) == ("Looms", " ".join(parts[2:]).split())


@pytest.mark.parametrize(
    ("angle", "size", "grey", "y", "pages"),
    [(45, 44, 0.85, 500, 1), (0, 50, 0.85, 700, 1), (0, 50, 0.85, 300, 1), (0, 9, 0, 724, 3)],
)
@pytest.mark.parametrize("at", [0, 5, -1])
def test_a_watermark_is_neither_text_nor_a_title(angle, size, grey, y, pages, at):
    canvas = Canvas(file := BytesIO())
    texts = [prose(number, 12) for number in range(pages)]
    for text in texts:
        rows = column(text, 60, 0, 400)
        for row in rows:
            canvas.setFont(FONT, 10)
            canvas.drawString(60, 760 - row[1], row[2])
            if row is rows[at]:
                canvas.saveState()
                canvas.translate(120, y)
                canvas.rotate(angle)
                canvas.setFillGray(grey)
                canvas.setFont("Helvetica", size)
                canvas.drawString(0, 0, "CAMPUS LIBRARY")
                canvas.restoreState()
        canvas.showPage()
    canvas.save()

    units = units_of(file.getvalue())

    assert (
        " ".join(f"{unit.title} {unit.text}" for unit in units).split() == " ".join(texts).split()
    )


def test_a_notice_close_under_every_page_goes_and_a_label_on_every_page_stays():
    notice = [(40, 112 + 12 * n, f"Rule {n}: quote this thesis with care.") for n in range(5)]
    pages = [
        [
            (40, 76, prose(n, 1)[:50]),
            (40, 88, "Ingredients:"),
            (40, 100, prose(-n, 1)[:50]),
            *notice,
        ]
        for n in (1, 2, 3)
    ]

    text = " ".join(texts_of(drawn(*pages)))

    assert (text.count("Ingredients:"), text.count("thesis")) == (3, 0)


@pytest.mark.parametrize(("initial", "rest"), [("W", "eavers"), ("A", " weaver")])
def test_an_initial_opens_its_paragraph(initial, rest):
    rows = [
        f"{rest.strip()} of the upper valley may spend a year on one cloth,",
        "and a weaver of the coast spends hardly a month on hers, as",
        "she buys her thread in the market and has it dyed in the town",
        "by the men who have always done that work for the island.",
    ]
    beside = [(80 if n < 3 else 40, 100 + 12 * n, row) for n, row in enumerate(rows)]

    [text] = texts_of(drawn([(40, 124, initial, 40), *beside]))

    assert text == " ".join([initial + rest, rows[0].partition(" ")[2], *rows[1:]])


def test_a_paragraph_goes_on_after_a_table_and_its_caption():
    *start, (_, _, rest) = rows = column(prose(1, 6), 40, 100, 330)
    assert rest[0].islower()
    y = rows[-1][1] + 20
    cells = [(40 + 90 * m, y + 20 + 14 * n, f"Cell {n}{m}") for n in range(2) for m in range(2)]
    page = [*start, (40, y, "Table 1. Cloths of the valley"), *cells, (40, y + 80, rest)]

    assert texts_of(drawn(page))[-2:] == ["Cell 10 Cell 11", prose(1, 6)]


@pytest.mark.parametrize(
    ("before", "after", "elsewhere", "word"),
    [
        ("dipertun-", "jukkan", "", "dipertunjukkan"),
        ("menekan-", "kan", "", "menekankan"),
        ("turun-", "temurun", "", "turun-temurun"),
        ("tolong-", "menolong", "", "tolong-menolong"),
        ("kemerah-", "merahan", "", "kemerah-merahan"),
        ("bolak-", "balik", "", "bolak-balik"),
        ("ibu-", "ibunya", "", "ibu-ibunya"),
        ("ke-", "17", "", "ke-17"),
        ("e-", "mail", "", "e-mail"),
        ("self-", "taught", "self-made and taught", "self-taught"),
        ("hand-", "woven", "a hand has woven it", "hand-woven"),
        ("hand-", "woven", "a hand has woven handwoven cloth", "handwoven"),
        ("Paket-", "verwaltung", "Paket und Verwaltung", "Paketverwaltung"),
        ("menyemanga\xad", "ti", "", "menyemangati"),
        ("anak\xad", "anak", "", "anak-anak"),
        ("north–", "south", "", "north–south"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line(before, after, elsewhere, word):
    spelling = Spelling([elsewhere, before, after])

    assert spelling.without_soft_hyphens(spelling.join(before, after) + after) == word


def test_one_line_that_nearly_reaches_the_next_column():
    left, right = column(prose(1, 3), 30, 100, 150), column(prose(2, 3), 215, 100, 150)
    _, y, text = left[2]
    left[2] = (207 - stringWidth(text, FONT, 10), y, text)

    texts = texts_of(drawn(sorted([*left, *right], key=lambda line: line[1])))

    assert " ".join(texts) == f"{prose(1, 3)} {prose(2, 3)}"


def test_a_sidebar_is_read_apart_from_the_text():
    notes = [(30, 100 + 12 * n, f"Institute {n}", 7) for n in range(6)]

    assert texts_of(drawn([*notes, *column(prose(1, 6), 130, 100, 250)]))[-1] == prose(1, 6)


def test_a_short_line_that_ends_in_a_hyphen_goes_on():
    rows = [
        "Kain itu ditenun di lembah ini oleh para perempuan",
        "sejak abad ke-",
        "17 hingga kini.",
    ]

    [text] = texts_of(drawn([(40, 100 + 12 * n, row) for n, row in enumerate(rows)]))

    assert text.endswith("perempuan sejak abad ke-17 hingga kini.")


def test_a_document_that_breaks_no_words_keeps_every_hyphen():
    lines = ["a well-known, well-", "known, well-", "known, well-", "known lauk-", "pauk"]

    assert Spelling(lines).join("lauk-", "pauk") == "lauk-"


def test_a_list_keeps_its_numbers_in_markdown():
    [unit] = units_of(book("# Dyeing", "1. Boil the leaves.", prose(1), "2. Dip the thread."))

    assert to_markdown(Excerpt.of(unit)) == (
        f"# Dyeing\n\n1. Boil the leaves.\n\n{prose(1)}\n\n2. Dip the thread.\n"
    )
