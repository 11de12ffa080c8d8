"""Scrapy's responses in the terms of the layers below."""

from __future__ import annotations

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
    """The same one each time, so that a response is parsed once."""
    url, known = url or response.url, _documents.get(response)
    if known and known.url == url:
        return known
    document = _documents[response] = Document(url, response.body, headers_of(response))
    document.problems.update(known.problems if known else ())
    document.robots_txt = known.robots_txt if known else ""
    document.fetched_at = known.fetched_at if known else round(time.time(), 3)
    return document
