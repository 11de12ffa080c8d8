"""The parts of a page that a property may name with `document` or `within`."""

import html
import re
from collections.abc import Callable, Iterator
from urllib.parse import urlsplit

from kyas.documents import Document
from kyas.documents.layout import tidy
from kyas.documents.limits import MAX_CODE
from kyas.documents.structured import as_list, types_of
from kyas.extraction.entities.bylines import people_in
from kyas.extraction.fields import shops
from kyas.extraction.fields.captions import printed_transcript
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.values import RawValue
from kyas.jobs.properties import DocumentPart

OPENING = 1500  # characters
DETAILS = 80  # lines
MAX_QUOTES = 10
QUOTE_LENGTHS = range(40, 800)

_CODE_CLASSES = 'pre, pre > code[class], div[class*="highlight-"], div[class*="language-"]'
_CODE_LANGUAGE = re.compile(
    r"\b(?:lang(?:uage)?|highlight(?:-source)?|brush:)[- ]([\w#]+(?:\+\+)?)(?![\w-])"
)
_SPEECH = re.compile(r'“([^“”]+)”|(?<!\S)"([^"]+)"(?!\w)')
_CRUMBS = '[class*="readcrumb"] a[href], [aria-label*="readcrumb"] a[href]'


def read(part: DocumentPart, scope: RecordScope, *, several: bool) -> Iterator[RawValue]:
    if part in _PRODUCT_PARTS:
        yield from _PRODUCT_PARTS[part](scope)
    elif text := text_of(part, scope):
        items = _authors(text) if part == "author" else text.split("\n")
        yield RawValue(items if several else [text], text, verbatim=part == "text")


def text_of(part: DocumentPart, scope: RecordScope) -> str:
    """Return a part's text, with a line for each of its items."""
    if part == "opening":
        return (scope.part("text") or "")[:OPENING]
    if part in _PAGE_PARTS:
        return _PAGE_PARTS[part](scope.document) if scope.whole else ""
    if part in _PRODUCT_PARTS:
        return next((found.texts[0] for found in read(part, scope, several=False)), "")
    return scope.part(part) or ""


def _authors(byline: str) -> list[str]:
    # A byline stays whole unless it has several full names.
    names = people_in(byline, "")
    return names if len(names) > 1 and all(name in byline for name in names) else [byline]


def _details(document: Document) -> str:
    """Return the short lines from the headline on: fact boxes that the main text may lack."""
    lines = document.lines[document.headline_at :][:DETAILS]
    return "\n".join(
        line.text if len(line.text) <= 120 and not line.is_link else "" for line in lines
    )


def _lead(document: Document) -> str:
    """Return the first paragraph that is prose."""
    paragraphs = (b for b in document.blocks if b.kind == "paragraph" and b.link_share < 0.5)
    return next((block.text for block in paragraphs if len(block.text) >= 80), "")


def _code(document: Document) -> str:
    code = "\n".join(block.text for block in document.blocks if block.kind == "code")
    if len(code) > MAX_CODE:
        document.problems["too_much_code"] = 1
    return code[:MAX_CODE]


def _code_languages(document: Document) -> str:
    """Return the languages that the classes of syntax highlighters name."""
    names: list[str] = []
    for attributes in (node.attributes for node in document.tree.css(_CODE_CLASSES)):
        names += _CODE_LANGUAGE.findall(attributes.get("class") or "")
        names += filter(None, map(attributes.get, ("data-language", "data-lang", "lang")))
    return "\n".join(dict.fromkeys(name.lower() for name in names if "_" not in name))


def _quotes(document: Document) -> str:
    """Return block quotes, and speech between quotation marks, in the main text."""
    text = document.text
    quoted = {tidy(node.text()) for node in document.tree.css("blockquote, blockquote p")}
    found = [block.text for block in document.blocks if block.text in quoted] if quoted else []
    found += [curly or straight for curly, straight in _SPEECH.findall(text)]
    kept: list[str] = []
    for quote in (quote.strip('“”" ,') for quote in found if "\n" not in quote):
        if len(quote) in QUOTE_LENGTHS and not any(quote in other for other in kept):
            kept.append(quote)
            if len(kept) == MAX_QUOTES:
                break
    return "\n".join(kept)


def _section(document: Document) -> str:
    """Return the last breadcrumb that is neither the page itself nor the home page."""
    crumbs = list(_markup_crumbs(document)) or [
        (tidy(node.text()), node.attributes["href"] or "") for node in document.tree.css(_CRUMBS)
    ]
    own = urlsplit(document.url).path.rstrip("/")
    title = document.title.casefold()
    for name, address in reversed(crumbs[1:]):
        is_page = address.rstrip("/").endswith(own) or title.startswith(name.casefold())
        if 1 < len(name) <= 60 and not is_page and title not in name.casefold():
            return name
    return ""


def _markup_crumbs(document: Document) -> Iterator[tuple[str, str]]:
    trail = next((t for t in document.structured if "BreadcrumbList" in types_of(t)), {})
    for step in as_list(trail.get("itemListElement")):
        if isinstance(step, dict):
            item = step.get("item")
            named = item if isinstance(item, dict) else {"@id": item}
            name = step.get("name") or named.get("name")
            if isinstance(name, str) and item:
                yield tidy(html.unescape(name)), str(named.get("@id") or "#")


_PAGE_PARTS: dict[str, Callable[[Document], str]] = {
    "captions": printed_transcript,
    "details": _details,
    "lead": _lead,
    "code": _code,
    "code_languages": _code_languages,
    "quotes": _quotes,
    "section": _section,
    "host": lambda document: (urlsplit(document.url).hostname or "").removeprefix("www."),
}
_PRODUCT_PARTS: dict[str, Callable[[RecordScope], Iterator[RawValue]]] = {
    "price": shops.read_price,
    "currency": shops.read_currency,
    "sku": shops.read_sku,
    "availability": shops.read_availability,
    "rating": shops.read_rating,
}
