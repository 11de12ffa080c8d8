"""Renders a unit as HTML, at a URL that opens its PDF on the right page."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby

from kyas.documents.document import Document
from kyas.documents.pdf.headings import words_of
from kyas.documents.pdf.paragraphs import MARKER, PdfParagraph
from kyas.documents.pdf.units import PdfUnit

HEADERS = {"content-type": "text/html; charset=utf-8"}
_NUMBER = re.compile(r"\(?(\d+)")
_FRAGMENT = re.compile(r"#page=(\d+)(?:&unit=\d+)?$")


def link_to(url: str, page: int, nth: int = 1) -> str:
    """Return a link to a PDF's page. `nth` numbers the units on it; viewers ignore it."""
    return f"{document_url(url)}#page={page}" + (f"&unit={nth}" if nth > 1 else "")


def document_url(url: str) -> str:
    """Return the URL of a unit's PDF, or any other URL unchanged."""
    return _FRAGMENT.sub("", url)


def cited_page(url: str) -> int | None:
    match = _FRAGMENT.search(url)
    return int(match[1]) if match else None


def is_unit(url: str) -> bool:
    return cited_page(url) is not None


def page_of_quote(unit: Document, quote: str) -> int | None:
    """Return the page of the PDF on which a quote from a unit begins."""
    runs = [
        (node.attributes["data-page"], "".join(node.text().split()))
        for node in unit.tree.css("[data-page]")
    ]
    offset = "".join(text for _, text in runs).find("".join(quote.split()))
    if offset < 0:
        return None
    for page, text in runs:
        offset -= len(text)
        if offset < 0:
            return int(page or 0)
    return None


def to_html(unit: PdfUnit, work: str, author: str) -> str:
    """Render a unit, with the title of the whole `work` as the site's name."""
    is_whole = words_of(work) == words_of(unit.title)
    about = {"og:site_name": "" if is_whole else work, "author": author}
    meta = "".join(f'<meta name="{k}" content="{escape(v)}">' for k, v in about.items() if v)
    title = escape(unit.title)
    return (
        f'<!doctype html><html><head><title>{title}</title><meta name="og:title" content="{title}">'
        f"{meta}</head><body><article><h1>{title}</h1>{''.join(_blocks(unit))}</article></body></html>"
    )


def _blocks(unit: PdfUnit) -> Iterator[str]:
    levels = sorted({paragraph.level for paragraph in unit.paragraphs if paragraph.level})
    for container, group in groupby(unit.paragraphs, _container):
        yield f"<{container}>" if container else ""
        for paragraph in group:
            if container == "table":
                cells = "".join(f"<td>{escape(cell)}</td>" for cell in paragraph.first.cells)
                yield f'<tr data-page="{paragraph.first.page}">{cells}</tr>'
            else:
                tag = "li" if container else "p"
                if paragraph.level:
                    tag = f"h{min(6, 2 + levels.index(paragraph.level))}"
                spans = "".join(_spans(paragraph, is_item=bool(container)))
                number = _NUMBER.match(paragraph.text) if container else None
                value = f' value="{number[1]}"' if number else ""
                yield f"<{tag}{value}>{spans}</{tag}>\n"
        yield f"</{container}>" if container else ""


def _container(paragraph: PdfParagraph) -> str:
    if paragraph.level:
        return ""
    if paragraph.first.cells:
        return "table"
    marker = MARKER.match(paragraph.text)
    if marker is None:
        return ""
    return "ol" if marker["count"] else "ul"


def _without_marker(text: str) -> str:
    marker = MARKER.match(text)
    return text[marker.end() :] if marker else text


def _spans(paragraph: PdfParagraph, *, is_item: bool) -> Iterator[str]:
    (page, text), *others = paragraph.runs
    lead = paragraph.first.lead
    if is_item:
        text = _without_marker(text)
        lead = _without_marker(lead)
    lead = lead if text.startswith(lead) else ""
    opening = f"<b>{escape(lead)}</b>" if lead else ""
    yield f'<span data-page="{page}">{opening}{escape(text[len(lead) :])}</span>'
    yield from (f'<span data-page="{page}">{escape(text)}</span>' for page, text in others)
