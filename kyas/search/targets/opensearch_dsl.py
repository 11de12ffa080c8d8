"""Translates layouts, documents and queries for OpenSearch, and reads its replies.

All that is indexed lies under `search`. Its text fields are named for their language and their
place in the tuning, so that a `headline` and a `name` in two indices share their statistics."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from kyas.search import bm25
from kyas.search.documents import Document
from kyas.search.layout import IndexLayout, boost
from kyas.search.queries import FACET_VALUES, Explanation, Query, TermScore
from kyas.search.targets import Found, Index, Match
from kyas.search.values import facet_values, signal_scores, sort_key, text_at
from kyas.search.words import PLAIN, stemming_language

_STEMMERS = {
    "en": "porter2", "id": "indonesian", "ar": "arabic", "da": "danish", "de": "german",
    "es": "spanish", "fi": "finnish", "fr": "french", "hu": "hungarian", "it": "italian",
    "nl": "dutch", "no": "norwegian", "pt": "portuguese", "ro": "romanian", "ru": "russian",
    "sv": "swedish", "tr": "turkish",
}  # fmt: skip
_CHARACTER_FILTERS = {
    "accents": {"type": "pattern_replace", "pattern": r"[\u0300-\u036f]", "replacement": ""},
    "signs": {"type": "pattern_replace", "pattern": r"[^\p{L}\p{M}\p{N}\s]", "replacement": " "},
}
_MAX_LONG_RECORDS = 2500  # for each of a query's words; a reply may have 65,535 buckets
_WEIGHT = re.compile(r"weight\(search\.\w+_(\d+):(.*) in \d+\)")
# A whole record counts as it is; the parts of a long one count once.
_ONCE = {
    "parts": {
        "filter": {"term": {"is_chunk": True}},
        "aggs": {"records": {"cardinality": {"field": "record_id", "precision_threshold": 40_000}}},
    }
}


def definition(layout: IndexLayout) -> dict[str, Any]:
    languages = _languages(layout)
    stemmers, analyzers = {}, {}
    for code in languages:
        filters = ["lowercase", "asciifolding", "cjk_bigram"]
        if code != PLAIN:
            stemmers[f"stem_{code}"] = {"type": "stemmer", "language": _STEMMERS[code]}
            filters.append(f"stem_{code}")
        analyzer = {"char_filter": list(_CHARACTER_FILTERS), "tokenizer": "standard"}
        analyzers[f"text_{code}"] = analyzer | {"filter": filters}
    fields: dict[str, Any] = {"signals": {"type": "float"}}
    for position in range(len(layout.searchable)):
        for code in languages:
            fields[f"{code}_{position + 1}"] = {"type": "text", "analyzer": f"text_{code}"}
    fields |= {f"rank_{n + 1}": {"type": "double"} for n in range(len(layout.ranking))}
    fields |= {_facet(path): {"type": "keyword"} for path in layout.facets}
    similarity = {"default": {"type": "BM25", "k1": bm25.K1, "b": bm25.B}}
    analysis = {"char_filter": _CHARACTER_FILTERS, "filter": stemmers, "analyzer": analyzers}
    properties = {
        "record_id": {"type": "keyword"},
        "is_chunk": {"type": "boolean"},
        "search": {"properties": fields},
    }
    return {
        "settings": {"similarity": similarity, "analysis": analysis},
        "mappings": {"dynamic": False, "properties": properties},
    }


def source(document: Document, layout: IndexLayout) -> Document:
    code = stemming_language(document.get("language_code"))
    code = code if code in _languages(layout) else PLAIN
    fields: dict[str, Any] = {"signals": sum(signal_scores(document, layout).values())}
    fields |= {f"{code}_{n}": text_at(document, p) for n, p in enumerate(layout.searchable, 1)}
    fields |= {f"rank_{n}": key for n, key in enumerate(sort_key(document, layout), 1)}
    fields |= {_facet(path): facet_values(document, path) for path in layout.facets}
    return document | {"search": fields}


def parts_request(indices: Sequence[Index], words: Sequence[str]) -> dict[str, Any]:
    """Build the request that asks, for each word, which long records have it in some part."""
    records = {"records": {"terms": {"field": "record_id", "size": _MAX_LONG_RECORDS}}}
    return {
        "query": {"term": {"is_chunk": True}},
        "size": 0,
        "track_total_hits": False,
        "aggs": {"words": {"filters": {"filters": _clauses(indices, words)}, "aggs": records}},
    }


def with_all_words(reply: Any) -> set[str]:
    """Return the ids of the records that the reply to a `parts_request` has under every word."""
    of_words = (word["records"]["buckets"] for word in reply["aggregations"]["words"]["buckets"])
    return set.intersection(*({record["key"] for record in records} for records in of_words))


def request(
    indices: Sequence[Index],
    query: Query,
    words: Sequence[str],
    all_words: bool,
    long: Collection[str],
) -> dict[str, Any]:
    """Build a search. The `long` records have all the words, so their parts need only one."""
    wanted = _clauses(indices, words)
    filters: list[Any] = [
        {"terms": {f"search.{_facet(f)}": list(v)}} for f, v in query.filters.items()
    ]
    if long:
        ways = [{"bool": {"filter": wanted}}, {"terms": {"record_id": sorted(long)}}]
        filters.append({"bool": {"should": ways}})
    least = len(words) if all_words and not long else 1
    matching = {"bool": {"should": wanted, "minimum_should_match": least, "filter": filters}}
    signals = {"field_value_factor": {"field": "search.signals"}, "boost_mode": "sum"}
    ranks = range(1, max(len(index.layout.ranking) for index in indices) + 1)
    counted = {"_index": len(indices)}
    counted |= {f"search.{_facet(facet)}": 2 * FACET_VALUES for facet in query.facets or ()}
    return {
        "query": {"function_score": {"query": matching, **signals}} if words else matching,
        "sort": [
            *(["_score"] if words else []),
            *({f"search.rank_{n}": {"order": "asc", "unmapped_type": "double"}} for n in ranks),
            "record_id",
        ],
        "collapse": {"field": "record_id"},
        "from": query.offset,
        "size": query.limit,
        "track_total_hits": False,
        "explain": query.explain and bool(words),
        "_source": {"excludes": ["search"]},
        "aggs": {
            str(number): {"terms": {"field": field, "size": size}, "aggs": _ONCE}
            for number, (field, size) in enumerate(counted.items())
        },
    }


def found(reply: Any, indices: Sequence[Index], query: Query, words: Sequence[str]) -> Found:
    by_build = {index.build: index for index in indices}
    counts = reply["aggregations"]
    result = Found(
        totals=Counter({by_build[build].name: n for build, n in _counts(counts["0"]).items()}),
        facets={f: _counts(counts[str(n)]) for n, f in enumerate(query.facets or (), 1)},
    )
    for hit in reply["hits"]["hits"]:
        index = by_build[hit["_index"]]
        document = hit["_source"]
        explanation = None
        if tree := hit.get("_explanation"):
            terms = list(_terms(tree, index.layout))
            explanation = Explanation(terms, signal_scores(document, index.layout))
        score = hit["sort"][0] if words else None
        result.matches.append(Match(index, document, score, explanation))
    return result


def _clauses(indices: Sequence[Index], words: Sequence[str]) -> list[dict[str, Any]]:
    fields = {
        f"search.{code}_{position + 1}^{boost(position)}"
        for index in indices
        for code in _languages(index.layout)
        for position in range(len(index.layout.searchable))
    }
    return [
        {"multi_match": {"query": word, "type": "most_fields", "fields": sorted(fields)}}
        for word in words
    ]


def _counts(aggregation: Any) -> Counter[str]:
    counts: Counter[str] = Counter()
    for bucket in aggregation["buckets"]:
        parts = bucket["parts"]
        counts[bucket["key"]] = bucket["doc_count"] - parts["doc_count"] + parts["records"]["value"]
    return counts


def _terms(node: Any, layout: IndexLayout) -> Iterator[TermScore]:
    weight = _WEIGHT.match(node["description"])
    if not weight:
        for inner in node["details"]:
            yield from _terms(inner, layout)
        return
    values = dict(_values(node))
    yield TermScore(
        field=layout.searchable[int(weight[1]) - 1],
        term=weight[2],
        score=node["value"],
        boost=values.get("boost", 1.0),
        length=values["dl"],
        average_length=values["avgdl"],
        **{name: values[name] for name in ("idf", "tf", "freq", "k1", "b")},
    )


def _values(node: Any) -> Iterator[tuple[str, float]]:
    yield node["description"].partition(",")[0], node["value"]
    for inner in node["details"]:
        yield from _values(inner)


def _languages(layout: IndexLayout) -> list[str]:
    return [*(code for code in layout.languages if code in _STEMMERS), PLAIN]


def _facet(path: str) -> str:
    return f"facet_{path.replace('.', '_')}"
