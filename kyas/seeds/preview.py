"""The batch that each seed source would give next, read without storing anything."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from kyas.jobs import Job
from kyas.providers import BadReplyError, ExhaustedError
from kyas.seeds.base import Seed, Source
from kyas.seeds.db import seeds
from kyas.seeds.db.seeds import SeedBatch, SeedQuery
from kyas.seeds.pool import EMPTY, SourcePool
from kyas.seeds.schedule import QuerySchedule
from kyas.store import Store

MAX_PAGES = 3  # a category may hold only subcategories, and a repository's page nothing wanted


@dataclass
class SeedPreview:
    source: str
    query: str = ""
    seeds: Sequence[Seed] = ()
    problem: str | None = None
    finished: bool = False
    past: Sequence[SeedBatch] = ()
    offered: int = 0  # seeds in `past`


def own_seeds(job: Job) -> Iterator[SeedPreview]:
    if urls := [*job.example_urls, *job.seeds]:
        yield SeedPreview("seeds", seeds=[Seed(url) for url in urls])


def previews(
    job: Job,
    sources: Mapping[str, Source],
    pool: SourcePool,
    store: Store,
    follows: Callable[[str], bool],
    asked: str | None,
) -> Iterator[SeedPreview]:
    schedule = QuerySchedule(job, sources)
    for name, key in schedule.keys.items():
        with store.read() as db:
            query = SeedQuery(asked, {}) if asked else schedule.next_query(db, name)
            past = seeds.history(db, key)
            offered = seeds.totals(db, key).offered
        preview = SeedPreview(name, finished=query is None, past=past, offered=offered)
        try:
            if query:
                _fill(preview, pool, query, follows)
        except ExhaustedError as error:
            preview.problem = error.reason
        except BadReplyError as error:
            preview.problem = str(error)
        if not (preview.seeds or preview.problem or offered):
            preview.problem = EMPTY if preview.finished else "no seeds in its first answers"
        yield preview


def _fill(
    preview: SeedPreview, pool: SourcePool, query: SeedQuery, follows: Callable[[str], bool]
) -> None:
    text, cursor = query.text, query.cursor or {}
    for _ in range(MAX_PAGES):
        preview.query = text
        batch = pool.read(preview.source, text, cursor)
        preview.seeds = [seed for seed in batch.seeds if follows(seed.url)]
        if preview.seeds or not (batch.cursor or batch.branches):
            return
        text, cursor = (text, batch.cursor) if batch.cursor else next(iter(batch.branches.items()))
