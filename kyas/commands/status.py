"""`kyas status`"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from kyas.command import KyasCommand, print_json_lines, stored_job_name


class Command(KyasCommand):
    def short_desc(self) -> str:
        return "Show each job's totals, and what waits and why"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--job", help="only this job")
        parser.add_argument("--jsonl", action="store_true", help="print a JSON line a job")

    def execute(self, opts: Namespace) -> None:
        from kyas.reports.status import job_status, provider_lines, status_lines
        from kyas.store import totals
        from kyas.store.serialise import to_json

        with self.open_store() as store, store.read() as db:
            name = stored_job_name(store, opts.job)
            statuses = [
                job_status(db, store, job) for job in ([name] if name else totals.owners(db))
            ]
            providers = list(provider_lines(db))
        if opts.jsonl:
            print_json_lines(map(to_json, statuses))
        else:
            sections = [list(status_lines(status)) for status in statuses] + [providers]
            print("\n\n".join("\n".join(lines) for lines in sections if lines) or "No runs yet.")
