from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from kyas.cli import redo_base
from kyas.pipelines.stored_jobs import jobs_with_entries

if TYPE_CHECKING:
    from kyas.pipelines.stages.runner import StageRunner
    from kyas.providers import Pool
    from kyas.store import Store
    from kyas.store.jobs import KnownJob


class Command(redo_base.RedoingCommand):
    summary = "Decide deferred and rule-decided candidates again, as after adding a model"
    name = "redo"

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--deferred", action="store_true", help="only deferred candidates")

    def jobs(self, store: Store, opts: Namespace) -> list[KnownJob]:
        return [known for known, _ in jobs_with_entries(store, opts.job)]

    def redo(self, runner: StageRunner, opts: Namespace, pool: Pool | None) -> Iterator[str]:
        from kyas.matching.agents.conversation import CAPABILITY
        from kyas.pipelines.rerun.redo import redo

        with_model = pool is not None and pool.offers(CAPABILITY)
        number = redo(runner, only_deferred=opts.deferred, with_model=with_model)
        judge = "a model" if with_model else "rules (no model)"
        yield f"{runner.context.job.name}: {number:,} to be decided again by {judge}"
        runner.work()
