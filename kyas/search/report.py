"""Formats search results for a terminal."""

import json
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from kyas.search.queries import Explanation, Hit, Query, Results, Snippet
from kyas.utils.formatting import printable

_FACET_VALUES = 6
_LONGEST_VALUE = 160
_HEAD = ("field", "term", "score", "boost", "idf", "tf", "freq", "length", "average", "k1", "b")


def result_lines(query: Query, results: Results, *, bold: bool) -> Iterator[str]:
    for number, hit in enumerate(results.hits, query.offset + 1):
        first, *rest = _hit_lines(hit, query.explain, bold)
        yield f"{number:>2}. {first}"
        yield from (f"    {line}" for line in rest)
        yield ""
    found = f"{results.total:,} found" + (", none with all of the words" if results.partial else "")
    if results.hits and len(results.hits) < results.total:
        found += f"; {query.offset + 1:,} to {query.offset + len(results.hits):,} shown"
    elif results.total and not results.hits:
        found += ", all before this offset"
    yield found if results.total else "Nothing found."
    facets = ({"index": results.indices} if results.indices else {}) | dict(results.facets)
    for name, counts in facets.items():
        yield f"  {name}: {_counts(counts, every=query.facets is not None)}"


def _hit_lines(hit: Hit, explain: bool, bold: bool) -> Iterator[str]:
    section = f" › {printable(hit.section)}" if hit.section else ""
    score = "" if hit.score is None else f", {hit.score:.3f}"
    private = ", private" if hit.private else ""
    yield f"{_marked(hit.title, bold)}{section}  ({hit.index}{score}{private})"
    yield printable(hit.url or f"kyas explain {hit.id}")
    if hit.snippet.text:
        yield _marked(hit.snippet, bold)
    if explain:
        if hit.explanation:
            yield from _explanation_lines(hit.explanation, hit.score)
        yield "Stored document:"
        for name, value in hit.document.items():
            text = printable(json.dumps(value, ensure_ascii=False))
            more = f"… ({len(text):,} characters)" if len(text) > _LONGEST_VALUE else ""
            yield f"  {printable(name)}: {text[:_LONGEST_VALUE]}{more}"


def _explanation_lines(explanation: Explanation, score: float | None) -> Iterator[str]:
    if score is None:
        yield "No score: this target sorts by these criteria, one after another."
        yield from (f"  {name}: {printable(str(v))}" for name, v in explanation.criteria.items())
        return
    yield "BM25: score = boost × idf × tf; tf = freq / (freq + k1 × (1 - b + b × length / average))"
    table = [list(_HEAD)]
    for term in explanation.terms:
        scores = [f"{number:.3f}" for number in (term.score, term.boost, term.idf, term.tf)]
        counts = [f"{term.freq:g}", f"{term.length:g}", f"{term.average_length:.1f}"]
        constants = [f"{term.k1:g}", f"{term.b:g}"]
        table.append([term.field, printable(term.term), *scores, *counts, *constants])
    table += [[name, "(signal)", f"{number:.3f}"] for name, number in explanation.signals.items()]
    table.append(["sum", "", f"{score:.3f}"])
    widths = [max(map(len, column)) for column in zip_longest(*table, fillvalue="")]
    for row in table:
        cells = (c.ljust(widths[n]) if n < 2 else c.rjust(widths[n]) for n, c in enumerate(row))
        yield "  " + "  ".join(cells)


def _marked(snippet: Snippet, bold: bool) -> str:
    letters = [c if c.isprintable() or c.isspace() else "\ufffd" for c in snippet.text]
    for start, end in snippet.marks if bold else ():
        letters[start] = f"\x1b[1m{letters[start]}"
        letters[end - 1] += "\x1b[22m"
    return " ".join("".join(letters).split())


def _counts(counts: Mapping[str, int], *, every: bool) -> str:
    shown = list(counts.items())[: None if every else _FACET_VALUES]
    more = " · …" if len(shown) < len(counts) else ""
    return " · ".join(f"{printable(value)} ({count:,})" for value, count in shown) + more
