"""Finds the quotes behind each citation of an entry."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lxml import html
from rapidfuzz import fuzz, utils
from sqlalchemy import Connection

from kyas.documents.pdf import document_url
from kyas.items import Candidate, Entry
from kyas.matching.db import members
from kyas.publishing.entries.markup import cleaned
from kyas.utils.words import plain_words

_MIN_SIMILARITY = 85  # of 100; a sentence that a model or a curator wrote may be unlike any quote


@dataclass(frozen=True)
class Quote:
    text: str
    context: str  # the words around it on its page
    source_url: str


@dataclass(frozen=True)
class Cited:
    number: int
    sentence: str
    quotes: list[Quote]
    exact: bool  # if not, `quotes` are all that the source gave, the closest first


@dataclass(frozen=True)
class Article:
    html: str  # safe to show; the nth mark is a button that opens the popover `quote-n`
    marks: list[Cited]


def article(db: Connection, subject_id: int, entry: Entry) -> Article:
    pages = [m.decided for m in members.all_of_subject(db, subject_id) if m.decided]
    quotes: dict[int, list[tuple[str, Quote]]] = {}
    for citation in entry.citations:
        url = document_url(citation.source_url)
        cited = (page for page in pages if document_url(page.source_url) == url)
        quotes[citation.number] = [pair for page in cited for pair in _quotes(page)]
    tree = html.fragment_fromstring(cleaned(entry.field_description), create_parent="div")
    marks: list[Cited] = []
    for sup in tree.findall(".//sup"):
        numbers = [int(n) for n in re.findall(r"\[(\d{1,4})\]", sup.text or "")]
        if not (numbers and all(number in quotes for number in numbers)):
            continue
        sentences = _cited_text(sup)
        sup.text = None
        for number in numbers:
            marks.append(_cited(number, sentences, quotes[number]))
            button = html.Element("button", type="button", popovertarget=f"quote-{len(marks)}")
            button.text = f"[{number}]"
            sup.append(button)
    return Article(html.tostring(tree, encoding="unicode"), marks)


def _quotes(page: Candidate) -> Iterator[tuple[str, Quote]]:
    """Yield each of a page's quotes, with the words that an entry would use for it."""
    for fact in page.facts:
        yield fact.claim, Quote(fact.quote, fact.context, fact.source_url)
    for name, value in page.attributes.items():
        if evidence := page.evidence.get(name):
            quote = Quote(evidence.quote, "", evidence.source_url or page.source_url)
            for item in value if isinstance(value, list) else [value]:
                yield str(item), quote


def _cited_text(sup: html.HtmlElement) -> list[str]:
    """Return the text since the previous mark or, in a heading, the list items below it."""
    parent = sup.getparent()
    assert parent is not None
    if parent.tag in ("h2", "h3", "h4"):
        below = (node for node in parent.itersiblings() if node.tag in ("ul", "ol", parent.tag))
        items = []
        for node in below:
            if node.tag == parent.tag:
                break
            items += [item.text_content() for item in node]
        return items
    before = sup.getprevious()
    return [((parent.text if before is None else before.tail) or "").strip(" ;,")]


def _cited(number: int, sentences: Sequence[str], claims: Sequence[tuple[str, Quote]]) -> Cited:
    found = []
    for sentence in sentences:
        scored = ((_similarity(sentence, claim), quote) for claim, quote in claims)
        (score, _), quote = max(scored, key=lambda pair: pair[0], default=((0, 0), None))
        if quote and score >= _MIN_SIMILARITY:
            found.append(quote)
    text = "; ".join(sentences)
    quotes = found or sorted((q for _, q in claims), key=lambda q: -_shared(text, q.text))
    return Cited(number, text, list(dict.fromkeys(quotes)), exact=bool(found))


def _shared(sentence: str, quote: str) -> int:
    return len({*plain_words(sentence)} & {*plain_words(quote)})


def _similarity(sentence: str, claim: str) -> tuple[float, float]:
    """Score a claim, which may be only a part of its line. On a tie the longest part wins."""
    texts = utils.default_process(sentence), utils.default_process(claim)
    return max(fuzz.ratio(*texts), 0.9 * fuzz.token_set_ratio(*texts)), fuzz.ratio(*texts)
