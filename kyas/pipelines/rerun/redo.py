"""Having standing decisions made again, as when a model has been added."""

from __future__ import annotations

from sqlalchemy import Connection

from kyas.matching.agents.harness import RULES
from kyas.matching.db import decisions, members
from kyas.pipelines.stages.runner import StageRunner


def redo(runner: StageRunner, *, only_deferred: bool = False, with_model: bool = False) -> int:
    """Make deferred and rule-made work wait for the flow again, and return how many candidates
    that is. Their entries stand meanwhile. What a model accepted before there was a bar for
    entries is included only `with_model`, so that rules never take the place of its verdict."""
    job, store = runner.context.job.name, runner.context.store
    wanted = [decisions.standing(job, outcome="defer")]
    if not only_deferred:
        wanted.append(decisions.standing(job, decided_by=RULES))
        wanted += [members.exempt(job)] if with_model else []

    def commit(db: Connection) -> int:
        number = sum(members.decide_again(db, ids) for ids in wanted)
        for ids in wanted:
            members.end_exemption(db, ids)
        return number

    number = store.write(commit)
    runner.retry()  # which also takes up the pages that wait for a translation
    return number
