"""`kyas redo`"""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from kyas.command import KyasCommand
from kyas.working import jobs_with_entries, working


class Command(KyasCommand):
    def short_desc(self) -> str:
        return "Decide deferred and rule-made work again, as after adding a model"

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--job", help="only this job; its file, if that has moved")
        parser.add_argument("--deferred", action="store_true", help="only what was deferred")

    def execute(self, opts: Namespace) -> None:
        from kyas.agents.conversation import CAPABILITY
        from kyas.stages.redo import redo

        with self.open_store() as store:
            for known, job in jobs_with_entries(store, opts.job):
                with working(store, self.config, known, "redo", self.settings) as session:
                    pool = session.context.pool
                    judge = "a model" if pool and pool.offers(CAPABILITY) else "rules (no model)"
                    number = redo(session.flow, only_deferred=opts.deferred)
                    print(f"{job.name}: {number:,} to be decided again by {judge}", file=sys.stderr)
                    session.flow.work()
                if any(row.has_failed for row in session.left_waiting):
                    self.exitcode = 1
