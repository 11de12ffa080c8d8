"""Chooses, checks and credits an entry's picture as it is sent, so never for a shadow entry."""

import io
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from hashlib import blake2b
from html import escape
from typing import Any

from kyas.documents.pdf import document_url
from kyas.items import Candidate, Citation, Entry, ImageRef
from kyas.jobs import Job
from kyas.jobs.images import Images, License, read_license
from kyas.publishing.db import outbox
from kyas.publishing.db.deliveries import Payload, picture_key
from kyas.publishing.delivery.downloads import Downloader, NoPictureError, Politeness
from kyas.publishing.publishers import Picture, Post, UnavailableError
from kyas.store import Store
from kyas.utils.urls import host_of, normalise

MAX_TRIES = 3
MAX_PIXELS = 40_000_000
MIN_SIDE = 100  # anything smaller is an icon, a rule or a counter
_MAX_NOTE = 200
# No SVG, which can hold scripts. Cameras write MPO, a JPEG with further frames.
_KINDS = {"JPEG": "jpeg", "MPO": "jpeg", "PNG": "png", "WEBP": "webp", "GIF": "gif"}
_RESERVED = re.compile(r"©|\(c\)|copyright|rights reserved", re.IGNORECASE)


@dataclass(frozen=True)
class Offer:
    """An image on a cited page, under an allowed licence."""

    image: ImageRef
    license: License
    citation: Citation


def offers(rules: Images, post: Post, sources: Iterable[Candidate]) -> list[Offer]:
    """Return the usable images: first those whose caption names the subject, then by citation."""
    cited = {document_url(citation.source_url): citation for citation in post.entry.citations}
    found = []
    for source in sources:
        citation = cited.get(document_url(source.source_url))
        for image in source.images:
            terms = _license_of(image)
            if citation and terms and rules.allows(terms):
                found.append(Offer(image, terms, citation))
    name = post.entry.title.casefold()
    return sorted(
        found, key=lambda o: (name not in (o.image.caption or "").casefold(), o.citation.number)
    )


def verified(data: bytes) -> dict[str, Any]:
    """Check an image's bytes, and return their fields of a Picture."""
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data), formats=["JPEG", "PNG", "WEBP", "GIF"]) as image:
            kind = _KINDS[image.format or ""]
            width, height = image.size
            if width * height <= MAX_PIXELS:
                image.load()
    except Exception:  # noqa: BLE001 - each decoder has errors of its own
        raise NoPictureError("not a whole JPEG, PNG, WebP or GIF image") from None
    if width * height > MAX_PIXELS or min(width, height) < MIN_SIDE:
        raise NoPictureError(f"too small or too large, at {width} by {height} pixels")
    name = f"{blake2b(data, digest_size=8).hexdigest()}.{kind.replace('jpeg', 'jpg')}"
    return {"name": name, "media_type": f"image/{kind}", "width": width, "height": height}


def described(rules: Images, post: Post, offer: Offer, file: dict[str, Any]) -> Picture:
    """Return the Picture. Its credit quotes the page's caption, which may name the photographer."""
    about = ", ".join(filter(None, [post.category, post.province]))
    page = offer.citation
    note = " ".join((offer.image.caption or "").split())
    credit = [f"“{escape(note)}”"] if 0 < len(note) <= _MAX_NOTE else []
    credit.append(_link(page.site or host_of(page.source_url), page.source_url))
    credit.append(_link(str(offer.license), offer.license.url))
    words: dict[str, Any] = {
        "source_url": offer.image.source_url,
        "license": str(offer.license),
        "caption": " — ".join(filter(None, [post.entry.title, about])) + ".",
        "credit": f"{escape(rules.credit)} {', '.join(credit)}",
    }
    return Picture(**file | words)


def _license_of(image: ImageRef) -> License | None:
    """Return the page's licence, unless the picture's caption reserves its rights."""
    caption = image.caption or ""
    if _RESERVED.search(caption) and not re.search(r"\bCC[ -]?(?:BY|0)", caption, re.IGNORECASE):
        return None
    return read_license(image.license_hint or "")


def _link(text: str, url: str | None) -> str:
    if url and normalise(url):
        return f'<a href="{escape(url)}" rel="nofollow noopener">{escape(text)}</a>'
    return escape(text)


def post_of(job: Job, entry: Entry) -> Post:
    category = job.category_name(entry.field_category)
    province = job.province_name(entry.field_province)
    return Post(entry=entry, category=category, province=province)


def sent_post(job: Job, payload: Payload) -> Post:
    """Return the post with the picture that the library has."""
    ledger = payload.delivery.ledger
    post = post_of(job, payload.entry)
    if ledger.picture and ledger.uploads.get(ledger.picture["name"]):
        picture = Picture(**ledger.picture)
        return replace(post, picture=picture, file=ledger.uploads[picture.name])
    return post


class Illustrator:
    def __init__(self, store: Store, job: Job, politeness: Politeness) -> None:
        self._store = store
        self._rules = job.images
        self._downloader = Downloader(politeness, int(job.images.max_mb * 2**20))

    def illustrate(self, payload: Payload, post: Post) -> Post:
        """Add a picture, keeping the old one while a cited page offers it."""
        ledger = payload.delivery.ledger
        problem = None
        with self._store.read() as db:
            found = offers(self._rules, post, outbox.sources(db, payload.subject_id))
        old = ledger.picture or {}
        kept = [offer for offer in found if offer.image.source_url == old.get("source_url")]
        for offer in kept or found[:MAX_TRIES]:
            try:
                file = old if kept else self._fetch(payload, offer.image.source_url)
            except NoPictureError as error:
                problem = problem or f"{offer.image.source_url}: {error}"
                continue
            picture = described(self._rules, post, offer, file)
            if old.get("name") != picture.name:
                self.drop_picture(payload, None)
            ledger.picture, ledger.no_picture = asdict(picture), None
            return replace(post, picture=picture)
        self.drop_picture(payload, problem)
        return post

    def drop_picture(self, payload: Payload, problem: str | None) -> None:
        ledger = payload.delivery.ledger
        if ledger.picture:
            self._store.blobs.delete(picture_key(payload.delivery, ledger.picture["name"]))
        ledger.picture, ledger.no_picture = None, problem

    def data(self, payload: Payload, picture: Picture) -> bytes:
        try:
            return self._store.blobs.get(picture_key(payload.delivery, picture.name))
        except FileNotFoundError:  # fetched on another machine
            self.drop_picture(payload, None)
            raise UnavailableError("its picture is to be fetched again") from None

    def _fetch(self, payload: Payload, url: str) -> dict[str, Any]:
        data = self._downloader.get(url)
        file = verified(data)
        self._store.blobs.put(picture_key(payload.delivery, file["name"]), data)
        return file
