"""`kyas retract`"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, confirmed
from kyas.errors import InputError
from kyas.pipelines.stored_jobs import stored_job_name, stored_jobs, working

if TYPE_CHECKING:
    from kyas.publishing.curation.retraction import RetractionScope
    from kyas.store import Store
    from kyas.store.jobs import KnownJob


class Command(KyasCommand):
    def syntax(self) -> str:
        return "[options] (ID | --run N | --site HOST | --undo N | --list)"

    def short_desc(self) -> str:
        return "Take back what a run, a site or an entry's pages gave, and keep it out"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("id", nargs="?", metavar="ID", help="an entry, a record, a candidate or a page's URL")
        add("--run", metavar="N", help="what this run extracted")
        add("--site", metavar="HOST", help="what came from this host and those below it")
        add("--reason", metavar="TEXT", help="a note that --list shows")
        add("--yes", action="store_true", help="do not ask")
        add("--dry-run", action="store_true", help="only show what it would do")
        add("--undo", type=int, metavar="N", help="take back this retraction")
        add("--list", action="store_true", help="show the runs and the retractions")
        add("--job", help="only this job; its file, if that has moved")

    def execute(self, opts: Namespace) -> None:
        from kyas.publishing.curation.report import retraction_lines
        from kyas.publishing.curation.retraction import RetractionScope

        asked = [opts.id, opts.run, opts.site, opts.undo, opts.list or None]
        if sum(value is not None for value in asked) != 1:
            raise InputError("give one of ID, --run, --site, --undo and --list")
        if opts.dry_run and opts.undo is not None:
            raise InputError("--dry-run does not go with --undo")
        with self.open_store() as store:
            known = {job.name: job for job in stored_jobs(store, opts.job)}
            if opts.list:
                for name in known:
                    print(*retraction_lines(store, name), sep="\n")
            elif opts.undo is not None:
                self._restore(store, known, opts.undo)
            elif opts.run is not None:
                self._retract(store, known, RetractionScope("run", opts.run), opts)
            elif opts.site is not None:
                self._retract(store, known, RetractionScope("site", opts.site), opts)
            else:
                self._retract(store, known, RetractionScope("id", opts.id), opts)

    def _retract(
        self, store: Store, known: dict[str, KnownJob], scope: RetractionScope, opts: Namespace
    ) -> None:
        from kyas.publishing.curation.report import plan_lines
        from kyas.publishing.curation.retraction import plan, retract

        job = stored_job_name(store, opts.job)
        for each in plan(store, scope, job):
            known[each.job].load()  # a job file that has moved shows before anything changes
            print(*plan_lines(each, whole=opts.dry_run), sep="\n", flush=True)
        if opts.dry_run:
            return
        if not (opts.yes or confirmed("Retract?")):
            self.exitcode = 1
            return
        reason = opts.reason and opts.reason.encode(errors="replace").decode()
        for made in retract(store, scope, job, reason):
            print(f"Retracted. `kyas retract --undo {made.id}` undoes it.", flush=True)
            self._work(store, known[made.job])

    def _restore(self, store: Store, known: dict[str, KnownJob], number: int) -> None:
        from kyas.publishing.curation.retraction import find, restore

        made = find(store, number)
        if made.job not in known:
            raise InputError(f"retraction {number} is one of job {made.job}")
        freed = restore(store, known[made.job].load(), made)
        print(f"Retraction {number} is undone. Candidates restored: {freed:,}", flush=True)
        self._work(store, known[made.job])

    def _work(self, store: Store, job: KnownJob) -> None:
        from kyas.items import Stage

        with working(store, self.config, job, "retract", self.settings) as session:
            session.runner.work()
        if any(row.stage is Stage.PUBLISH for row in session.left_waiting):
            print("Not all has followed yet; `kyas work` finishes it.", file=sys.stderr)
            self.exitcode = 1
