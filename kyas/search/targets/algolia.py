"""Algolia, through its official client. It has no aliases: a build is moved onto the live name."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from algoliasearch.http.exceptions import AlgoliaException, RequestException
from algoliasearch.http.hosts import Host, HostsCollection
from algoliasearch.search.client import SearchClientSync
from algoliasearch.search.config import SearchConfig
from requests.utils import get_environ_proxies

from kyas.errors import InputError, describe
from kyas.search.documents import Document
from kyas.search.layout import IndexLayout
from kyas.search.queries import FACET_VALUES, Explanation, Query
from kyas.search.targets import Found, Index, Match, Setup, Target

MAX_RESULTS = 1000  # Algolia pages no further

_MAX_QUERY = 512  # bytes
_TASK_POLLS = 500
_FACETS = "attributesForFaceting"
_CRITERIA = "nbTypos words proximityDistance firstMatchedWord nbExactWords userScore"
_LANGUAGES = frozenset(
    "ar ca cs da de el en es eu fi fr ga hi hu hy id it lt nl no pl pt ro ru sv ta tr".split()  # noqa: SIM905
)


class Algolia(Target):
    max_bytes = 10_000  # on the smallest plan

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        if not re.fullmatch(r"[A-Za-z0-9]+", setup.user or ""):
            raise InputError("KYAS_SEARCH_USER: give the id of the Algolia application")
        if not setup.key:
            raise InputError(f"{setup.key.variable}: give Algolia's API key in the environment")
        self._config = config = SearchConfig(setup.user, setup.key.reveal())
        if setup.url:
            url = setup.split_url()
            config.hosts = HostsCollection([Host(url.hostname or "", url.scheme, url.port)])
        config.proxies = get_environ_proxies(setup.url or f"https://{setup.user}.algolia.net")
        self._client = SearchClientSync.create_with_config(config)
        self._tasks: dict[str, int] = {}  # the last of each index

    @property
    def address(self) -> str:
        return self._config.app_id

    def count(self, alias: str) -> int:
        request = {"indexName": alias, "hitsPerPage": 0}
        return int(self._search([request])[0]["nbHits"]) if self._has(alias) else 0

    def exists(self, index: Index) -> bool:
        return self._has(_name(index))

    def create(self, index: Index) -> None:
        self._configure(index.build, _settings(index.layout))

    def write(self, index: Index, documents: Sequence[Document], removed: Sequence[str]) -> None:
        requests = [{"action": "updateObject", "body": document} for document in documents]
        requests += [{"action": "deleteObject", "body": {"objectID": key}} for key in removed]
        if requests:
            reply = self._call(self._client.batch, _name(index), {"requests": requests})
            self._tasks[_name(index)] = reply.task_id

    def refresh(self, index: Index) -> None:
        if task := self._tasks.pop(_name(index), None):  # an index's tasks are done in order
            self._wait(_name(index), task)

    def swap(self, new: Index, old: Index | None) -> None:
        if not self._has(new.build):
            return  # moved already; to copy again would overwrite `old` with it
        if self._has(new.alias):
            self._inherit(new, old)
            if old:
                self._operate("copy", new.alias, old.build)
        self._operate("move", new.build, new.alias)

    def drop(self, index: Index) -> None:
        name = _name(index)
        if self._has(name):
            self._wait(name, self._call(self._client.delete_index, name).task_id)

    def search(
        self, indices: Sequence[Index], query: Query, words: Sequence[str], *, all_words: bool
    ) -> Found:
        end = query.offset + query.limit
        if end > MAX_RESULTS:
            raise InputError(f"Algolia gives no results beyond number {MAX_RESULTS:,}")
        requests = [_request(index, query, words, all_words) for index in indices]
        replies = self._search(requests)
        found = Found()
        ranked = []
        for index, reply in zip(indices, replies, strict=True):
            found.totals[index.name] = reply["nbHits"]
            for facet, counts in reply.get("facets", {}).items():
                found.facets.setdefault(facet, Counter()).update(counts)
            worst: tuple[int, ...] = ()
            for position, hit in enumerate(reply["hits"]):
                worst = max(worst, _sort_key(hit["_rankingInfo"]))  # keeps Algolia's own order
                ranked.append(((worst, position), _match(index, hit, query.explain)))
        ranked.sort(key=lambda pair: pair[0])
        found.matches = [match for _, match in ranked[query.offset : end]]
        return found

    def close(self) -> None:
        self._client.close()

    def _inherit(self, new: Index, old: Index | None) -> None:
        """Give a build what people set in the dashboard, and then what its tuning has changed."""
        self._operate("copy", new.alias, new.build, scope=["settings", "synonyms", "rules"])
        before = _settings(old.layout) if old else {}
        changed = {k: v for k, v in _settings(new.layout).items() if before.get(k) != v}
        if _FACETS in changed:
            ours = set(map(_attribute, changed[_FACETS] + before.get(_FACETS, [])))
            reply = self._call(self._client.get_settings_with_http_info, new.alias)
            live = json.loads(reply.raw_data).get(_FACETS) or []
            changed[_FACETS] += [facet for facet in live if _attribute(facet) not in ours]
        if changed:
            self._configure(new.build, changed)

    def _configure(self, name: str, settings: dict[str, Any]) -> None:
        self._wait(name, self._call(self._client.set_settings, name, settings).task_id)

    def _has(self, name: str) -> bool:
        return bool(self._call(self._client.index_exists, name))

    def _operate(self, operation: str, source: str, destination: str, **more: Any) -> None:
        body = {"operation": operation, "destination": destination, **more}
        reply = self._call(self._client.operation_index, source, body)
        self._wait(source if operation == "move" else destination, reply.task_id)

    def _wait(self, name: str, task: int) -> None:
        self._call(lambda: self._client.wait_for_task(name, task, max_retries=_TASK_POLLS))

    def _search(self, requests: list[dict[str, Any]]) -> Any:
        """Return the results as plain JSON, since a hit may have any fields."""
        reply = self._call(self._client.search_with_http_info, {"requests": requests})
        return json.loads(reply.raw_data)["results"]

    def _call(self, method: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return method(*arguments)
        except RequestException as error:
            raise self.setup.fault(error.status_code, str(error.message)) from None
        except Exception as error:  # noqa: BLE001 - the client gives up with a bare Exception
            for host in self._config.hosts.write() if self._config.hosts else ():
                host.reset()  # or it would not ask them again for minutes
            reason = "its hosts fail" if isinstance(error, AlgoliaException) else describe(error)
            raise self.setup.fault(None, reason) from None


def _settings(layout: IndexLayout) -> dict[str, Any]:
    languages = [code for code in layout.languages if code in _LANGUAGES]
    return {
        "searchableAttributes": [f"unordered({path})" for path in layout.searchable],
        "customRanking": [
            f"{'desc' if each.descending else 'asc'}({each.number_field})"
            for each in layout.ranking
        ],
        _FACETS: [f"afterDistinct({path})" for path in layout.facets],
        "attributeForDistinct": "record_id",
        "distinct": True,
        "indexLanguages": languages,
        "queryLanguages": languages,
        "ignorePlurals": True,
    }


def _attribute(facet: str) -> str:
    """Return a facet's attribute without its modifiers, as in `afterDistinct(searchable(tag))`."""
    return facet.rpartition("(")[2].rstrip(")")


