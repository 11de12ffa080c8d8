"""Scrapy's responses in the terms of the layers below."""

from __future__ import annotations

from scrapy.http import Response

from kyas.documents import Document


def headers_of(response: Response) -> dict[str, str]:
    return {
        name.decode("latin-1").lower(): b"\n".join(values).decode("latin-1")
        for name, values in response.headers.items()
    }


def header(response: Response, name: str) -> str:
    return (response.headers.get(name) or b"").decode("latin-1")


def document_of(response: Response, url: str | None = None) -> Document:
    return Document(url or response.url, response.body, headers_of(response))
