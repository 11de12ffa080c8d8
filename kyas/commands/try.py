"""`kyas try`"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, print_json_lines

if TYPE_CHECKING:
    from kyas.documents.archives import Capture
    from kyas.documents.pdf import PdfOptions
    from kyas.extraction.trial import Result, Trial


class Command(KyasCommand):
    def syntax(self) -> str:
        return "[options] --job JOB PATH_OR_URL..."

    def short_desc(self) -> str:
        return "Show what a job makes of some pages, storing nothing"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "sources", nargs="+", metavar="PATH_OR_URL", help="a URL, page, PDF, WARC or folder"
        )
        parser.add_argument("--job", required=True, help="a bundled job, a job file or its folder")
        parser.add_argument("--jsonl", action="store_true", help="print a JSON line a page")

    def execute(self, opts: Namespace) -> None:
        from rich.console import Console

        from kyas.extraction.report import show
        from kyas.extraction.trial import Trial
        from kyas.jobs import load_job
        from kyas.jobs.sites import Sites
        from kyas.pipelines.stages.split import pdf_options
        from kyas.providers import build_pool
        from kyas.store.serialise import to_json

        job, pool = load_job(opts.job, self.config.domains), build_pool(self.config, None)
        console, read = Console(), 0
        if pool:
            print(pool.describe(), file=sys.stderr)
        try:
            trial = Trial(job, Sites(self.config.sites), pool)
            for result in self._results(trial, opts.sources, pdf_options(job, self.config)):
                read += result.text is not None
                if opts.jsonl:
                    print_json_lines([to_json(result)])
                else:
                    console.print(show(result, job))
        finally:
            if pool:
                pool.close()
        if not read:
            print("error: no page could be read", file=sys.stderr)
            self.exitcode = 1

    def _results(self, trial: Trial, sources: list[str], pdf: PdfOptions) -> Iterator[Result]:
        from kyas.extraction.trial import Result
        from kyas.jobs.crawl import given_url
        from kyas.spiders.fetch import fetch

        assert self.settings
        urls = {source: given_url(source) for source in sources if "://" in source}
        archives = {source: _archive(source) for source in sources if source not in urls}
        fetched = fetch(list(urls.values()), self.settings) if urls else {}
        for source in sources:
            if source in archives:
                for capture in (c for c in archives[source] if c.status == 200):
                    yield from trial.results(capture.document, pdf)
            elif isinstance(page := fetched.get(urls[source], "interrupted"), str):
                yield Result(source, problems=[f"not fetched: {page}"])
            else:
                yield from trial.results(page, pdf)


def _archive(source: str) -> Iterator[Capture]:
    from kyas.documents.archives import read_archive

    return read_archive(Path(source).expanduser(), lambda problem: print(problem, file=sys.stderr))
