"""`kyas seeds`"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, add_limit, limit_of, print_json_lines
from kyas.errors import InputError, NothingStoredError, suggestion

if TYPE_CHECKING:
    from kyas.jobs import Job
    from kyas.seeds.base import Source
    from kyas.seeds.preview import SeedPreview
    from kyas.store import Store


class Command(KyasCommand):
    default_settings = {"LOG_LEVEL": "ERROR"}  # a source's trouble is in the output

    def syntax(self) -> str:
        return "[options] --job JOB"

    def short_desc(self) -> str:
        return "Show the seeds that a job's sources would give next, storing nothing"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--job", required=True, help="a bundled job, a job file or its folder")
        parser.add_argument("--source", help="ask only this source")
        parser.add_argument("--query", help="put this to the sources that search")
        parser.add_argument("--gaps", action="store_true", help="show the coverage gaps instead")
        add_limit(parser, "seeds a source, or gaps", 10)
        parser.add_argument("--jsonl", action="store_true", help="print a JSON line for each")

    def execute(self, opts: Namespace) -> None:
        from kyas.jobs import load_job
        from kyas.store import Store

        job = load_job(opts.job)
        with ExitStack() as stack:
            # The breakers and the cache are this call's own, so every answer is a live one.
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

        assert self.settings
        settings, sources = self.settings.copy(), _chosen(sources_of(job, self.config), opts)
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
            reached |= bool(preview.seeds or preview.offered)
            if preview.problem:
                print(problem_line(preview.source, preview.problem), file=sys.stderr)
            if opts.jsonl:
                print_json_lines(preview_rows(preview, limit_of(opts)))
            else:
                print(*preview_lines(preview, limit_of(opts)), sep="\n", flush=True)
        if not reached:
            print("error: no seed could be reached", file=sys.stderr)
            self.exitcode = 1


def _chosen(sources: Mapping[str, Source], opts: Namespace) -> dict[str, Source]:
    if opts.source is not None and opts.source not in sources:
        hint = suggestion(opts.source, sources) or f" ({', '.join(sources) or 'it has none'})"
        raise InputError(f"--source {opts.source}: the job has no such source{hint}")
    chosen = {name: source for name, source in sources.items() if opts.source in {None, name}}
    if opts.query and not (chosen := {name: s for name, s in chosen.items() if s.searches}):
        raise InputError("--query: none of these sources searches")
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
