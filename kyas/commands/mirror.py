from __future__ import annotations

import logging
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, eprint

if TYPE_CHECKING:
    from kyas.publishing.db.mirrored import Depth
    from kyas.publishing.mirror import Mirroring


class Command(KyasCommand):
    summary = "Fill or refresh the baseline from the site of the human-made entries"
    usage = "--job JOB"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--job", required=True, help="a job with a `mirror` section")
        add("--url", help="override the site's address")
        depth = parser.add_mutually_exclusive_group()
        depth.add_argument(
            "--scan", action="store_true", help="read all listings, and entries that look changed"
        )
        depth.add_argument("--full", action="store_true", help="read every entry again")

    def execute(self, opts: Namespace) -> None:
        from kyas.cli.baseline import deciding_again
        from kyas.jobs import load_job
        from kyas.jobs.crawl import url_argument
        from kyas.jobs.job import stable_reference
        from kyas.publishing.mirror import Mirroring, mirrored_site
        from kyas.store import jobs
        from kyas.store.runs import Run

        job = load_job(opts.job)
        site = mirrored_site(job, None if opts.url is None else url_argument(opts.url, "--url"))
        depth: Depth = "new"
        if opts.full:
            depth = "full"
        elif opts.scan:
            depth = "scan"
        with (
            self.open_store(create=True) as store,
            deciding_again(store, job.name, self.config, self.settings),
        ):
            run = Run(store, job.name, "mirror", lease_seconds=7 * 86400)
            reason = "error"
            try:
                store.write(lambda db: jobs.remember(db, job.name, stable_reference(opts.job), []))
                reason = self._mirror(Mirroring(store, job, run.id, site), depth)
            finally:
                run.end(reason)

    def _mirror(self, mirroring: Mirroring, depth: Depth) -> str:
        from kyas.publishing.mirror import summary
        from kyas.spiders.mirror import FAILING, crawl

        logging.getLogger("kyas.failure").addFilter(lambda _: False)
        tasks = crawl(mirroring, mirroring.begin(depth), self.settings)
        if tasks.failure:
            raise tasks.failure
        mirroring.import_read()
        reason = tasks.end_reason
        eprint(*summary(mirroring, reason), sep="\n  ")
        if reason == FAILING or not (mirroring.counts["listings"] or reason == "shutdown"):
            self.exitcode = 1
        return reason
