"""The listing and entry pages of a site that is mirrored."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from lxml.html import HtmlElement, tostring

from kyas.documents import Document
from kyas.jobs import Job
from kyas.jobs.mirror import Mirror
from kyas.jobs.selectors import Selectors, compile_xpath
from kyas.jobs.vocabulary import Term, find_id
from kyas.utils.urls import normalise

_PAGE_NUMBER = re.compile(r"[0-9]{1,5}")


@dataclass(frozen=True)
class MirrorListing:
    cards: dict[str, str]  # by an entry's path, a hash of what the listing says of it
    last_page: int  # the highest in its pager; 0 without one


class MirroredSite:
    """Pages are known by their paths, so `url` can stand in for the job's own address."""

    def __init__(self, job: Job, rules: Mirror, url: str | None = None) -> None:
        self.rules = rules
        self._roots = [u.partition("?")[0].rstrip("/") + "/" for u in (url or rules.url, rules.url)]
        self.root = self._roots[0]
        self._terms: dict[str, Sequence[Term]] = {
            "category": job.categories,
            "province": job.provinces,
        }

    def listing_path(self, page: int) -> str:
        return self.rules.listing.replace("{page}", str(page)).lstrip("/")

    def path_of(self, link: str, base: str) -> str | None:
        """Return a link's path within the site, or None if it leads outside."""
        url = normalise(link, base) or ""
        return next((url.removeprefix(root) for root in self._roots if url.startswith(root)), None)

    def listing(self, document: Document) -> MirrorListing:
        cards = {}
        for card in _select(self.rules.cards, document):
            links = card.xpath("descendant-or-self::a/@href") if hasattr(card, "xpath") else [card]
            if path := next(filter(None, (self.path_of(x, document.url) for x in links)), None):
                cards[path] = blake2b(_text(card).encode(), digest_size=8).hexdigest()
        texts = map(_text, _select(self.rules.pages, document))
        return MirrorListing(cards, max(map(int, filter(_PAGE_NUMBER.fullmatch, texts)), default=0))

    def entry(self, document: Document) -> dict[str, str] | None:
        """Return the row to import, or None for a page such as a soft 404."""
        row = {}
        for column, selectors in self.rules.columns.items():
            values = map(
                _markup if column == "description" else _text, _select(selectors, document)
            )
            if terms := self._terms.get(column):  # an unknown one must not cost the whole entry
                ids = (find_id(terms, text) for text in values)
                values = map(str, (number for number in ids if number is not None))
            if value := next(filter(None, values), None):
                row[column] = value
        return {"url": document.url} | row if row.keys() >= {"id", "title"} else None

    def is_own(self, document: Document) -> bool:
        return any(True for _ in _select(self.rules.own, document))


def _select(selectors: Selectors, document: Document) -> Iterator[Any]:
    for expression in selectors.expressions:
        result = compile_xpath(expression)(document.xpath_tree)
        yield from result if isinstance(result, list) else filter(None, [result])


def _text(node: Any) -> str:
    return " ".join((node.text_content() if isinstance(node, HtmlElement) else str(node)).split())


def _markup(node: Any) -> str:
    if not isinstance(node, HtmlElement):
        return str(node)
    return tostring(node, encoding="unicode", with_tail=False)
