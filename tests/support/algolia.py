"""A stand-in for Algolia's REST API, as far as the official client uses it here.

It keeps the rules that matter to an indexer: a write is a task that takes effect later, a record
has a size limit, a move of a missing index does nothing, and a copy of one makes an empty index.
Its matching is only by prefix, and its ranking only by attribute and custom ranking."""

import json
import re
from collections import Counter
from copy import deepcopy
from urllib.parse import unquote

from tests.support.web import Reply

APP, KEY = "TESTAPP", "0123456789abcdef0123456789abcdef"
MAX_BYTES = 10_000


class Algolia:
    def __init__(self, web):
        self.url = web.origin
        self.indices = {}
        self.batches = []
        self._tasks, self._done = [], 0
        web[f"{self.url}/1/*"] = self._answer

    def records(self, name):
        return self.indices[name]["records"]

    def _answer(self, visit):
        headers = visit.headers
        if (headers["x-algolia-application-id"], headers["x-algolia-api-key"]) != (APP, KEY):
            return _reply(403, message="Invalid Application-ID or API key")
        _, _, _, name, *rest = map(unquote, visit.path.split("/"))
        body = json.loads(visit.body or "{}")
        match [visit.method, *rest]:
            case ["GET", "task", number]:
                while self._done < int(number):
                    self._tasks[self._done]()
                    self._done += 1
                return _reply(status="published")
            case ["GET", "settings"] if name in self.indices:
                return _reply(**self.indices[name]["settings"])
            case ["PUT", "settings"]:
                return self._task(lambda: self._index(name)["settings"].update(body))
            case ["POST", "batch"]:
                return self._batch(name, body["requests"])
            case ["POST", "operation"]:
                return self._task(lambda: self._operate(name, **body))
            case ["DELETE"]:
                return self._task(lambda: self.indices.pop(name, None))
            case ["POST", "queries"] if all(
                r["indexName"] in self.indices for r in body["requests"]
            ):
                return _reply(results=list(map(self._query, body["requests"])))
        return _reply(404, message="Index does not exist")

    def _task(self, effect, **more):
        self._tasks.append(effect)
        when = "2026-01-01T00:00:00Z"
        return _reply(taskID=len(self._tasks), updatedAt=when, deletedAt=when, **more)

    def _index(self, name):
        return self.indices.setdefault(name, {"settings": {}, "records": {}, "synonyms": []})

    def _batch(self, name, requests):
        for at, request in enumerate(requests):
            if len(json.dumps(request["body"], ensure_ascii=False).encode()) > MAX_BYTES:
                return _reply(400, message=f"Record at the position {at} is too big")
        self.batches.append(requests)

        def effect():
            records = self._index(name)["records"]
            for request in requests:
                records.pop(key := request["body"]["objectID"], None)
                if request["action"] != "deleteObject":
                    records[key] = request["body"]

        return self._task(effect, objectIDs=[request["body"]["objectID"] for request in requests])

    def _operate(self, source, operation, destination, scope=None):
        if operation == "move":
            if source in self.indices:
                self.indices[destination] = self.indices.pop(source)
        elif source not in self.indices:
            self._index(destination)
        elif scope:
            copied = {key: value for key, value in self.indices[source].items() if key in scope}
            self._index(destination).update(deepcopy(copied))
        else:
            self.indices[destination] = deepcopy(self.indices[source])

    def _query(self, request):
        index = self.indices[request["indexName"]]
        settings, words = index["settings"], request.get("query", "").split()
        assert len(request.get("query", "").encode()) <= 512
        fields = [_bare(each) for each in settings.get("searchableAttributes", [])]
        hits = []
        for record in index["records"].values():
            texts = [str(record.get(field, "")).lower() for field in fields]
            found = [[n for n, t in enumerate(texts) if re.search(rf"\b{w}", t)] for w in words]
            matches = any(found) if request.get("optionalWords") else all(found)
            if matches and _passes(record, request.get("facetFilters", [])):
                info = dict.fromkeys(["nbTypos", "proximityDistance", "nbExactWords"], 0)
                info["words"] = sum(map(bool, found))
                info["firstMatchedWord"] = 1000 * min((f[0] for f in found if f), default=0)
                hits.append(record | {"_rankingInfo": info | {"userScore": 0}})
        hits.sort(key=lambda hit: _order(hit, settings.get("customRanking", [])))
        distinct = {}
        for hit in hits:
            distinct.setdefault(hit[settings.get("attributeForDistinct", "objectID")], hit)
        counted = distinct.values() if request.get("facetingAfterDistinct") else hits
        declared = set(map(_bare, settings.get("attributesForFaceting", [])))
        return {
            "hits": list(distinct.values())[: request["hitsPerPage"]],
            "nbHits": len(distinct),
            "facets": {
                facet: Counter(value for hit in counted for value in _values(hit, facet))
                for facet in declared.intersection(request.get("facets", []))
            },
        }


def _order(hit, custom):
    numbers = ((hit.get(_bare(each)), -1 if each.startswith("desc") else 1) for each in custom)
    info = hit["_rankingInfo"]
    ranks = [(number is None, sign * (number or 0)) for number, sign in numbers]
    return -info["words"], info["firstMatchedWord"], ranks


def _passes(record, groups):
    def holds(condition):
        facet, _, value = condition.partition(":")
        if value.startswith("-"):
            return value[1:] not in _values(record, facet)
        return value.removeprefix("\\") in _values(record, facet)

    return all(any(map(holds, group)) for group in groups)


def _values(record, facet):
    value = record.get(facet, [])
    return list(map(str, value if isinstance(value, list) else [value]))


def _bare(attribute):
    return attribute.rpartition("(")[2].rstrip(")")


def _reply(code=200, **body):
    return Reply(json.dumps(body), code, content_type="application/json")
