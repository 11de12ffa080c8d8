"""`kyas unlink ID`"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand
from kyas.errors import InputError

if TYPE_CHECKING:
    from sqlalchemy import Connection


class Command(KyasCommand):
    def syntax(self) -> str:
        return "[options] ID"

    def short_desc(self) -> str:
        return "Take a record out of its cluster of duplicates, and keep it out"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("id", metavar="ID", help="the record's objectID")
        parser.add_argument("--undo", action="store_true", help="let it be linked again")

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
            run, reason = Run(store, job.name, "unlink"), "failed"

            def commit(db: Connection) -> str | None:
                links.mark(db, {opts.id: {"apart": not opts.undo}})
                if own := links.get(db, opts.id):
                    Clusters(job, run.id).settle(db, own)
                return own.evidence if (own := links.get(db, opts.id)) else None

            try:
                evidence, reason = store.write(commit), "finished"
            finally:
                run.end(reason)
        state = f"repeats {evidence}" if evidence else "repeats no earlier record"
        print(f"{opts.id} {state if opts.undo else 'stands apart'}.", file=sys.stderr)
