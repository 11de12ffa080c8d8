"""Puts seed sources behind the dispatcher: fail-over, breakers and cached replies."""

import json
from collections.abc import Collection, Mapping, Sequence
from functools import partial

from kyas.config import Config
from kyas.documents.layout import tidy
from kyas.errors import describe
from kyas.extraction.gate.terms import TermNumbers
from kyas.jobs import Job
from kyas.jobs.crawl import url_argument
from kyas.providers.base import Json, ProviderError, ProviderReply, RejectedError, Usage
from kyas.providers.budget import SpendingCap
from kyas.providers.dispatch import Dispatcher
from kyas.seeds.base import Batch, Seed, Service, Source
from kyas.seeds.client import ClosedError, PacedHttp, SourceClient
from kyas.seeds.searches import Searxng
from kyas.store import Store
from kyas.utils.urls import normalise

MAX_TITLE = 200
EMPTY = "it has no seeds to give"


class SourcePool:
    def __init__(
        self, job: Job, sources: Mapping[str, Source], web: PacedHttp, store: Store
    ) -> None:
        self._web = web
        keywords = job.topic.keywords if job.topic else []
        endpoints = [
            _Endpoint(name, source, SourceClient(web, url), keywords)
            for name, source in sources.items()
            for url in (source.url if isinstance(source, Service) else [""])
        ]
        self._dispatcher = Dispatcher(endpoints, store, SpendingCap(0, 0))

    def read(self, name: str, query: str, cursor: Json) -> Batch:
        """Return a batch, or raise `ExhaustedError` (no address works) or `BadReplyError`."""
        request = {"query": query, "cursor": cursor}
        return self._dispatcher.call(name, request, _batch, f"seeds {name}")

    def close(self) -> None:
        """End any call, from any thread."""
        self._web.close()
        self._dispatcher.close()


class _Endpoint:
    """One address of a source. Its reply, which is cached, holds only URLs and titles."""

    def __init__(
        self, name: str, source: Source, client: SourceClient, keywords: Sequence[str]
    ) -> None:
        self.name = (
            client.url.partition("?")[0] or name
        )  # sources at one address are paused together
        self.identity = f"seeds {name} {source.fingerprint} {sorted(keywords)}"
        self.capabilities: Collection[str] = [name]
        self.timeout = client.web.timeout
        self._read = partial(source.read, client)
        self._keywords = TermNumbers(keywords) if keywords else None

    def estimate(self, request: Json) -> Usage:
        return Usage()

    def send(self, request: Json) -> ProviderReply:
        try:
            data = self._to_json(self._read(request["query"], request["cursor"]))
        except (ProviderError, RejectedError, ClosedError):
            raise
        except Exception as error:  # a plugin, on a reply that its author never saw
            raise ProviderError(f"its reply cannot be read ({describe(error)})") from error
        return ProviderReply(data, self.name, Usage())

    def _to_json(self, batch: Batch) -> Json:
        titles: dict[str, str] = {}
        for seed in filter(self._is_wanted, batch.seeds):
            if url := normalise(seed.url):
                titles.setdefault(url, _storable(seed.title)[:MAX_TITLE])
        branches = [(_storable(query), cursor) for query, cursor in batch.branches.items()]
        data = {"seeds": [*titles.items()], "cursor": batch.cursor, "branches": branches}
        stored: Json = json.loads(json.dumps(data))  # a cursor that cannot be stored fails here
        return stored

    def _is_wanted(self, seed: Seed) -> bool:
        if seed.about is None or self._keywords is None:
            return True
        terms = self._keywords.terms(f"{seed.title}\n{seed.about}")
        return bool((self._keywords.find_keywords(terms) >= 0).any())


def _storable(text: str) -> str:
    return tidy(text.replace("\0", "").encode(errors="replace").decode())


def _batch(reply: ProviderReply) -> Batch:
    data = reply.data
    return Batch([Seed(*seed) for seed in data["seeds"]], data["cursor"], dict(data["branches"]))


def sources_of(job: Job, config: Config) -> dict[str, Source]:
    sources = {name: s for name, s in job.seeding.sources.items() if isinstance(s, Source)}
    if config.searxng_url:
        addresses = [url_argument(url, "KYAS_SEARXNG_URL") for url in config.searxng_url]
        sources["searxng"] = Searxng(kind="searxng", url=addresses)
    return sources
