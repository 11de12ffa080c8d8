"""Research repositories, by OAI-PMH 2.0."""

import re
import time
from collections.abc import Iterator

from lxml import etree

from kyas.providers.base import Json, ProviderError, RejectedError
from kyas.seeds.base import Batch, Seed, Service
from kyas.seeds.client import SourceClient
from kyas.utils.urls import is_media_url, normalise, site_of

MAX_URLS = 4  # of one record; a thesis may list a file for every chapter
RESTART_SECONDS = 3600.0

_ROOT = re.compile(rb"<\?xml|<(?:\w+:)?OAI-PMH")
_DUBLIN_CORE = "{http://purl.org/dc/elements/1.1/}"


class Repository(Service):
    set: str | None = None
    everything: bool = False  # and not only the records that hold a keyword

    def read(self, client: SourceClient, query: str, cursor: Json) -> Batch:
        first = {"metadataPrefix": "oai_dc"} | ({"set": self.set} if self.set else {})
        asked = {"resumptionToken": cursor["token"]} if "token" in cursor else first
        root = _parse(client.get({"verb": "ListRecords"} | asked).check())
        error = root.find("{*}error")
        if error is not None:
            return _after_error(error.get("code", ""), error.text or "", cursor)
        records = root.iterfind("{*}ListRecords/{*}record")
        seeds = [seed for record in records for seed in self._seeds(record)]
        token = root.findtext("{*}ListRecords/{*}resumptionToken", "").strip()
        return Batch(seeds, cursor | {"token": token} if token else None)

    def _seeds(self, record: etree._Element) -> Iterator[Seed]:
        """Yield a record's URLs; a deleted one has none.

        OJS has its page as the identifier and its files as relations, and EPrints the reverse."""

        def values(*names: str) -> list[str]:
            texts = (e.text or "" for name in names for e in record.iter(_DUBLIN_CORE + name))
            return [text.strip() for text in texts if text.strip()]

        found = (normalise(text) for text in values("identifier", "relation") if " " not in text)
        urls = [url for url in dict.fromkeys(found) if url and not is_media_url(url)]
        direct = [url for url in urls if site_of(url) != "doi.org"]
        about = None if self.everything else "\n".join(values("title", "subject", "description"))
        for url in (direct or urls)[:MAX_URLS]:
            yield Seed(url, next(iter(values("title")), ""), about)


def _parse(body: bytes) -> etree._Element:
    """Parse a reply, despite PHP warnings before it and control characters in it."""
    parser = etree.XMLParser(recover=True, resolve_entities=False, no_network=True)
    start = _ROOT.search(body)
    try:
        root = etree.fromstring(body[start.start() :], parser) if start else None
    except etree.LxmlError:
        root = None
    if root is None or not str(root.tag).endswith("OAI-PMH"):
        raise ProviderError("not an OAI-PMH reply")
    if b"OAI-PMH>" not in body.rpartition(b"ListRecords")[2]:  # or it would pass for the last page
        raise ProviderError("its reply is cut short")
    return root


def _after_error(code: str, message: str, cursor: Json) -> Batch:
    if code == "noRecordsMatch":
        return Batch([])
    # Tokens expire, and batches may be days apart. The list is then read from its start.
    if code == "badResumptionToken" and time.time() > cursor.get("restarted", 0) + RESTART_SECONDS:
        return Batch([], {"restarted": time.time()})
    raise RejectedError(f"{code}: {' '.join(message.split())}"[:200])
