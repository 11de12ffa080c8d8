from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from kyas.cli.base import JOB_HELP, KyasCommand, add_limit, eprint, limit_of, print_json_lines
from kyas.errors import InputError, NothingStoredError, suggestion

if TYPE_CHECKING:
    from kyas.jobs import Job
    from kyas.seeds.base import Source
    from kyas.seeds.preview import SeedPreview
    from kyas.store import Store


class Command(KyasCommand):
    summary = "Show the seeds that a job's sources would give next, storing nothing"
    usage = "--job JOB"

    default_settings = {"LOG_LEVEL": "ERROR"}  # the output shows a source's errors

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--job", required=True, help=JOB_HELP)
        add("--source", help="ask only this source")
        add("--query", help="send this query to the search sources")
        add("--gaps", action="store_true", help="show the coverage gaps instead")
        add_limit(parser, "seeds per source, or gaps", 10)
        add("--jsonl", action="store_true", help="print JSON Lines")

    def execute(self, opts: Namespace) -> None:
        from kyas.jobs import load_job
        from kyas.store import Store

        job = load_job(opts.job)
        with ExitStack() as stack:
            # A temporary store holds the circuit breakers and the cache, so every answer is live.
            home = stack.enter_context(TemporaryDirectory(prefix="kyas-"))
            scratch = stack.enter_context(Store(Path(home)))
            try:
                store = stack.enter_context(self.open_store())
            except NothingStoredError:
                store = scratch
            if opts.gaps:
                _show_gaps(job, store, opts)
            else:
                self._show_seeds(self._previews(job, store, scratch, opts), opts)

    def _previews(
        self, job: Job, store: Store, scratch: Store, opts: Namespace
    ) -> Iterator[SeedPreview]:
        from kyas.crawler.environment import check_numbers
        from kyas.jobs.sites import Sites
        from kyas.scheduler.pacing import Pacing
        from kyas.scheduler.scope import CrawlScope
        from kyas.seeds.pool import SourcePool, sources_of
        from kyas.seeds.preview import own_seeds, previews
        from kyas.spiders.seeding import web_for

        settings = self.settings.copy()
        sources = _choose_sources(sources_of(job, self.config), opts)
        if not (sources or job.seeds or job.example_urls):
            raise InputError(f"{opts.job}: the job has neither `seeds` nor `seeding.sources`")
        check_numbers(settings)
        settings.set("USER_AGENT", self.config.user_agent, "addon")
        web = web_for(settings, Pacing(settings.getfloat("DOWNLOAD_DELAY"), 1))
        if not (opts.source or opts.query):
            yield from own_seeds(job)
        with closing(SourcePool(job, sources, web, scratch)) as pool:
            scope = CrawlScope(job.crawl, Sites(self.config.sites))
            yield from previews(job, sources, pool, store, scope.follows, opts.query)

    def _show_seeds(self, previews: Iterator[SeedPreview], opts: Namespace) -> None:
        from kyas.seeds.report import preview_lines, preview_rows, problem_line

        reached = False
        for preview in previews:
            if preview.seeds or preview.offered:
                reached = True
            if preview.problem:
                eprint(problem_line(preview.source, preview.problem))
            if opts.jsonl:
                print_json_lines(preview_rows(preview, limit_of(opts)))
            else:
                print(*preview_lines(preview, limit_of(opts)), sep="\n", flush=True)
        if not reached:
            self.fail("no seed could be reached")


def _choose_sources(sources: Mapping[str, Source], opts: Namespace) -> dict[str, Source]:
    if opts.source is not None and opts.source not in sources:
        hint = suggestion(opts.source, sources) or f" ({', '.join(sources) or 'it has none'})"
        raise InputError(f"--source {opts.source}: the job has no such source{hint}")
    chosen = {name: source for name, source in sources.items() if opts.source in {None, name}}
    if opts.query:
        chosen = {name: source for name, source in chosen.items() if source.searches}
        if not chosen:
            raise InputError("--query: none of these sources can search")
    return chosen


def _show_gaps(job: Job, store: Store, opts: Namespace) -> None:
    from kyas.seeds.db import seeds
    from kyas.seeds.gaps import gaps
    from kyas.utils.formatting import printable

    if not job.seeding.gaps:
        raise InputError(f"{opts.job}: the job has no `seeding.gaps`")
    with store.read() as db:
        found = gaps(job, seeds.coverage(db, job.name))[: limit_of(opts)]
    if opts.jsonl:
        print_json_lines({"query": g.query, "held": g.held, **g.cell._asdict()} for g in found)
    else:
        print("  Held  Query", *(f"{g.held:6,}  {printable(g.query)}" for g in found), sep="\n")
