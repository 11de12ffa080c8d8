from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, print_json_lines
from kyas.errors import NothingStoredError
from kyas.pipelines.stored_jobs import stored_job_name

if TYPE_CHECKING:
    from kyas.store import Store


class Command(KyasCommand):
    summary = "Show each job's totals, and what waits and why"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--job", help="only this job")
        add("--jsonl", action="store_true", help="print a JSON line per job")
        add(
            "--scrapyd-job",
            metavar="ID",
            help="show its result; exit 0 if finished, 1 if not, 3 if running, 4 if unknown",
        )

    def execute(self, opts: Namespace) -> None:
        from kyas.pipelines import totals
        from kyas.pipelines.status import job_status, provider_lines, status_lines
        from kyas.store.serialise import to_json

        if opts.scrapyd_job is not None:
            self._show_scrapyd_job(opts.scrapyd_job, as_json=opts.jsonl)
            return
        with self.open_store() as store, store.read() as db:
            name = stored_job_name(store, opts.job)
            statuses = [
                job_status(db, store, job, self.config.domains)
                for job in ([name] if name else totals.owners(db))
            ]
            providers = list(provider_lines(db))
        if opts.jsonl:
            print_json_lines(map(to_json, statuses))
        else:
            sections = [list(status_lines(each, self.config.hold_days)) for each in statuses]
            sections.append(providers)
            print("\n\n".join("\n".join(lines) for lines in sections if lines) or "No runs yet.")

    def _show_scrapyd_job(self, scrapyd_job: str, *, as_json: bool) -> None:
        from kyas.cli.scrapyd import find_result

        result = find_result(scrapyd_job, self.config.home, self._store_if_any)
        if as_json:
            print_json_lines([asdict(result)])
        else:
            print(result)
        self.exitcode = result.exit_status

    def _store_if_any(self) -> Store | None:
        try:
            return self.open_store()
        except NothingStoredError:
            return None
