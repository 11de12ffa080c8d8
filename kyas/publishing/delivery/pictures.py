"""Choosing an entry's picture, checking its bytes, and wording its caption and credit."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from html import escape
from typing import Any

from kyas.documents.pdf import document_url
from kyas.items import Candidate, Citation, ImageRef
from kyas.jobs.images import Images, License, read_license
from kyas.publishing.publishers import Picture, Post
from kyas.utils.urls import host_of, normalise

MAX_PIXELS = 40_000_000
SHORTEST_SIDE = 100  # anything smaller is an icon, a rule or a counter
_LONGEST_NOTE = 200
# No SVG, which can hold scripts. Cameras write MPO, a JPEG with further frames.
_KINDS = {"JPEG": "jpeg", "MPO": "jpeg", "PNG": "png", "WEBP": "webp", "GIF": "gif"}
_RESERVED = re.compile(r"©|\(c\)|copyright|rights reserved", re.IGNORECASE)


class NoPictureError(Exception):
    """This image cannot be had. Its entry goes out without it."""


@dataclass(frozen=True)
class Offer:
    """An image that a cited page shows under a licence which the job allows."""

    image: ImageRef
    license: License
    citation: Citation


def offers(rules: Images, post: Post, sources: Iterable[Candidate]) -> list[Offer]:
    """Those whose caption names the subject first, then in the order of the citations."""
    cited = {document_url(citation.source_url): citation for citation in post.entry.citations}
    found = [
        Offer(image, terms, citation)
        for source in sources
        if (citation := cited.get(document_url(source.source_url)))
        for image in source.images
        if (terms := _license_of(image)) and rules.allows(terms)
    ]
    name = post.entry.title.casefold()
    return sorted(
        found, key=lambda o: (name not in (o.image.caption or "").casefold(), o.citation.number)
    )


def verified(data: bytes) -> dict[str, Any]:
    """The fields of a Picture that its bytes decide, whatever its server called them."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data), formats=["JPEG", "PNG", "WEBP", "GIF"]) as image:
            kind, (width, height) = _KINDS[image.format or ""], image.size
            if width * height <= MAX_PIXELS:
                image.load()
    except Exception:  # noqa: BLE001 - each decoder has errors of its own
        raise NoPictureError("not a whole JPEG, PNG, WebP or GIF image") from None
    if width * height > MAX_PIXELS or min(width, height) < SHORTEST_SIDE:
        raise NoPictureError(f"unfit at {width} by {height} pixels")
    name = f"{blake2b(data, digest_size=8).hexdigest()}.{kind.replace('jpeg', 'jpg')}"
    return {"name": name, "media_type": f"image/{kind}", "width": width, "height": height}


def described(rules: Images, post: Post, offer: Offer, file: dict[str, Any]) -> Picture:
    """The page's own caption goes into the credit, since it often names the photographer."""
    about = ", ".join(filter(None, [post.category, post.province]))
    page, note = offer.citation, " ".join((offer.image.caption or "").split())
    credit = [
        *([f"“{escape(note)}”"] if 0 < len(note) <= _LONGEST_NOTE else []),
        _link(page.site or host_of(page.source_url), page.source_url),
        _link(str(offer.license), offer.license.url),
    ]
    words: dict[str, Any] = {
        "source_url": offer.image.source_url,
        "license": str(offer.license),
        "caption": " — ".join(filter(None, [post.entry.title, about])) + ".",
        "credit": f"{escape(rules.credit)} {', '.join(credit)}",
    }
    return Picture(**file | words)


def _license_of(image: ImageRef) -> License | None:
    """A page's licence does not cover a picture whose caption reserves its rights."""
    hint, caption = image.license_hint or "", image.caption or ""
    if _RESERVED.search(caption) and not re.search(r"\bCC[ -]?(?:BY|0)", caption, re.IGNORECASE):
        return None
    return read_license(hint)


def _link(text: str, url: str | None) -> str:
    if url and normalise(url):
        return f'<a href="{escape(url)}" rel="nofollow noopener">{escape(text)}</a>'
    return escape(text)
