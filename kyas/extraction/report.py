"""What `kyas try` shows of a page: each value beside its layer and its quote."""

import json
from collections.abc import Iterator
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from kyas.extraction.trial import Result
from kyas.items import Candidate, Detection
from kyas.jobs import Job
from kyas.utils.formatting import COLOURS, printable

MAX_CHARACTERS = 240
MAX_ITEMS = 30


def show(result: Result, job: Job) -> RenderableType:
    verdict = f"{'relevant' if result.relevant else 'not relevant'} ({result.relevance:.2f})"
    if result.shape:
        verdict += f", shape {result.shape}"
    elif result.kind:
        verdict += ", an index page" if result.kind == "listing" else ", no shape fits"
    parts: list[RenderableType] = [_text(result.url, "bold")]
    if result.text is not None:
        parts.append(Padding.indent(_text(f"{result.title or '(no title)'}: {verdict}"), 2))
    if result.detection:
        parts.append(Padding(_votes(result.detection), (1, 0, 0, 2)))
    parts += [Padding(_table(candidate, job), (1, 0, 0, 2)) for candidate in result.candidates]
    problems = [*result.problems, *(p for c in result.candidates for p in c.problems)]
    parts += [Padding.indent(_text(problem, "yellow"), 2) for problem in problems]
    return Group(*parts, "")


def _votes(detection: Detection) -> RenderableType:
    verdict = Text(f"Domain: {detection.domain or 'none'}, ")
    verdict.append(f"{detection.colour} ({detection.confidence:.2f})", COLOURS[detection.colour])
    table = Table.grid(padding=(0, 2))
    for vote in detection.votes:
        cells = (vote.layer, _text(vote.domain or "none"), f"{vote.confidence:.2f}")
        style = "" if vote.domain == detection.domain else "dim"
        table.add_row(*cells, _text(vote.reason), style=style)
    return Group(verdict, Padding.indent(table, 2))


def _table(candidate: Candidate, job: Job) -> Table:
    table = Table(box=None, pad_edge=False, expand=True)
    table.add_column("field", no_wrap=True)
    table.add_column("value", ratio=1, overflow="fold")
    table.add_column("layer", no_wrap=True)
    table.add_column("quote", ratio=1, overflow="fold", style="dim")
    for name, value in _values(candidate, job):
        evidence = candidate.evidence.get(name)
        layer, quote = (evidence.layer, evidence.quote) if evidence else ("", "")
        table.add_row(_text(name), _value(value), layer, _text(quote))
    for fact in candidate.facts:
        quote = "(the same)" if fact.quote == fact.claim else fact.quote
        table.add_row("fact", _text(fact.claim), fact.section or "", _text(quote))
    for image in candidate.images:
        table.add_row("image", _text(image.source_url), "", _text(image.caption or ""))
    return table


def _values(candidate: Candidate, job: Job) -> Iterator[tuple[str, Any]]:
    if job.shapes[candidate.shape].subject:
        yield "entity_name", candidate.entity_name
        if candidate.aliases:
            yield "aliases", candidate.aliases
        yield "category_id", _term(candidate.category_id, job.category_name(candidate.category_id))
        yield "province_id", _term(candidate.province_id, job.province_name(candidate.province_id))
        yield "origin", candidate.origin
        yield from candidate.attributes.items()
    else:
        declared = job.shapes[candidate.shape].properties
        yield from (dict.fromkeys(declared) | candidate.attributes).items()


def _term(number: int | None, name: str | None) -> str | None:
    return f"{number} ({name})" if name else None


def _value(value: Any) -> Text:
    if value is None:
        return Text("not found", "dim italic")
    if isinstance(value, list):
        lines = [Text("- ") + _value(item) for item in value[:MAX_ITEMS]]
        if len(value) > MAX_ITEMS:
            lines.append(Text(f"... and {len(value) - MAX_ITEMS} more"))
        return Text("\n").join(lines)
    return _text(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))


def _text(text: str, style: str = "") -> Text:
    cut = text if len(text) <= MAX_CHARACTERS else f"{text[:MAX_CHARACTERS]}…"
    return Text(printable(cut), style)
