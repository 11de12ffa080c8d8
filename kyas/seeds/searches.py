"""Web search. Snippets are dropped, for many are Wikipedia's text."""

import re
from collections.abc import Iterator
from urllib.parse import unquote, urlsplit

from kyas.jobs.crawl import WebUrls
from kyas.providers.base import Json, ProviderError
from kyas.seeds.base import Batch, Seed, Service
from kyas.seeds.client import SourceClient
from kyas.utils.urls import site_of


class Searxng(Service):
    searches = True

    language: str | None = None

    def read(self, client: SourceClient, query: str, cursor: Json) -> Batch:
        page = cursor.get("page", 1)
        parameters: Json = {"q": query, "format": "json", "pageno": page}
        if self.language:
            parameters["language"] = self.language
        reply = client.get(parameters, "/search")
        if reply.status == 403:
            reason = "access refused (HTTP 403): add `json` to `search.formats` in its settings"
            raise ProviderError(reason, lasting=True)
        data = reply.json()
        seeds = [Seed(r["url"], r.get("title") or "") for r in data["results"] if r.get("url")]
        silent = data.get("unresponsive_engines")
        if silent and not seeds:
            engines = ", ".join(": ".join(map(str, engine)) for engine in silent)
            raise ProviderError(f"its engines do not answer ({engines[:200]})")
        return Batch(seeds, {"page": page + 1} if seeds else None)


class DuckDuckGo(Service):
    """The Instant Answer API has no web results: only the source of a topic's abstract, its
    official site and related topics. Those are asked for in turn, but not their own."""

    searches = True
    exact_names = True

    url: WebUrls = ["https://api.duckduckgo.com/"]

    def read(self, client: SourceClient, query: str, cursor: Json) -> Batch:
        reply = client.get({"q": query, "format": "json", "no_redirect": 1, "t": "kyas"})
        if reply.status == 202:
            raise ProviderError("rate-limited (HTTP 202)", retry_after=60)
        data = reply.json()
        urls = [data.get("AbstractURL"), data.get("DefinitionURL")]
        urls += _targets([*data.get("Results", []), *data["RelatedTopics"]])
        seeds = []
        related = {}
        for url in filter(None, urls):
            if site_of(url) != "duckduckgo.com":
                seeds.append(Seed(url, data.get("Heading") or ""))
            elif not cursor and re.fullmatch("/[^/]+", urlsplit(url).path):
                topic = unquote(urlsplit(url).path[1:])
                related[topic.replace("_", " ")] = {"related": True}
        return Batch(seeds, branches=related)


def _targets(topics: list[Json]) -> Iterator[str | None]:
    for topic in topics:
        yield topic.get("FirstURL")
        yield from _targets(topic.get("Topics", []))
