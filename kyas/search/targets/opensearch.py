"""OpenSearch, through its official client. Each build is an index; the live one has the alias."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

from opensearchpy import OpenSearch as Client
from opensearchpy import OpenSearchException, TransportError

from kyas.search.documents import Document
from kyas.search.queries import Query
from kyas.search.targets import Found, Index, Setup, Target, opensearch_dsl

TIMEOUT = 60


class OpenSearch(Target):
    max_bytes = 100_000

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._url = setup.split_url().geturl()
        logging.getLogger("opensearch").setLevel(logging.ERROR)  # it warns with tracebacks
        key = setup.key.reveal()
        self._client = Client(
            [self._url],
            http_auth=(setup.user, key) if setup.user else None,
            headers={"Authorization": f"Bearer {key}"} if key and not setup.user else None,
            timeout=TIMEOUT,
            max_retries=0,
        )

    @property
    def address(self) -> str:
        return self._url

    def count(self, alias: str) -> int:
        return int(self._call(self._client.count, index=alias, ignore_unavailable=True)["count"])

    def exists(self, index: Index) -> bool:
        return bool(self._call(self._client.indices.exists, index=index.build))

    def create(self, index: Index) -> None:
        body = opensearch_dsl.definition(index.layout)
        self._call(self._client.indices.create, index=index.build, body=body)

    def write(self, index: Index, documents: Sequence[Document], removed: Sequence[str]) -> None:
        lines: list[Any] = [{"delete": {"_id": key}} for key in removed]
        for document in documents:
            lines.append({"index": {"_id": document["objectID"]}})
            lines.append(opensearch_dsl.source(document, index.layout))
        if not lines:
            return
        reply = self._call(self._client.bulk, index=index.build, body=lines)
        results = (result for item in reply["items"] for result in item.values())
        if failed := [result for result in results if "error" in result]:
            worst = max(failed, key=lambda result: result["status"])
            raise self.setup.fault(worst["status"], _reason(worst["error"]))

    def refresh(self, index: Index) -> None:
        self._call(self._client.indices.refresh, index=index.build)

    def swap(self, new: Index, old: Index | None) -> None:
        indices = self._client.indices
        self.refresh(new)
        holders = self._call(indices.get_alias, index=new.alias, ignore_unavailable=True)
        actions: list[Any] = [{"add": {"index": new.build, "alias": new.alias}}]
        for name in holders.keys() - {new.build}:
            if name == new.alias:  # somebody's index, which `--force` has given up
                actions.append({"remove_index": {"index": name}})
            else:
                actions.append({"remove": {"index": name, "alias": new.alias}})
        self._call(indices.update_aliases, body={"actions": actions})

    def drop(self, index: Index) -> None:
        self._call(self._client.indices.delete, index=index.build, ignore_unavailable=True)

    def search(
        self, indices: Sequence[Index], query: Query, words: Sequence[str], *, all_words: bool
    ) -> Found:
        long: set[str] = set()
        if all_words and len(words) > 1:
            long = opensearch_dsl.with_all_words(
                self._search(indices, opensearch_dsl.parts_request(indices, words))
            )
        reply = self._search(
            indices, opensearch_dsl.request(indices, query, words, all_words, long)
        )
        return opensearch_dsl.found(reply, indices, query, words)

    def close(self) -> None:
        self._client.close()

    def _search(self, indices: Sequence[Index], body: dict[str, Any]) -> Any:
        return self._call(
            self._client.search,
            index=[index.build for index in indices],
            body=body,
            search_type="dfs_query_then_fetch",  # one idf for all indices
            allow_partial_search_results=False,
        )

    def _call(self, method: Callable[..., Any], **arguments: Any) -> Any:
        try:
            return method(**arguments)
        except TransportError as error:
            status = error.status_code
            if not isinstance(status, int):
                cause = str(error.error).rpartition(">")[2].lstrip(":, ")
                raise self.setup.fault(None, cause) from None
            body = error.info.get("error") if isinstance(error.info, dict) else None
            raise self.setup.fault(status, _reason(body or error.error)) from None
        except OpenSearchException:
            raise self.setup.fault(None, "the server is not OpenSearch") from None


def _reason(error: Any) -> str:
    if not isinstance(error, dict):
        return str(error)
    cause = next(iter(error.get("root_cause") or ()), error)
    return str(cause.get("reason") or cause.get("type"))
