"""The quotes behind each citation of an entry."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lxml import html
from rapidfuzz import fuzz, utils
from sqlalchemy import Connection

from kyas.documents.pdf import document_url
from kyas.items import Candidate, Entry
from kyas.matching.db import members
from kyas.publishing.site.markup import cleaned
from kyas.utils.words import plain_words

SAME_WORDS = 85  # of 100; a sentence that a model or a curator wrote may be unlike any quote


@dataclass(frozen=True)
class Quote:
    text: str
    context: str  # the words around it on its page
    source_url: str


@dataclass(frozen=True)
class Cited:
    """One citation mark."""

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
    said = {
        citation.number: [
            pair
            for page in pages
            if document_url(page.source_url) == document_url(citation.source_url)
            for pair in _said(page)
        ]
        for citation in entry.citations
    }
    tree = html.fragment_fromstring(cleaned(entry.field_description), create_parent="div")
    marks: list[Cited] = []
    for sup in tree.findall(".//sup"):
        numbers = [int(n) for n in re.findall(r"\[(\d{1,4})\]", sup.text or "")]
        if not (numbers and all(number in said for number in numbers)):
            continue
        sentences, sup.text = _cited_text(sup), None
        for number in numbers:
            marks.append(_cited(number, sentences, said[number]))
            button = html.Element("button", type="button", popovertarget=f"quote-{len(marks)}")
            button.text = f"[{number}]"
            sup.append(button)
    return Article(html.tostring(tree, encoding="unicode"), marks)


def _said(page: Candidate) -> Iterator[tuple[str, Quote]]:
    """Each quote, with the words in which an entry would have it."""
    for fact in page.facts:
        yield fact.claim, Quote(fact.quote, fact.context, fact.source_url)
    for name, value in page.attributes.items():
        if evidence := page.evidence.get(name):
            quote = Quote(evidence.quote, "", evidence.source_url or page.source_url)
            yield from (
                (str(item), quote) for item in (value if isinstance(value, list) else [value])
            )


def _cited_text(sup: html.HtmlElement) -> list[str]:
    """What stands between the last mark and this one; for a heading, the list below it."""
    parent, before = sup.getparent(), sup.getprevious()
    assert parent is not None
    if parent.tag in ("h2", "h3", "h4"):
        below = (node for node in parent.itersiblings() if node.tag in ("ul", "ol", parent.tag))
        items = []
        for node in below:
            if node.tag == parent.tag:
                break
            items += [item.text_content() for item in node]
        return items
    return [((parent.text if before is None else before.tail) or "").strip(" ;,")]


def _cited(number: int, sentences: Sequence[str], said: Sequence[tuple[str, Quote]]) -> Cited:
    found = []
    for sentence in sentences:
        scored = ((_likeness(sentence, claim), quote) for claim, quote in said)
        (score, _), quote = max(scored, key=lambda pair: pair[0], default=((0, 0), None))
        if quote and score >= SAME_WORDS:
            found.append(quote)
    text = "; ".join(sentences)
    quotes = found or sorted((q for _, q in said), key=lambda q: -_shared(text, q.text))
    return Cited(number, text, list(dict.fromkeys(quotes)), exact=bool(found))


def _shared(sentence: str, quote: str) -> int:
    return len({*plain_words(sentence)} & {*plain_words(quote)})


def _likeness(sentence: str, claim: str) -> tuple[float, float]:
    """A value is part of its line, as after a label. Of such parts the longest is meant."""
    texts = utils.default_process(sentence), utils.default_process(claim)
    return max(fuzz.ratio(*texts), 0.9 * fuzz.token_set_ratio(*texts)), fuzz.ratio(*texts)
