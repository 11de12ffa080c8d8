"""Decides again on the subjects that a change of the baseline has touched."""

from collections.abc import Iterator
from contextlib import contextmanager

from scrapy.settings import Settings

from kyas.cli.base import eprint
from kyas.config import Config
from kyas.items import Stage
from kyas.pipelines.stored_jobs import open_session
from kyas.store import Store, backlog, jobs

_STAGES = (Stage.DECIDE, Stage.PUBLISH)


@contextmanager
def deciding_again(store: Store, job: str, config: Config, settings: Settings) -> Iterator[None]:
    """Make the decisions that the block reopens, so that no entry repeats an imported one.

    If decisions were waiting before, all go on waiting: they may be held for further imports."""
    were_waiting = _count_waiting(store, job, Stage.DECIDE)
    yield
    if not were_waiting and _count_waiting(store, job, Stage.DECIDE):
        with store.read() as db:
            known = jobs.known(db)[job]
        with open_session(store, config, known, "import", settings, only=_STAGES) as session:
            session.runner.work()
    elif waiting := _count_waiting(store, job, *Stage):
        eprint(f"  {waiting:,} crawled records wait for `kyas work`")


def _count_waiting(store: Store, job: str, *stages: Stage) -> int:
    with store.read() as db:
        return sum(row.records for row in backlog.waiting(db, job) if row.stage in stages)
