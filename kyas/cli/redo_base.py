"""The base of the commands that redo stored work, and so may withdraw entries."""

from __future__ import annotations

from abc import abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from kyas.cli.base import STORED_JOB_HELP, KyasCommand, confirmed, eprint
from kyas.pipelines.stored_jobs import open_session, stored_sites

if TYPE_CHECKING:
    from kyas.pipelines.rerun.withdrawals import WithdrawalPreview
    from kyas.pipelines.stages.runner import StageRunner
    from kyas.providers import Pool
    from kyas.store import Store
    from kyas.store.jobs import KnownJob


class RedoingCommand(KyasCommand):
    """Previews its work on a copy of the store, and asks before it withdraws an entry."""

    name: str  # under which its runs are stored

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--job", help=STORED_JOB_HELP)
        add("--yes", action="store_true", help="withdraw entries without asking")
        add("--dry-run", action="store_true", help="only show the entries that it would withdraw")

    @abstractmethod
    def jobs(self, store: Store, opts: Namespace) -> list[KnownJob]:
        """Return the jobs that have something to redo."""

    @abstractmethod
    def redo(self, runner: StageRunner, opts: Namespace, pool: Pool | None) -> Iterator[str]:
        """Do one job's work, and yield the lines that report it.

        `pool` holds the models of the real run; a preview's `runner` has none."""

    def execute(self, opts: Namespace) -> None:
        with self.open_store() as store:
            previews = [(job, self._preview(store, job, opts)) for job in self.jobs(store, opts)]
            if opts.dry_run:
                return
            is_harmless = all(preview.is_harmless for _, preview in previews)
            if not (is_harmless or opts.yes or confirmed("Go on, and withdraw them?")):
                self.exitcode = 1
                return
            for known, preview in previews:
                self._apply(store, known, opts, preview)

    def _preview(self, store: Store, known: KnownJob, opts: Namespace) -> WithdrawalPreview:
        from kyas.jobs.site_checks import check_sites
        from kyas.pipelines.rerun.withdrawals import preview, preview_lines
        from kyas.pipelines.stages.base import Context
        from kyas.pipelines.stages.split import pdf_options
        from kyas.providers import build_pool

        config = self.config
        job = known.load(config.domains)
        sites = stored_sites(store, known, config)
        check_sites(sites, job)
        pool = build_pool(config, None)
        context = Context(job, store, 0, sites, pool, pdf=pdf_options(job, config))
        report: list[str] = []
        try:
            found = preview(context, lambda runner: report.extend(self.redo(runner, opts, pool)))
        finally:
            if pool:
                pool.close()
        if opts.dry_run and report:
            eprint(*report)
        if opts.dry_run or not found.is_harmless:
            lines = preview_lines(job.name, found, has_model=bool(pool), whole=opts.dry_run)
            print(*lines, sep="\n", flush=True)
        return found

    def _apply(
        self, store: Store, known: KnownJob, opts: Namespace, preview: WithdrawalPreview
    ) -> None:
        from kyas.pipelines.rerun.withdrawals import withdrawal_lines, withdrawn_since

        with open_session(store, self.config, known, self.name, self.settings) as session:
            for line in self.redo(session.runner, opts, session.context.pool):
                eprint(line)
        listed = {withdrawal.entry_id for withdrawal in preview.withdrawals}
        # A model's verdicts, or those of a crawl that ran meanwhile, were not in the preview.
        others = [w for w in withdrawn_since(store, preview.before) if w.entry_id not in listed]
        if others:
            print(f"{known.name}: also withdrawn", *withdrawal_lines(others), sep="\n")
        if any(row.has_failed for row in session.left_waiting):
            self.exitcode = 1
