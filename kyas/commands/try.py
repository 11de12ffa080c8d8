from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from kyas.cli.base import JOB_HELP, KyasCommand, eprint, print_json_lines
from kyas.errors import InputError
from kyas.utils.formatting import printable

if TYPE_CHECKING:
    from kyas.documents.pdf import PdfOptions
    from kyas.extraction.trial import Result, Trial


class Command(KyasCommand):
    summary = "Show what a job makes of some pages, storing nothing"
    usage = "--job JOB PATH_OR_URL..."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("sources", nargs="+", metavar="PATH_OR_URL", help="a URL, page, PDF, WARC or folder")
        add("--job", help=f"{JOB_HELP}; with --markdown, site-search by default")
        add("--jsonl", action="store_true", help="print a JSON line per page")
        add("--markdown", action="store_true", help="print each page's main content as Markdown")

    def execute(self, opts: Namespace) -> None:
        from rich.console import Console

        from kyas.extraction.report import show
        from kyas.extraction.trial import Trial
        from kyas.jobs import load_job
        from kyas.jobs.site_checks import check_sites
        from kyas.jobs.sites import Sites
        from kyas.pipelines.stages.split import pdf_options
        from kyas.providers import build_pool
        from kyas.store.serialise import to_json

        if not (opts.job or opts.markdown):
            raise InputError("give --job JOB, or --markdown")
        job = load_job(opts.job or "site-search", self.config.domains)
        sites = Sites(self.config.sites)
        check_sites(sites, job)
        pool = build_pool(self.config, None) if opts.jsonl or not opts.markdown else None
        console = Console()
        any_read = False
        if pool:
            eprint(pool.describe())
        try:
            trial = Trial(job, sites, pool)
            for result in self._results(trial, opts.sources, pdf_options(job, self.config)):
                if result.text is not None:
                    any_read = True
                if opts.jsonl:
                    print_json_lines([to_json(result)])
                elif opts.markdown:
                    _print_markdown(result)
                else:
                    console.print(show(result, job))
        finally:
            if pool:
                pool.close()
        if not any_read:
            self.fail("no page could be read")

    def _results(self, trial: Trial, sources: list[str], pdf: PdfOptions) -> Iterator[Result]:
        from kyas.documents.archives import read_archive
        from kyas.extraction.trial import Result
        from kyas.jobs.crawl import url_argument
        from kyas.spiders.fetch import fetch

        urls = {source: url_argument(source) for source in sources if "://" in source}
        archives = {s: read_archive(Path(s).expanduser(), eprint) for s in sources if s not in urls}
        fetched = fetch(list(urls.values()), self.settings) if urls else {}
        for source in sources:
            if source in archives:
                for capture in (c for c in archives[source] if c.status == 200):
                    yield from trial.results(capture.document, pdf)
                continue
            page = fetched.get(urls[source], "interrupted")
            if isinstance(page, str):
                yield Result(source, problems=[f"not fetched: {page}"])
            else:
                yield from trial.results(page, pdf)


def _print_markdown(result: Result) -> None:
    if result.markdown:
        sys.stdout.buffer.write(f"{result.markdown}\n".encode(errors="replace"))
        sys.stdout.buffer.flush()
    else:
        eprint(printable(f"{result.url}: {'; '.join(result.problems) or 'no content'}"))
