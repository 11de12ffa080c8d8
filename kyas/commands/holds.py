from __future__ import annotations

from argparse import ArgumentParser, Namespace
from functools import partial
from typing import TYPE_CHECKING

from kyas.cli.base import STORED_JOB_HELP, KyasCommand, eprint, print_json_lines
from kyas.errors import InputError, suggestion
from kyas.pipelines.stored_jobs import open_session, stored_job_name, stored_jobs

if TYPE_CHECKING:
    from kyas.holds.db import Hold
    from kyas.store import Store


class Command(KyasCommand):
    summary = "List the changes that are held because they look like an outage, or release them"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--job", help=STORED_JOB_HELP)
        action = parser.add_mutually_exclusive_group()
        action.add_argument("--jsonl", action="store_true", help="print a JSON line per held page")
        action.add_argument("--release", metavar="HOST", help="accept this host's held changes")
        action.add_argument("--release-all", action="store_true", help="accept all held changes")

    def execute(self, opts: Namespace) -> None:
        from kyas.holds import db as holds
        from kyas.holds.report import describe
        from kyas.utils.formatting import local_time

        with self.open_store() as store:
            job = stored_job_name(store, opts.job)
            with store.read() as db:
                if opts.jsonl:
                    print_json_lines(row._asdict() for row in holds.held_pages(db, job))
                    return
                found = holds.holds(db, job)
            if opts.release is not None:
                self._release(store, _of_host(found, opts.release))
            elif not found:
                eprint("Nothing is held.")
            elif opts.release_all:
                self._release(store, found)
            else:
                for hold in found:
                    print(f"{hold.job}, since {local_time(hold.since)}: {describe(hold)}")

    def _release(self, store: Store, chosen: list[Hold]) -> None:
        from kyas.holds import db as holds
        from kyas.utils.formatting import count_label

        for known in stored_jobs(store, None):
            own = [hold for hold in chosen if hold.job == known.name]
            if not own:
                continue
            with open_session(store, self.config, known, "holds", self.settings) as session:
                for hold in own:
                    pages = store.write(partial(holds.release, job=hold.job, host=hold.host))
                    eprint(f"Released {count_label(pages, 'pages')} of {hold.host}.")
                session.work()


def _of_host(found: list[Hold], given: str) -> list[Hold]:
    from kyas.utils.urls import host_of

    host = host_of(given if "://" in given else f"http://{given}")
    chosen = [hold for hold in found if hold.host == host]
    if not chosen:
        hint = suggestion(host, {hold.host for hold in found})
        raise InputError(f"--release {given}: nothing of this host is held{hint}")
    return chosen