def _request(index: Index, query: Query, words: Sequence[str], all_words: bool) -> dict[str, Any]:
    text = " ".join(words).encode()[:_MAX_QUERY].decode(errors="ignore")
    return {
        "indexName": index.alias,
        "query": text,
        "optionalWords": [] if all_words else text.split(),
        "advancedSyntax": False,
        "facetFilters": [
            [f"{facet}:{_escaped(value)}" for value in values]
            for facet, values in query.filters.items()
        ],
        "facets": [facet for facet in query.facets or () if facet in index.layout.facets],
        "facetingAfterDistinct": True,
        "maxValuesPerFacet": 2 * FACET_VALUES,
        "hitsPerPage": query.offset + query.limit,
        "getRankingInfo": True,
        "attributesToHighlight": [],
    }


def _escaped(value: str) -> str:
    return f"\\{value}" if value.startswith("-") else value  # which would negate


def _sort_key(info: dict[str, int]) -> tuple[int, ...]:
    """Return Algolia's textual criteria, by which hits from several indices are compared."""
    attribute = info["firstMatchedWord"] // 1000
    distance = info["proximityDistance"]
    return info["nbTypos"], -info["words"], distance, attribute, -info["nbExactWords"]


def _match(index: Index, hit: Document, explain: bool) -> Match:
    criteria = {name: hit["_rankingInfo"].get(name) for name in _CRITERIA.split()}
    document = {key: value for key, value in hit.items() if not key.startswith("_")}
    return Match(index, document, None, Explanation(criteria=criteria) if explain else None)


def _name(index: Index) -> str:
    return index.alias if index.live else index.build
