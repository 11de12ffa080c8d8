"""Giving an entry its picture, on its way out. No image of a shadow entry is ever fetched."""

from __future__ import annotations

from dataclasses import asdict, replace
from typing import Any

from kyas.items import Entry
from kyas.jobs import Job
from kyas.publishing.db import outbox
from kyas.publishing.db.deliveries import Payload, picture_key
from kyas.publishing.delivery import pictures
from kyas.publishing.delivery.downloads import Downloader, Politeness
from kyas.publishing.delivery.pictures import NoPictureError
from kyas.publishing.publishers import Picture, Post, UnavailableError
from kyas.store import Store

MAX_TRIES = 3


def post_of(job: Job, entry: Entry) -> Post:
    category = job.category_name(entry.field_category)
    province = job.province_name(entry.field_province)
    return Post(entry=entry, category=category, province=province)


def sent_post(job: Job, payload: Payload) -> Post:
    """With the picture that the library has."""
    ledger, post = payload.delivery.ledger, post_of(job, payload.entry)
    if ledger.picture and (file := ledger.uploads.get(ledger.picture["name"])):
        return replace(post, picture=Picture(**ledger.picture), file=file)
    return post


class Illustrator:
    def __init__(self, store: Store, job: Job, politeness: Politeness) -> None:
        self._store = store
        self._rules = job.images
        self._downloader = Downloader(politeness, int(job.images.max_mb * 2**20))

    def illustrate(self, payload: Payload, post: Post) -> Post:
        """An entry keeps its picture as long as a cited page offers it."""
        ledger, problem = payload.delivery.ledger, None
        with self._store.read() as db:
            offers = pictures.offers(self._rules, post, outbox.sources(db, payload.subject_id))
        held = ledger.picture or {}
        kept = [offer for offer in offers if offer.image.source_url == held.get("source_url")]
        for offer in kept or offers[:MAX_TRIES]:
            try:
                file = held if kept else self._fetch(payload, offer.image.source_url)
            except NoPictureError as error:
                problem = problem or f"{offer.image.source_url}: {error}"
                continue
            picture = pictures.described(self._rules, post, offer, file)
            if held.get("name") != picture.name:
                self.give_up(payload, None)
            ledger.picture, ledger.no_picture = asdict(picture), None
            return replace(post, picture=picture)
        self.give_up(payload, problem)
        return post

    def give_up(self, payload: Payload, problem: str | None) -> None:
        ledger = payload.delivery.ledger
        if ledger.picture:
            self._store.blobs.delete(picture_key(payload.delivery, ledger.picture["name"]))
        ledger.picture, ledger.no_picture = None, problem

    def data(self, payload: Payload, picture: Picture) -> bytes:
        try:
            return self._store.blobs.get(picture_key(payload.delivery, picture.name))
        except FileNotFoundError:  # fetched on another machine
            self.give_up(payload, None)
            raise UnavailableError("its picture is to be fetched again") from None

    def _fetch(self, payload: Payload, url: str) -> dict[str, Any]:
        file = pictures.verified(data := self._downloader.get(url))
        self._store.blobs.put(picture_key(payload.delivery, file["name"]), data)
        return file
