"""A library of entries with an outbox, in this process."""

from kyas.config import Config
from kyas.items import ImageRef
from kyas.publishing.db import deliveries
from kyas.publishing.delivery.downloads import Politeness
from kyas.publishing.delivery.outbox import Outbox
from kyas.publishing.delivery.promotion import promotion_of
from kyas.scheduler.pacing import Pacing
from kyas.utils.addresses import NamedHosts
from tests.support.library import DEFINED, DRUMS, MASKS, Library, page

BY_SA = "https://creativecommons.org/licenses/by-sa/4.0/deed.id"


def dance(site="satu", name="Tari Lengkir", *, image=None, hint=BY_SA, caption=None, **more):
    claims = (claim.replace("Lengkir", name.split()[-1]) for claim in (DEFINED, MASKS, DRUMS))
    images = [ImageRef(source_url=image, caption=caption, license_hint=hint)] if image else []
    return page(site, *claims, name=name, images=images, **more)


def politeness(*allowed, **more):
    return Politeness("kyas/test", NamedHosts(allowed), Pacing(0, 1), **more)


class Sender(Library):
    def __init__(self, store, run_id, **settings):
        super().__init__(store, run_id)
        self.settings = {"mode": "live", "allow_empty_baseline": True} | settings

    def outbox(self):
        return Outbox(self.store, self.job, Config(**self.settings), politeness("127.0.0.1"))

    def promote(self):
        to = promotion_of(Config(**self.settings), self.job, self.store)
        self.store.write(
            lambda db: deliveries.promote(
                db, "pdbi", deliveries.unpromoted(db, "pdbi", to.target), to
            )
        )

    def send(self, *, retry=False):
        """What was done, or else why sending stopped."""
        outbox = self.outbox()
        if retry:
            self.store.write(lambda db: outbox.queue.retry(db, None))
        outbox.drain()
        outbox.close()
        return outbox.problem or dict(outbox.done)

    def publish(self, *found):
        self.add(*found)
        self.promote()
        return self.send()

    @property
    def deliveries(self):
        with self.store.read() as db:
            return [
                found.delivery
                for found in deliveries.payloads(db, deliveries.payload_query("pdbi", None))
            ]
