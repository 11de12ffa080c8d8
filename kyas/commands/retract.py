from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from kyas.cli.base import STORED_JOB_HELP, KyasCommand, confirmed, eprint
from kyas.errors import InputError
from kyas.pipelines.stored_jobs import open_session, stored_job_name, stored_jobs

if TYPE_CHECKING:
    from kyas.publishing.curation.retraction import RetractionScope
    from kyas.store import Store
    from kyas.store.jobs import KnownJob


class Command(KyasCommand):
    summary = "Withdraw and block what came from a run, a site or an entry's pages"
    usage = "(ID | --run N | --site HOST | --undo N | --list)"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("id", nargs="?", metavar="ID", help="an entry, a record, a candidate or a page's URL")
        add("--run", metavar="N", help="what this run extracted")
        add("--site", metavar="HOST", help="what came from this host and its subdomains")
        add("--reason", metavar="TEXT", help="a note that --list shows")
        add("--yes", action="store_true", help="do not ask")
        add("--dry-run", action="store_true", help="only show what it would do")
        add("--undo", type=int, metavar="N", help="undo this retraction")
        add("--list", action="store_true", help="show the runs and the retractions")
        add("--job", help=STORED_JOB_HELP)

    def execute(self, opts: Namespace) -> None:
        from kyas.publishing.curation.report import retraction_lines
        from kyas.publishing.curation.retraction import RetractionScope

        choices = [opts.id, opts.run, opts.site, opts.undo, opts.list or None]
        if len([value for value in choices if value is not None]) != 1:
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
            known[each.job].load()  # fails before any change if the job file has moved
            print(*plan_lines(each, whole=opts.dry_run), sep="\n", flush=True)
        if opts.dry_run:
            return
        if not (opts.yes or confirmed("Retract?")):
            self.exitcode = 1
            return
        reason = opts.reason.encode(errors="replace").decode() if opts.reason else opts.reason
        for retraction in retract(store, scope, job, reason):
            print(f"Retracted. `kyas retract --undo {retraction.id}` undoes it.", flush=True)
            self._work(store, known[retraction.job])

    def _restore(self, store: Store, known: dict[str, KnownJob], number: int) -> None:
        from kyas.publishing.curation.retraction import find, restore

        retraction = find(store, number)
        if retraction.job not in known:
            raise InputError(f"retraction {number} belongs to job {retraction.job}")
        restored = restore(store, known[retraction.job].load(), retraction)
        print(f"Retraction {number} is undone. Candidates restored: {restored:,}", flush=True)
        self._work(store, known[retraction.job])

    def _work(self, store: Store, job: KnownJob) -> None:
        from kyas.items import Stage

        with open_session(store, self.config, job, "retract", self.settings) as session:
            session.runner.work()
        if any(row.stage is Stage.PUBLISH for row in session.left_waiting):
            eprint("Some changes still wait; `kyas work` finishes them.")
            self.exitcode = 1
