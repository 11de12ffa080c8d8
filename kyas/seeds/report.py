"""Lines about seed sources. Those of a preview make a file that `-a seeds=` can read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from kyas.utils.formatting import printable

if TYPE_CHECKING:
    from kyas.seeds.preview import SeedPreview


def preview_lines(preview: SeedPreview, limit: int | None) -> Iterator[str]:
    name = f"{preview.source}: {preview.query}" if preview.query else preview.source
    yield f"# {printable(name)}" + (" (read to its end)" if preview.finished else "")
    if past := preview.past:
        size = sum(batch.size for batch in past)
        fetched = sum(batch.fetched for batch in past)
        kept = sum(batch.kept for batch in past)
        yield f"# So far: {size:,} seeds, {fetched:,} pages fetched for them, {kept:,} relevant"
    for seed in preview.seeds[:limit]:
        yield seed.url + (f"  # {printable(seed.title)}" if seed.title else "")
    if limit and len(preview.seeds) > limit:
        yield f"# ... and {len(preview.seeds) - limit:,} more"
    yield ""


def preview_rows(preview: SeedPreview, limit: int | None) -> Iterator[dict[str, str | None]]:
    origin = {"source": preview.source, "query": preview.query or None}
    for seed in preview.seeds[:limit]:
        yield {"url": seed.url, "title": seed.title or None} | origin


def problem_line(source: str, problem: str) -> str:
    return printable(f"Seed source {source}: {problem}")


def seeded_line(counts: Mapping[str, int]) -> str:
    added = counts.get("kyas/seeds/added", 0)
    batches = counts.get("kyas/seeds/tranches", 0)
    return f"Seeds from sources: {added:,}, in {batches:,} batches" if batches else ""
