from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, eprint
from kyas.errors import InputError

if TYPE_CHECKING:
    from sqlalchemy import Connection


class Command(KyasCommand):
    summary = "Take a record out of its cluster of duplicates, and keep it out"
    usage = "ID"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("id", metavar="ID", help="the record's objectID")
        add("--undo", action="store_true", help="let it be linked again")

    def execute(self, opts: Namespace) -> None:
        from kyas.jobs import load_job
        from kyas.matching.db import links
        from kyas.matching.linkage.stored import Clusters
        from kyas.store import jobs
        from kyas.store.runs import Run

        with self.open_store() as store:
            with store.read() as db:
                known = jobs.known(db).get(links.job_of(db, opts.id) or "")
            if known is None:
                raise InputError(f"{opts.id}: no linked record has this objectID")
            job = load_job(known.reference)
            run = Run(store, job.name, "unlink")
            reason = "failed"

            def commit(db: Connection) -> str | None:
                links.set_columns(db, {opts.id: {"apart": not opts.undo}})
                if link := links.get(db, opts.id):
                    Clusters(job, run.id).relink_around(db, link)
                link = links.get(db, opts.id)
                return link.evidence if link else None

            try:
                evidence = store.write(commit)
                reason = "finished"
            finally:
                run.end(reason)
        state = f"repeats {evidence}" if evidence else "repeats no earlier record"
        eprint(f"{opts.id} {state if opts.undo else 'is unlinked'}.")
