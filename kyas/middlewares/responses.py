"""Turns Scrapy's responses into documents."""

import time
from weakref import WeakKeyDictionary

from scrapy.http import Response

from kyas.documents import Document

_documents: WeakKeyDictionary[Response, Document] = WeakKeyDictionary()


def headers_of(response: Response) -> dict[str, str]:
    return {
        name.decode("latin-1").lower(): b"\n".join(values).decode("latin-1")
        for name, values in response.headers.items()
    }


def header(response: Response, name: str) -> str:
    return (response.headers.get(name) or b"").decode("latin-1")


def document_of(response: Response, url: str | None = None) -> Document:
    """Return a response's document. It is the same each time, so the page is parsed once."""
    url = url or response.url
    known = _documents.get(response)
    if known and known.url == url:
        return known
    document = _documents[response] = Document(url, response.body, headers_of(response))
    document.fetched_at = round(time.time(), 3)
    if known:
        document.problems.update(known.problems)
        document.robots_txt = known.robots_txt
        document.fetched_at = known.fetched_at
    return document
